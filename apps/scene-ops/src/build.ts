import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { EXCALIDRAW_BUNDLE, FONT_LIST, type ListedFace } from './assets.ts';
import { DeclaredFace } from './drawing/browser-globals.ts';
import { loadExcalidraw } from './drawing/excalidraw.ts';

// As published, Excalidraw imports JSON and paths with no extension, which Node refuses.
await build({
  stdin: {
    contents: `export { exportToCanvas, exportToSvg, setCustomTextMetricsProvider } from '@excalidraw/excalidraw';`,
    resolveDir: import.meta.dirname,
  },
  outdir: fileURLToPath(new URL('.', EXCALIDRAW_BUNDLE)),
  entryNames: 'excalidraw',
  bundle: true,
  // Font subsetting is most of the code, and only an SVG needs it.
  splitting: true,
  format: 'esm',
  minify: true,
  define: { 'process.env.NODE_ENV': '"production"' },
  external: ['@excalidraw/mermaid-to-excalidraw', './locales/*', 'pica', 'image-blob-reduce'],
  logLevel: 'error',
});

function parseRange(range: string): [number, number] {
  const [first = '', last = first] = range.trim().slice('U+'.length).split('-');
  return [Number.parseInt(first, 16), Number.parseInt(last, 16)];
}

// Excalidraw declares all its fonts on its first export. With the list on file, measuring text need not load it.
const appState = { viewBackgroundColor: '#ffffff', exportBackground: true } as const;
const getDimensions = (): { width: number; height: number; scale: number } => ({
  width: 1,
  height: 1,
  scale: 1,
});
await (await loadExcalidraw()).exportToCanvas({
  elements: [],
  files: {},
  appState,
  exportPadding: 0,
  getDimensions,
});
const faces = DeclaredFace.all.flatMap(({ family, source, unicodeRange }): ListedFace[] =>
  source ? [{ family, source, ranges: unicodeRange.split(',').map(parseRange) }] : [],
);
if (faces.length === 0) throw new Error('Excalidraw declared no fonts.');
await writeFile(FONT_LIST, JSON.stringify(faces));
