import { readFile } from 'node:fs/promises';
import { type Canvas, createCanvas, Image, type SKRSContext2D } from '@napi-rs/canvas';
import { convertRawElements, EXCALIFONT, type SceneElement } from '@scratchwork/scene';
import { EXCALIDRAW_BUNDLE, fontFaces } from '../assets.ts';
import { installBrowserGlobals } from './browser-globals.ts';
import { drawable, fontFor, widthOf } from './fonts.ts';
import { toXml, type XmlNode } from './xml.ts';

export interface ExportOptions {
  elements: readonly SceneElement[];
  files: Record<string, unknown>;
  appState: { viewBackgroundColor: string; exportBackground: true; exportScale?: number };
  exportPadding: number;
}

/** The package's own types need the DOM's, which a service must not see. */
interface Bundle {
  exportToSvg(options: ExportOptions): Promise<XmlNode>;
  exportToCanvas(
    options: ExportOptions & {
      getDimensions(width: number, height: number): { width: number; height: number; scale: number };
    },
  ): Promise<Canvas>;
  setCustomTextMetricsProvider(provider: { getLineWidth(text: string, font: string): number }): void;
}

/** Excalidraw's number for the family. */
const LIBERATION_SANS = 9;
const NOT_CJK = /[^\u2E80-\uD7FF\uF900-\uFFEF]/gu;

/** Reads Excalidraw's `20px Excalifont, Xiaolai, …`. */
function parseFont(font: string): [family: string, size: number] {
  const [, size = '20', family = ''] = /([\d.]+)px "?([^,"]*)/.exec(font) ?? [];
  return [family, Number(size)];
}

/** A Skia canvas that passes for the DOM's, and finds the font files for each text that it draws. */
function domCanvas(): Canvas {
  const canvas = createCanvas(1, 1);
  const context: SKRSContext2D = canvas.getContext('2d');
  const fillText = context.fillText.bind(context);
  context.fillText = (text, x, y) => {
    context.save();
    context.font = fontFor(text, ...parseFont(context.font));
    fillText(drawable(text), x, y);
    context.restore();
  };
  // Excalidraw attaches a canvas to the page for right-to-left text, unless it is there already.
  return Object.assign(canvas, { style: {}, isConnected: true, setAttribute: () => {} });
}

/** Excalidraw inlines the used glyphs of its fonts in an SVG, and fetches the files to do so. */
async function fetchFont(url: URL | string): Promise<Response> {
  const face = fontFaces().find(({ source }) => String(url).endsWith(source));
  return face ? new Response(await readFile(face.path)) : Response.error();
}

let loading: Promise<Bundle> | undefined;

/** Takes the place of this process's `fetch`, so it belongs in a worker. */
export function loadExcalidraw(): Promise<Bundle> {
  loading ??= load();
  return loading;
}

async function load(): Promise<Bundle> {
  installBrowserGlobals(domCanvas);
  Object.assign(globalThis, { Image, fetch: fetchFont });
  const bundle: Bundle = await import(EXCALIDRAW_BUNDLE.href);
  bundle.setCustomTextMetricsProvider({ getLineWidth: (text, font) => widthOf(text, ...parseFont(font)) });
  return bundle;
}

/** The CSS that embeds a text's glyphs. Excalidraw offers its subsetting of fonts only in an export. */
export async function fontFacesFor(words: string): Promise<string> {
  const text = [...new Set(words)].join('');
  const exported = await (await loadExcalidraw()).exportToSvg({
    elements: convertRawElements([
      { type: 'text', text, fontFamily: LIBERATION_SANS },
      // Only Excalifont brings the CJK font along.
      { type: 'text', text: text.replace(NOT_CJK, ''), fontFamily: EXCALIFONT },
    ]),
    files: {},
    appState: { viewBackgroundColor: '#ffffff', exportBackground: true },
    exportPadding: 0,
  });
  return (toXml(exported).match(/@font-face \{[^}]*\}/g) ?? []).join('\n');
}
