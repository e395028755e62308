import { realpathSync } from 'node:fs';
import { dirname, relative } from 'node:path';

export function isWithin(path: string, folder: string): boolean {
  return !/^\.\.($|[/\\])|^[a-z]:/i.test(relative(folder, path));
}

function real(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

/**
 * Whether whoever controls the folder controls the path. The path may not exist yet, or be a link that lies
 * in the folder and leads out, as a venv's python does.
 */
export function folderHolds(folder: string, path: string): boolean {
  return [path, dirname(path)].some((place) => isWithin(real(place), real(folder)));
}
