import { accessSync, constants, mkdirSync, realpathSync } from 'node:fs';
import { ToolError } from '@scratchwork/contracts';

/** Creates the storage directory if need be, and returns its real path, which is what identifies it. */
export function prepareStorage(path: string): string {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    accessSync(path, constants.R_OK | constants.W_OK | constants.X_OK);
    return realpathSync.native(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ToolError('CONFIG_ERROR', `--storage-dir: ${path} cannot be used as a folder (${code}).`, {
      hint: 'Give --storage-dir the absolute path of a folder that you can write to.',
    });
  }
}
