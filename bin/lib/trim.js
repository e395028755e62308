// Deletes the parts of a release's packages that never run here. Run it on Node 24, in the folder that holds
// node_modules. The images run this file before they have any other source, so it requires none.
const { globSync, rmSync } = require('node:fs');

const { platform, arch } = process;
const isMusl = platform === 'linux' && !process.report.getReport().header.glibcVersionRuntime;

/** Binaries for other platforms, and the sources of those that come ready built. */
const NATIVE = [
  `onnxruntime-node/bin/*/!(${platform})`,
  `onnxruntime-node/bin/*/*/!(${arch})`,
  `fs-native-extensions/prebuilds/!(${platform}*-${arch}*)`,
  `better-sqlite3/prebuilds/!(${isMusl ? 'linuxmusl' : platform}-${arch}.node)`,
  'better-sqlite3/deps',
  'oxc-parser/*.wasm',
  // These are for the Bare runtime.
  'bare-*/prebuilds',
  // Only the WebAssembly grammars are used.
  'tree-sitter-*/{src,prebuilds,php,php_only,node_modules}',
];

/** Builds for browsers. The web app has bundled its own, and an exported notebook takes the minified ones. */
const FOR_BROWSERS = [
  '@excalidraw/excalidraw/dist/!(prod)',
  '@excalidraw/excalidraw/dist/prod/!(fonts|index.js)',
  '@fontsource/noto-emoji/files/!(noto-emoji-emoji-400-normal.woff2)',
  'elkjs/lib/!(elk.bundled.js)',
  'katex/{src,contrib}',
  'katex/dist/!(katex.mjs)',
  'linkedom/worker.js',
  '**/@opentelemetry/api/build/{esm,esnext}',
  '@swc/helpers/{_,src}',
  'protobufjs/dist',
  'mermaid/dist/{chunks,mermaid.js,mermaid.min.js,mermaid.esm.*}',
  // Each package's main file stays, since the minified one is found beside it.
  'vega/build/!(vega.min.js|vega.module.js)',
  'vega-lite/build/!(vega-lite.min.js|index.js)',
  '{vega,vega-lite,vega-embed}/src',
];

/** The CommonJS twins of packages that are only ever imported. */
const COMMON_JS = ['@modelcontextprotocol/*/dist/{cjs,**/*.cjs}', 'hono/dist/cjs', 'linkedom/cjs'];

/** An entry point that no package imports. */
const UNUSED = ['@opentelemetry/semantic-conventions/dist/{experimental_*,index-incubating.*}'];

/** What only a build, a debugger or a reader has a use for. */
const FOR_DEVELOPMENT = [
  '.bin',
  '!(@*)/{test,tests,docs,benchmarks}',
  'web-tree-sitter/debug',
  '**/*.{map,ts,mts,cts,mdx}',
  '**/{README,CHANGELOG,HISTORY,Readme,readme,History}.md',
];

const patterns = [...NATIVE, ...FOR_BROWSERS, ...COMMON_JS, ...UNUSED, ...FOR_DEVELOPMENT].map(
  (pattern) => `{.,apps/*,packages/*}/node_modules/${pattern}`,
);
for (const path of globSync(patterns)) rmSync(path, { recursive: true, force: true });
