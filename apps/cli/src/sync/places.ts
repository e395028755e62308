import { posix } from 'node:path';
import type { SyncedPad } from '@scratchwork/contracts';
import filenamify from 'filenamify';

// How folders and namespaces, and files and pads, are named after each other.

const TOP_NAMESPACE = 'default';
/** A name may take 255 bytes, and a character up to four. */
const MAX_NAME_CHARACTERS = 55;
const UNSAFE_NAME = process.platform === 'win32' ? /^$|[\0\\:]|~\d/ : /^$|\0/;
/** HFS+ overlooks invisible characters, so they do not keep a name from being `.git`. */
const HIDDEN_NAME = /^\p{Cf}*\./u;
/** Windows knows `.git` as `GIT~1` too. */
const SHORT_NAME = /^([^~]{1,6})~(?=\d+(?:\.[^.]{1,3})?$)/;

export function isNotePath(path: string): boolean {
  return /\.(?:md|markdown)$/i.test(path);
}

/** A path that comes from the space was written by someone else, and must not lead out of the folder or into `.git`. */
export function isSafePath(path: string): boolean {
  return (
    path.isWellFormed() && !path.split('/').some((name) => UNSAFE_NAME.test(name) || HIDDEN_NAME.test(name))
  );
}

/** macOS may hand out a name with its accents apart. */
export function sharedForm(path: string): string {
  return path.normalize('NFC');
}

export function foldedPath(path: string): string {
  return sharedForm(path).toLowerCase();
}

export function nameOf(path: string): string {
  return sharedForm(posix.parse(path).name);
}

export function namespaceOf(path: string): string {
  return sharedForm(posix.parse(path).dir).trim() || TOP_NAMESPACE;
}

/** Valid on every system, and neither hidden nor like a flag. It may be empty. */
function safeName(text: string): string {
  const short = Array.from(text.toWellFormed()).slice(0, MAX_NAME_CHARACTERS).join('');
  const trimmed = short.replace(/^[\s\p{Cf}./\\-]+|[\s.?:*/\\]+$/gu, '');
  return trimmed && filenamify(trimmed, { replacement: '-', maxLength: Infinity }).replace(/^\.+/, '');
}

function safeFolderName(text: string): string {
  return safeName(text).replace(SHORT_NAME, '$1-') || '_';
}

/** Where a pad's note belongs. `known` is where this folder has had it, for a pad that does not say. */
export function placeOf({ id, namespace, title, path }: SyncedPad, known?: string): string {
  const recorded = path !== undefined && isSafePath(path) && isNotePath(path) ? path : known;
  if (recorded !== undefined && namespaceOf(recorded) === namespace) return recorded;
  const folders = namespace === TOP_NAMESPACE ? [] : namespace.split('/').map(safeFolderName);
  const name =
    recorded === undefined ? `${safeName(title ?? '') || safeName(id) || '_'}.md` : posix.basename(recorded);
  return sharedForm([...folders, name].join('/'));
}

/** Gives out paths that no other file has, even where case does not count, as in a colleague's clone. */
export class FreePaths {
  readonly #taken: Set<string>;

  constructor(taken: Iterable<string>) {
    this.#taken = new Set(Array.from(taken, foldedPath));
  }

  /** For a file that leaves its path before the next one is written. */
  release(path: string): void {
    this.#taken.delete(foldedPath(path));
  }

  /** `own` is the path that the file leaves. */
  take(wanted: string, own?: string): string {
    if (own !== undefined && foldedPath(own) === foldedPath(wanted)) return wanted;
    const { dir, name, ext } = posix.parse(wanted);
    let path = wanted;
    for (let number = 2; this.#taken.has(foldedPath(path)); number++)
      path = posix.join(dir, `${name} (${number})${ext}`);
    this.#taken.add(foldedPath(path));
    if (own !== undefined) this.release(own);
    return path;
  }
}
