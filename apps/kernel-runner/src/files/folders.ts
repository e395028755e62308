import { badArgument, quote } from '@scratchwork/contracts';
import { storedPath } from './either-form.ts';
import { spacePath } from './paths.ts';
import type { FileStore } from './store.ts';

/** The folder as the store spells it. Jupyter would quietly start a kernel in the nearest one that does exist. */
export async function existingFolder(files: FileStore, given: string, argument: string): Promise<string> {
  const path = await storedPath(files, spacePath(given, argument));
  const entry = path === '.' ? { type: 'directory' } : await files.stat(path);
  if (entry?.type === 'directory') return path;
  throw entry
    ? badArgument([argument], `${quote(path)} is not a folder.`, { code: 'INVALID_PATH' })
    : badArgument([argument], `there is no folder ${quote(path)}.`, {
        code: 'NOT_FOUND',
        hint: 'Writing a file makes its folders.',
      });
}
