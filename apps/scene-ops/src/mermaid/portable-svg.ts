import { DOMParser } from 'linkedom';
import { fontFacesFor } from '../drawing/excalidraw.ts';
import { PICTURE_FONTS } from '../drawing/picture-fonts.ts';
import { toXml, type XmlNode } from '../drawing/xml.ts';

/** As much of the DOM's element as is used here, since a service must not see the DOM's types. */
interface SvgElement extends XmlNode {
  parentElement: SvgElement | null;
  ownerDocument: { createElement(name: string): SvgElement };
  childNodes: Iterable<SvgElement>;
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
  removeAttribute(name: string): void;
  querySelectorAll(selector: string): SvgElement[];
  prepend(child: SvgElement): void;
  replaceWith(...nodes: SvgElement[]): void;
  remove(): void;
}

export interface PortableSvg {
  svg: string;
  width: number;
  height: number;
  /** The words of each text in it. */
  texts: string[];
  /** The addresses of the links and images that were taken out. */
  removed: string[];
}

const DEFAULT_FONT_SIZE = 16;
/** How far the alphabetic baseline lies below each of the others, in ems of Arial. */
const BASELINE_DROPS = new Map([
  ['middle', 0.26],
  ['central', 0.35],
  ['hanging', 0.72],
  ['text-before-edge', 0.9],
  ['text-after-edge', -0.21],
]);

function inherited(element: SvgElement | null, name: string): string | undefined {
  return element ? (element.getAttribute(name) ?? inherited(element.parentElement, name)) : undefined;
}

/** Rasterisers ignore `dominant-baseline`, so each text is moved to where that would put it. */
function flattenBaselines(root: SvgElement): void {
  for (const text of root.querySelectorAll('text')) {
    const drop = BASELINE_DROPS.get(inherited(text, 'dominant-baseline') ?? '');
    if (!drop) continue;
    const size = Number.parseFloat(inherited(text, 'font-size') ?? '') || DEFAULT_FONT_SIZE;
    const shift = `translate(0,${(drop * size).toFixed(2)})`;
    text.setAttribute('transform', `${text.getAttribute('transform') ?? ''} ${shift}`.trim());
  }
  for (const element of root.querySelectorAll('[dominant-baseline]'))
    element.removeAttribute('dominant-baseline');
}

/** Rasterisers ignore blend modes, so a Sankey diagram's bands would veil its labels unless they go behind. */
function lowerBlendedLayers(root: SvgElement): void {
  for (const blended of root.querySelectorAll('[style*="mix-blend-mode"]')) {
    let layer = blended;
    while (layer.parentElement && layer.parentElement !== root) layer = layer.parentElement;
    root.prepend(layer);
  }
}

function removeReferences(root: SvgElement): string[] {
  return root.querySelectorAll('[href]').flatMap((element) => {
    const address = element.getAttribute('href') ?? '';
    if (element.localName === 'image' && address.startsWith('data:')) return [];
    element.replaceWith(...element.childNodes);
    return [address];
  });
}

function useKnownFonts(root: SvgElement): void {
  for (const element of [root, ...root.querySelectorAll('[font-family]')]) {
    const isMono = /mono|courier/i.test(element.getAttribute('font-family') ?? '');
    element.setAttribute('font-family', isMono && element !== root ? PICTURE_FONTS.mono : PICTURE_FONTS.sans);
  }
}

/** A `tspan` with an `x` of its own starts a line. */
function wordsIn(text: SvgElement): string {
  const parts = [...text.childNodes].map(
    (child) => (child.localName === 'tspan' && child.getAttribute('x') ? ' ' : '') + child.textContent,
  );
  return parts.join('').replace(/\s+/g, ' ').trim();
}

function prepend(root: SvgElement, name: string, attributes: Record<string, string | number>): SvgElement {
  const element = root.ownerDocument.createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  root.prepend(element);
  return element;
}

/** Makes Mermaid's SVG, which is written for a web page, look the same wherever it is shown, and fetch nothing. */
export async function portableSvg(markup: string, background: string | undefined): Promise<PortableSvg> {
  const root = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement as SvgElement;
  const [x = 0, y = 0, width = 0, height = 0] = (root.getAttribute('viewBox') ?? '').split(' ').map(Number);
  root.setAttribute('width', String(width));
  root.setAttribute('height', String(height));
  root.removeAttribute('style');
  for (const moving of root.querySelectorAll('style, animate, animateMotion')) moving.remove();
  const removed = removeReferences(root);
  flattenBaselines(root);
  lowerBlendedLayers(root);
  useKnownFonts(root);
  const texts = root.querySelectorAll('text').map(wordsIn).filter(Boolean);
  if (background) prepend(root, 'rect', { x, y, width, height, fill: background });
  // A viewer that has no font of these widths would let the words run out of their boxes.
  prepend(root, 'style', {}).textContent = await fontFacesFor(texts.join(' '));
  return { svg: toXml(root), width, height, texts, removed };
}
