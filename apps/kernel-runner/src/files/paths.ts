import { posix } from 'node:path';
import { badArgument, quote, ToolError } from '@scratchwork/contracts';

const MAX_PATH_BYTES = 1024;

function problemWith(given: string, path: string): string | undefined {
  if (Buffer.byteLength(given) > MAX_PATH_BYTES) return `is longer than ${MAX_PATH_BYTES} bytes`;
  if (/\p{Cc}/u.test(given) || !given.isWellFormed()) return 'holds a control character';
  if (given.includes('\\')) return 'holds a backslash';
  if (/^(\/|~\/|[a-z]:\/)/i.test(given)) return 'is absolute';
  if (process.platform === 'win32' && given.includes(':')) return 'holds a colon';
  return path === '..' || path.startsWith('../') ? "leads out of the space's folder" : undefined;
}

function invalid(argument: string, given: string, problem: string, hint: string): ToolError {
  return badArgument([argument], `${quote(given)} ${problem}.`, { code: 'INVALID_PATH', hint });
}

/** A caller's path in its one normal form, in which the space's folder is ".". */
export function spacePath(given: string, argument = 'path'): string {
  const path = posix.normalize(given).replace(/(?<=.)\/$/, '');
  const problem = problemWith(given, path);
  if (problem)
    throw invalid(
      argument,
      given,
      problem,
      'Give a path within the space\'s folder, such as "data/sales.csv".',
    );
  return path;
}

export function filePath(given: string, argument = 'path'): string {
  const path = spacePath(given, argument);
  if (path === '.') throw invalid(argument, given, 'names no file', 'Give a path such as "data/sales.csv".');
  return path;
}

export function isNotebookName(name: string): boolean {
  return name.toLowerCase().endsWith('.ipynb');
}

export function notebookPath(given: string, argument = 'path'): string {
  const path = filePath(given, argument);
  if (!isNotebookName(path))
    throw invalid(argument, given, 'does not end in .ipynb', 'Other files have the data_file tools.');
  return path;
}

/** Whether a path is the other, or lies in the folder there, in either Unicode form. */
export function isSameOrWithin(path: string, other: string): boolean {
  return `${path.normalize()}/`.startsWith(`${other.normalize()}/`);
}

export function isSamePath(path: string, other: string): boolean {
  return path.normalize() === other.normalize();
}

/** The path of something that lay in `from`, once that has become `to`. */
export function movedPath(path: string, from: string, to: string): string {
  return [to, ...path.split('/').slice(from.split('/').length)].join('/');
}

export function segmentsOf(path: string): string[] {
  return path === '.' ? [] : path.split('/');
}

export function noSuchFile(path: string): ToolError {
  return new ToolError('NOT_FOUND', `There is no file or folder ${quote(path)}.`, {
    hint: 'list_notebooks and list_data_files show what there is.',
  });
}
