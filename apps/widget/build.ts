import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';

const MAX_BYTES = 3_000_000;
const FONT_FOLDER = new URL('./fonts/', import.meta.resolve('@excalidraw/excalidraw'));
/** All that the editor offers or an older file may use, but for the 13 MB of CJK. */
const CARRIED_FAMILIES = ['Excalifont', 'Nunito', 'ComicShanns', 'Lilita', 'Virgil', 'Cascadia'];
const FONT_CDN = 'https://esm.sh/';
/** The editor runs an `iframe` element's HTML in this frame, whatever `validateEmbeddable` says. */
const LIVE_FRAME = /"iframe"(?=,\{ref:)/;
/** Adds to the host's policy, which may be laxer: a drawing can name an image by any address. */
const POLICY = "img-src data: blob:; frame-src 'none'";

/** Leaves out translations, Mermaid and font subsetting, which would make the page five times as large. */
const leaveOut: Plugin = {
  name: 'leave-out',
  setup(bundler) {
    const filter = /mermaid-to-excalidraw|^\.\/locales\/|^\.\/subset-\w+\.chunk/;
    bundler.onResolve({ filter }, ({ path }) =>
      path.startsWith('./locales/en-') ? undefined : { path, namespace: 'empty' },
    );
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'export default {}' }));
    bundler.onLoad({ filter: /excalidraw.*\.css$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/@font-face\{[^}]*\}/g, ''),
      loader: 'css',
    }));
  },
};

async function carriedFonts(): Promise<Record<string, string>> {
  const fonts: Record<string, string> = {};
  for (const family of CARRIED_FAMILIES) {
    const folder = new URL(`${family}/`, FONT_FOLDER);
    for (const file of await readdir(folder)) fonts[file] = await readFile(new URL(file, folder), 'base64');
  }
  return fonts;
}

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('src/main.tsx', import.meta.url))],
  outdir: 'dist',
  write: false,
  bundle: true,
  format: 'esm',
  target: 'es2023',
  minify: true,
  conditions: ['production'],
  define: { 'process.env.NODE_ENV': '"production"', CARRIED_FONTS: JSON.stringify(await carriedFonts()) },
  plugins: [leaveOut],
  logLevel: 'error',
});
const [script = '', style = ''] = ['.js', '.css'].map(
  (end) => outputFiles.find(({ path }) => path.endsWith(end))?.text,
);
if (!script.includes(FONT_CDN)) throw new Error("Excalidraw's font CDN has moved, and was not removed.");
if (!LIVE_FRAME.test(script))
  throw new Error("Excalidraw's embedded frame has changed, and was not removed.");

// In a script element, `<!--` changes how the HTML parser looks for the closing tag.
const inlineScript = script
  .replace(LIVE_FRAME, '"template"')
  .replaceAll(FONT_CDN, 'https://fonts.invalid/')
  .replaceAll('<!--', '\\x3C!--');
const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Diagram</title>
<style>${style}</style>
</head>
<body>
<div id="root"></div>
<script id="settings" type="application/json">{"settings":"go here"}</script>
<script type="module">${inlineScript}</script>
</body>
</html>
`;
if (Buffer.byteLength(page) >= MAX_BYTES)
  throw new Error(`The widget has grown to ${Buffer.byteLength(page)} bytes.`);
await mkdir(new URL('dist/', import.meta.url), { recursive: true });
await writeFile(new URL('dist/mcp-app.html', import.meta.url), page);
