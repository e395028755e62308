// The images run this file by itself, before they have any other source, so it imports none.
import { globSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Parts of installed packages that never run here. Leaving one in costs only space. */
const DEAD_WEIGHT = [
  'node_modules/.bin',
  '{apps,packages}/*/node_modules/.bin',
  'node_modules/tree-sitter-*/{src,prebuilds,node_modules}',
  `node_modules/onnxruntime-node/bin/*/!(${process.platform})`,
  `node_modules/onnxruntime-node/bin/*/*/!(${process.arch})`,
];

export function trimPackages(folder: string): void {
  for (const path of globSync(DEAD_WEIGHT, { cwd: folder })) {
    rmSync(join(folder, path), { recursive: true, force: true });
  }
}

if (import.meta.main) trimPackages(process.cwd());
