import type { Plugin } from 'vite';

const LEFT_OUT = /mermaid-to-excalidraw|^\.\/locales\/(?!en-)|^\.\/subset-\w+\.chunk/;
const STAND_IN = '\0excalidraw-left-out';

const REWRITES = [
  {
    // Replace the font CDN, Excalidraw's last fallback, with this server.
    what: 'font CDN',
    find: /`https:\/\/esm\.sh\/\$\{.*?\/dist\/prod\/`/,
    put: 'new URL("/assets/",location.href).href',
  },
  {
    // The editor runs an `iframe` element's HTML in this frame, whatever `validateEmbeddable` says.
    what: 'embedded frame',
    find: /"iframe"(?=,\{ref:)/,
    put: '"template"',
  },
];

/** Bundles Excalidraw without translations, Mermaid, font subsetting or any way to run a page. */
export function excalidraw(): Plugin {
  const pending = new Set(REWRITES);
  let isBundled = false;
  return {
    name: 'excalidraw',
    enforce: 'pre',
    resolveId: {
      filter: { id: LEFT_OUT },
      handler: (_id, importer) => (importer?.includes('@excalidraw') ? STAND_IN : undefined),
    },
    load: { filter: { id: /excalidraw-left-out$/ }, handler: () => 'export default {}' },
    transform: {
      filter: { id: /@excalidraw[\\/]excalidraw[\\/]dist[\\/].*\.js$/ },
      handler(source) {
        isBundled = true;
        let code = source;
        for (const rewrite of REWRITES.filter(({ find }) => find.test(source))) {
          code = code.replace(rewrite.find, rewrite.put);
          pending.delete(rewrite);
        }
        return { code, map: null };
      },
    },
    writeBundle() {
      if (!isBundled) return;
      for (const { what } of pending) this.error(`Excalidraw's ${what} has changed, and was not removed.`);
    },
  };
}
