import { join, posix } from 'node:path';
import {
  bylineOf,
  type InputOf,
  type Item,
  kindOfPath,
  type listItems,
  type OutputOf,
} from '@scratchwork/contracts';
import { entriesIn, isWorkFolder, type Listed } from '../files/listing.ts';
import type { Space } from '../space.ts';
import type { Kept } from '../trash/entry-file.ts';

type Listing = ReturnType<typeof listItems>;

const MAX_FILES = 20_000;
const TIME_MS = 4000;

function named(path: string, isFolder = false): Pick<Item, 'kind' | 'id' | 'title' | 'is_folder'> {
  const title = posix.basename(path);
  return isFolder
    ? { kind: 'file', id: path, title, is_folder: true }
    : { kind: kindOfPath(path), id: path, title };
}

export function liveItem({ authorship }: Space, entry: Listed): Item {
  const { path, type, modified } = entry;
  return { ...named(path, type === 'directory'), updated_at: modified, ...authorship.byline(path, entry) };
}

function deletedItem({ path, isFolder, at, author, version }: Kept): Item {
  return { ...named(path, isFolder), updated_at: new Date(at).toISOString(), ...bylineOf(author), version };
}

/** Lists the space's files breadth first, so that if the listing is cut short, only the deepest are missed. */
export async function liveItems(space: Space): Promise<OutputOf<Listing>> {
  const { notebook_dir, storage_dir } = space.settings;
  const items: Item[] = [];
  const folders = ['.'];
  const deadline = performance.now() + TIME_MS;
  for (const folder of folders) {
    if (performance.now() > deadline || items.length > MAX_FILES)
      return {
        items,
        warnings: ['The space has too many files for all to be listed. The deepest are left out.'],
      };
    // With auth off, the user's own folder may hold the storage directory.
    if (notebook_dir && join(notebook_dir, folder) === storage_dir) continue;
    for (const entry of await entriesIn(
      space.files,
      folder,
      (name, isFolder) => !isFolder || isWorkFolder(name),
    )) {
      if (entry.type === 'directory') folders.push(entry.path);
      if (entry.type === 'file') items.push(liveItem(space, entry));
    }
  }
  return { items };
}

function compare(a = '', b = ''): number {
  return a < b ? -1 : Number(a > b);
}

export async function list(space: Space, query: InputOf<Listing>): Promise<OutputOf<Listing>> {
  const { kinds, state, since = -Infinity, until = Infinity, authors, limit } = query;
  if (state === 'evicted') return { items: [] };
  const { items, warnings }: OutputOf<Listing> =
    state === 'live' ? await liveItems(space) : { items: space.trash.deleted().map(deletedItem) };
  const wanted = items.filter(({ kind, updated_at, updated_by }) => {
    const time = Date.parse(updated_at);
    const isByAuthor = !authors || (updated_by !== undefined && authors.includes(updated_by));
    return kinds.includes(kind) && time >= since && time <= until && isByAuthor;
  });
  wanted.sort(
    (a, b) => compare(b.updated_at, a.updated_at) || compare(a.id, b.id) || compare(a.version, b.version),
  );
  return { items: wanted.slice(0, limit), warnings };
}
