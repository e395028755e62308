import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';

export interface ModelFile {
  path: string;
  sha256: string;
}

/** Finds a file by its name in the model's repository. Resolves to undefined if the model has none. */
export type ModelFolder = (name: string) => Promise<ModelFile | undefined>;

export function localFolder(folder: string): ModelFolder {
  return async (name) => {
    const path = join(folder, name);
    const hash = createHash('sha256');
    try {
      await pipeline(createReadStream(path, { highWaterMark: 1 << 20 }), hash);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
    return { path, sha256: hash.digest('hex') };
  };
}
