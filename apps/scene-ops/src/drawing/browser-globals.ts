import { Path2D } from '@napi-rs/canvas';
import { parseHTML } from 'linkedom';

/** Stands in for `FontFace`, and loads nothing. */
export class DeclaredFace {
  static readonly all: DeclaredFace[] = [];
  readonly family: string;
  /** Within Excalidraw's font folder. Absent for a font of the system's. */
  readonly source: string | undefined;
  readonly unicodeRange: string;

  constructor(family: string, sources: string, { unicodeRange = 'U+0-10FFFF' }: { unicodeRange?: string }) {
    this.family = family;
    this.source = /\/fonts\/([^)]+\.woff2)/.exec(sources)?.[1];
    this.unicodeRange = unicodeRange;
    DeclaredFace.all.push(this);
  }
}

/** Gives this process as much of a browser as Excalidraw needs to load and export. */
export function installBrowserGlobals(createCanvas: () => object): void {
  const { document, Element } = parseHTML('<html><body></body></html>') as unknown as {
    document: { createElement: (name: string) => object };
    Element: unknown;
  };
  const createElement = document.createElement.bind(document);
  Object.assign(document, {
    // The only `img` that it makes is the icon for a missing picture. A blank canvas can be drawn in its place.
    createElement: (name: string) =>
      name === 'canvas' || name === 'img' ? createCanvas() : createElement(name),
    fonts: { has: () => true, check: () => true },
  });
  Object.assign(globalThis, {
    window: globalThis,
    document,
    Element,
    Path2D,
    FontFace: DeclaredFace,
    devicePixelRatio: 1,
    location: { origin: 'http://localhost' },
  });
}
