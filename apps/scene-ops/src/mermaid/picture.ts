import { createHash } from 'node:crypto';
import { createTheme, loadTheme, resolveThemeName } from '@mermaid-js/core/theme';
import { quote } from '@scratchwork/contracts';
import type { Prepared } from 'mermaid';
import { SVG_DATA_URL } from '../drawing/picture-fonts.ts';
import type { Drawn } from './drawn.ts';
import { renderSvg } from './parse.ts';
import { portableSvg } from './portable-svg.ts';

/** A diagram's config can ask for any size, and a scene's coordinates are bounded. */
const MAX_SIDE = 100_000;

/** Mermaid leaves the background to the page, and a dark theme cannot be read on a white canvas. */
async function backgroundOf({ theme, themeVariables }: Prepared['config']): Promise<string | undefined> {
  const spec = await loadTheme(resolveThemeName(theme).name);
  const colours = createTheme(spec, { themeVariables, cssVariables: false });
  return colours.dark || themeVariables?.background ? colours.value('background') : undefined;
}

/** Has Mermaid draw the diagram, as one image that carries its words for searches and outlines. */
export async function drawPicture(source: string, { config }: Prepared): Promise<Drawn> {
  const rendered = await renderSvg(source);
  const { svg, width, height, texts, removed } = await portableSvg(rendered.svg, await backgroundOf(config));
  // Editors cache an image by its file's id, so another picture needs another id.
  const fileId = createHash('sha256').update(svg).digest('hex').slice(0, 40);
  const dataURL = SVG_DATA_URL + Buffer.from(svg).toString('base64');
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
  const size = { width: width * scale, height: height * scale };
  const customData = { words: texts.join('\n') };
  return {
    drafts: [{ type: 'image', id: 'picture', x: 0, y: 0, ...size, fileId, customData }],
    files: { [fileId]: { id: fileId, mimeType: 'image/svg+xml', dataURL, created: 1 } },
    warnings: [
      ...rendered.warnings.map(({ message }) => message),
      ...removed.map(
        (address) => `A picture holds no links or outside images, so ${quote(address)} is left out.`,
      ),
    ],
  };
}
