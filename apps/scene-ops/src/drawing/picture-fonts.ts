import { decodeXML } from 'entities';
import { fontFor } from './fonts.ts';

/** The families of the SVG pictures that this service makes. The first three have the same widths. */
export const PICTURE_FONTS = {
  sans: 'Arimo, Arial, Liberation Sans, Xiaolai, sans-serif',
  mono: 'Cascadia, Menlo, Consolas, monospace',
};
export const SVG_DATA_URL = 'data:image/svg+xml;base64,';

/** The canvas reads no `@font-face`, and knows each font file by an alias, which the SVG must therefore name. */
export function withServerFonts(dataURL: string): string {
  if (!dataURL.startsWith(SVG_DATA_URL)) return dataURL;
  const svg = Buffer.from(dataURL.slice(SVG_DATA_URL.length), 'base64').toString();
  if (!svg.includes(PICTURE_FONTS.sans)) return dataURL;
  const characters = decodeXML(svg);
  const aliasesOf = (family: string): string => fontFor(characters, family, 1).replace('1px ', '');
  const renamed = svg
    .replaceAll(`font-family="${PICTURE_FONTS.sans}"`, `font-family="${aliasesOf('Liberation Sans')}"`)
    .replaceAll(`font-family="${PICTURE_FONTS.mono}"`, `font-family="${aliasesOf('Cascadia')}"`);
  return SVG_DATA_URL + Buffer.from(renamed).toString('base64');
}
