import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';
import { quote } from '@scratchwork/contracts';
import type { Chart } from '@scratchwork/ipynb';
import { spacePath } from '../files/paths.ts';
import type { FileStore } from '../files/store.ts';

// Makes nbconvert's page stand alone: mathematics typeset, and libraries and images inside it.

/** Marks a page as an earlier export, which the next may replace. */
export const GENERATOR = '<meta name="generator" content="Scratchwork">';
const POLICY =
  "default-src 'none'; img-src data: blob: https:; media-src data:; font-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const MAX_IMAGE_BYTES = 20 * 1024 ** 2;
const MAX_BYTES_OF_IMAGES = 100 * 1024 ** 2;
const IMAGE_TYPES: Record<string, string> = {
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.gif': 'gif',
  '.webp': 'webp',
  '.svg': 'svg+xml',
};

/** Each package, and its build for a plain script tag, from beside its main file. */
const SCRIPTS: Record<Chart['library'], Record<string, string>> = {
  plotly: { 'plotly.js-dist-min': 'plotly.min.js' },
  vega: { vega: 'vega.min.js', 'vega-lite': 'vega-lite.min.js', 'vega-embed': 'vega-embed.min.js' },
};

const STYLE = `<style>
body.jp-Notebook { max-width: 62rem; margin: 0 auto; padding: 1.5rem; }
.jp-InputPrompt, .jp-OutputPrompt { display: none; }
.jp-RenderedHTMLCommon { padding-right: 0; }
.jp-OutputArea-output img { max-width: 100%; height: auto; }
.highlight pre { white-space: pre-wrap; }
math[display="block"] { margin: 0.6em 0; }
/* A chart is not drawn again for printing, so it has the width of a sheet of paper from the start. */
.js-plotly-plot { max-width: 680px; }
@media print {
  body.jp-Notebook { max-width: none; padding: 0; }
  .jp-OutputArea-output { overflow: visible; }
  h1, h2, h3, h4 { break-after: avoid; }
  img, svg, tr, .js-plotly-plot { break-inside: avoid; }
  .modebar { display: none; }
  table { zoom: var(--print-zoom, 1); }
}
</style>
<script>
// Paper does not scroll, so a wide table is shrunk to fit it.
addEventListener('load', () => {
  for (const table of document.querySelectorAll('table:not(table table)')) {
    const { maxWidth } = table.style;
    table.style.maxWidth = '640px';
    const least = table.scrollWidth;
    table.style.maxWidth = maxWidth;
    if (least > 640) table.style.setProperty('--print-zoom', 640 / least);
    for (const inner of table.querySelectorAll('table')) inner.style.setProperty('--print-zoom', 1);
  }
});
</script>`;

async function scriptsOf(library: Chart['library']): Promise<string> {
  const texts = Object.entries(SCRIPTS[library]).map(([name, file]) =>
    readFile(join(dirname(createRequire(import.meta.url).resolve(name)), file), 'utf8'),
  );
  // Either of these would end the script early, and both occur only in its strings.
  return (await Promise.all(texts))
    .map((text) => `<script>${text.replace(/<(\/script|!--)/gi, '\\x3c$1')}</script>`)
    .join('\n');
}

/** As MathML, which browsers draw with no fonts or scripts of ours. */
async function typeset(html: string): Promise<string> {
  if (!html.includes('data-tex=')) return html;
  const { default: katex } = await import('katex');
  return html.replace(
    /<span data-tex="(inline|block):([\w+/=]*)"><\/span>/g,
    (_whole, display: string, tex: string) =>
      katex.renderToString(Buffer.from(tex, 'base64').toString(), {
        output: 'mathml',
        displayMode: display === 'block',
        throwOnError: false,
        strict: false,
      }),
  );
}

async function imageAt(files: FileStore, folder: string, address: string): Promise<string> {
  const path = spacePath(
    posix.join(folder, decodeURIComponent(address.replaceAll('&amp;', '&').replace(/[?#].*/, ''))),
  );
  const type = IMAGE_TYPES[posix.extname(path).toLowerCase()];
  await using file = await files.open(path);
  if (!type || file.size > MAX_IMAGE_BYTES) throw new Error('This is no image that a page can hold.');
  return `data:image/${type};base64,${(await file.read(0, file.size)).toString('base64')}`;
}

async function withImages(
  html: string,
  files: FileStore,
  folder: string,
  warnings: string[],
): Promise<string> {
  const sources = /(<img\b[^>]*?\ssrc=")(?!data:)([^"]+)/g;
  const images = new Map<string, string | undefined>();
  let room = MAX_BYTES_OF_IMAGES;
  for (const [, , address = ''] of html.matchAll(sources)) {
    const isOutside = /^([a-z]+:|\/\/)/i.test(address);
    if (!images.has(address))
      images.set(
        address,
        isOutside || room < 0 ? undefined : await imageAt(files, folder, address).catch(() => undefined),
      );
    // Each use of an image embeds another copy, so each counts against the size limit.
    room -= images.get(address)?.length ?? 0;
    if (room < 0) images.set(address, undefined);
  }
  const missing = [...images].flatMap(([address, image]) => (image ? [] : [quote(address)]));
  if (missing.length > 0)
    warnings.push(
      `These images are not in the file, since they are on another site, missing or too large: ${missing.slice(0, 10).join(', ')}.`,
    );
  return html.replace(
    sources,
    (_whole, start: string, address: string) => start + (images.get(address) ?? address),
  );
}

interface Page {
  html: string;
  libraries: Set<Chart['library']>;
  /** The notebook's folder, which its images' paths are relative to. */
  folder: string;
}

export async function selfContained(
  { html, libraries, folder }: Page,
  files: FileStore,
  warnings: string[],
): Promise<string> {
  const head = [
    GENERATOR,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    ...(await Promise.all([...libraries].map(scriptsOf))),
  ];
  const page = await withImages(await typeset(html), files, folder, warnings);
  return page.replace('<!--style-->', STYLE).replace('<!--head-->', () => head.join('\n'));
}
