import { type Fields, fieldsOf, textOf } from '@scratchwork/ipynb';

const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp', 'image/svg+xml'];

/** In an `img`, even an SVG can run no script and fetch nothing. */
export function svgAddress(text: string): string {
  // Add the namespace, which inline SVG can do without but an SVG image needs.
  const svg = text.trim().replace(/<svg(?![^>]*\sxmlns=)/, '<svg xmlns="http://www.w3.org/2000/svg"');
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg.toWellFormed())}`;
}

/** The image in a bundle, with the size that its metadata asks for: half its pixels, for a retina plot. */
export function imageIn(
  bundle: Fields,
  metadata: Fields = {},
): { src: string; width?: number; height?: number } | undefined {
  const type = IMAGE_TYPES.find((each) => each in bundle);
  if (!type) return undefined;
  const data = textOf(bundle[type]).trim();
  const src =
    type === 'image/svg+xml' && data.startsWith('<') ? svgAddress(data) : `data:${type};base64,${data}`;
  const sizes = { ...metadata, ...fieldsOf(metadata[type]) };
  const size = (key: string): number | undefined =>
    Number(JSON.parse(JSON.stringify(sizes[key] ?? 0))) || undefined;
  return { src, width: size('width'), height: size('height') };
}
