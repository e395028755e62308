import { posix } from 'node:path';
import { badArgument } from '@scratchwork/contracts';
import { LRUCache } from 'lru-cache';
import { errorCode } from './directory.ts';
import { existingFolder } from './folders.ts';
import { segmentsOf } from './paths.ts';
import type { Entry, FileStore, NameFilter } from './store.ts';

const PAGE_SIZE = 200;
/** The JSON around a page's entries and its cursor. */
const FRAME_CHARACTERS = 60;
const CURSOR_PREFIX = 'after:';

export type Listed = Entry & { path: string };

interface Query {
  directory: string;
  recursive?: boolean;
  cursor?: string;
}

/** Whether a folder may hold people's work, and not what a program keeps for itself. */
export function isWorkFolder(name: string): boolean {
  return !name.startsWith('.') && !['node_modules', '__pycache__', 'site-packages'].includes(name);
}

/** By name. A folder that a kernel has just removed or locked counts as empty. */
export async function entriesIn(files: FileStore, folder: string, isWanted?: NameFilter): Promise<Listed[]> {
  const entries = await files.list(folder, isWanted).catch((error: unknown) => {
    if (errorCode(error) === 'NOT_FOUND' || errorCode(error) === 'INVALID_PATH') return [];
    throw error;
  });
  return entries
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((entry) => ({ ...entry, path: posix.join(folder, entry.name) }));
}

/** The large folders that are being paged, for each store. Listing one again for every page would be quadratic. */
const paged = new WeakMap<FileStore, LRUCache<string, { modified?: string; entries: Listed[] }>>();

/** As `entriesIn`. Pages after the first share one list, unless a name has come or gone since. */
async function entriesToPage(files: FileStore, folder: string, isLaterPage: boolean): Promise<Listed[]> {
  if (!isLaterPage) {
    paged.get(files)?.delete(folder);
    return entriesIn(files, folder);
  }
  const kept = paged.get(files) ?? new LRUCache({ max: 4, ttl: 30_000, ttlAutopurge: true });
  paged.set(files, kept);
  const modified = (await files.stat(folder).catch(() => undefined))?.modified;
  const earlier = kept.get(folder);
  if (earlier && earlier.modified === modified) return earlier.entries;
  const entries = await entriesIn(files, folder);
  kept.set(folder, entries.length > PAGE_SIZE ? { modified, entries } : undefined);
  return entries;
}

/** Depth first and by name, leaving out all up to and including the path whose names are `after`. */
async function* walk(
  files: FileStore,
  folder: string,
  recursive: boolean,
  after: readonly string[],
): AsyncGenerator<Listed> {
  const [first = '', ...deeper] = after;
  for (const entry of await entriesToPage(files, folder, first !== '')) {
    if (entry.name < first) continue;
    if (entry.name !== first) yield entry;
    if (recursive && entry.type === 'directory' && !entry.name.startsWith('.')) {
      yield* walk(files, entry.path, true, entry.name === first ? deeper : []);
    }
  }
}

function readCursor(cursor: string | undefined): string[] {
  if (cursor === undefined) return [];
  const text = Buffer.from(cursor, 'base64url').toString();
  if (text.startsWith(CURSOR_PREFIX)) return segmentsOf(text.slice(CURSOR_PREFIX.length));
  throw badArgument(['cursor'], 'not the next_cursor of an earlier page.');
}

interface Listing<Shown> {
  isWanted: (entry: Entry) => boolean;
  show: (entry: Listed) => Shown | Promise<Shown>;
  /** The longest reply that the caller takes. A page ends early to stay within it. */
  maxChars: number | undefined;
}

export async function listPage<Shown>(
  files: FileStore,
  { directory, recursive = false, cursor }: Query,
  { isWanted, show, maxChars = Infinity }: Listing<Shown>,
): Promise<{ entries: Shown[]; next_cursor?: string }> {
  const folder = await existingFolder(files, directory, 'directory');
  const entries: Shown[] = [];
  let next_cursor = '';
  let characters = FRAME_CHARACTERS;
  for await (const entry of walk(files, folder, recursive, readCursor(cursor))) {
    if (!isWanted(entry)) continue;
    if (entries.length === PAGE_SIZE) return { entries, next_cursor };
    const shown = await show(entry);
    const path = folder === '.' ? entry.path : entry.path.slice(folder.length + 1);
    const after = Buffer.from(CURSOR_PREFIX + path).toString('base64url');
    characters += JSON.stringify(shown).length + 1;
    if (entries.length > 0 && characters + after.length > maxChars) return { entries, next_cursor };
    entries.push(shown);
    next_cursor = after;
  }
  return { entries };
}
