import { defineConfig } from 'vite';
import { excalidraw } from './excalidraw-plugin.ts';

export default defineConfig({
  root: 'client',
  plugins: [excalidraw()],
  build: {
    outDir: '../dist',
    emptyOutDir: true,
    target: 'es2024',
    // Older targets would have `light-dark()` rewritten.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      // Our packages only declare things, so a page carries just the modules that it uses.
      treeshake: {
        moduleSideEffects: [{ test: /packages[\\/](contracts|scene)[\\/]src/, sideEffects: false }],
      },
      checks: { pluginTimings: false, moduleLevelDirective: false },
    },
  },
});
