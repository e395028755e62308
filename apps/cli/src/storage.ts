import { accessSync, constants, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { SETTINGS, type Settings, ToolError, variableOf } from '@scratchwork/contracts';
import type { WrittenSettings } from '@scratchwork/service-kit';

function dataDirectory(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return resolve(XDG_DATA_HOME, 'scratchwork');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'scratchwork');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'scratchwork', 'data');
  return join(homedir(), '.local', 'share', 'scratchwork');
}

/** The storage directory that was chosen, or else the user's data directory. */
export function userStorageDir({ storage_dir }: Settings, flags: WrittenSettings): string {
  const isChosen =
    'storage_dir' in flags ||
    Boolean(process.env[variableOf('storage_dir')]) ||
    storage_dir !== resolve(`${SETTINGS.storage_dir.default}`);
  return isChosen ? storage_dir : dataDirectory();
}

/**
 * The storage directory for a command that may be run from anywhere: the one that was chosen or exists here, or else
 * the user's data directory.
 */
export function lastingStorageDir(settings: Settings, flags: WrittenSettings): string {
  return existsSync(settings.storage_dir) ? settings.storage_dir : userStorageDir(settings, flags);
}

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
