import { colord, extend, type Plugin } from 'colord';
import a11y from 'colord/plugins/a11y';
import names from 'colord/plugins/names';

// The plugins' type declarations describe CommonJS, though Node loads their ES modules.
extend([a11y, names] as unknown as Plugin[]);

export const INK = '#1e1e1e';
export const PAPER = '#ffffff';
/** WCAG's least contrast for body text. */
export const READABLE = 4.5;

/** An SVG takes `url(…)` for a colour, also with escaped letters, and its viewer then fetches it. */
export function isPlainColour(value: unknown): value is string {
  return typeof value === 'string' && !/url\(|\\/i.test(value);
}

/** From 0 to 1. What is no colour at all paints nothing. */
export function alphaOf(colour: string | undefined): number {
  const parsed = colord(colour ?? '');
  return parsed.isValid() ? parsed.alpha() : 0;
}

/** The opaque colour left by painting `colour` over `ground` at some strength from 0 to 1. */
export function paint(ground: string, colour: string | undefined, strength: number): string {
  const alpha = alphaOf(colour) * strength;
  if (alpha === 0) return ground;
  const [below, above] = [colord(ground).toRgb(), colord(colour ?? '').toRgb()];
  const mix = (channel: 'r' | 'g' | 'b'): number => below[channel] * (1 - alpha) + above[channel] * alpha;
  return colord({ r: mix('r'), g: mix('g'), b: mix('b') }).toHex();
}

export function contrast(a: string, b: string): number {
  return colord(a).contrast(b);
}

interface Filled {
  backgroundColor?: string;
  fillStyle?: string;
  opacity?: number;
}

/** How much of what lies beneath a shape its fill hides, were the colour opaque. */
export function fillStrength({ fillStyle = 'solid', opacity = 100 }: Filled): number {
  return (fillStyle === 'solid' ? 1 : 0.25) * (opacity / 100);
}

/** A label takes its container's stroke colour, unless that would be hard to read on the fill. */
export function labelColour(container: Filled & { strokeColor: string }): string {
  const own = alphaOf(container.strokeColor) === 0 ? INK : container.strokeColor;
  if (alphaOf(container.backgroundColor) * fillStrength(container) < 0.5) return own;
  const ground = paint(PAPER, container.backgroundColor, fillStrength(container));
  if (contrast(own, ground) >= READABLE) return own;
  return contrast(INK, ground) >= contrast(PAPER, ground) ? INK : PAPER;
}
