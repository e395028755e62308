import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where downloads go: the platform's cache directory for this user. */
export function cacheDirectory(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, 'scratchwork');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'scratchwork');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'scratchwork', 'cache');
  return join(homedir(), '.cache', 'scratchwork');
}
