import { posix } from 'node:path';
import { findLinkedItems, type InputOf, type Item, type OutputOf } from '@scratchwork/contracts';
import { folderOf, type Name, Names, nameForm, pathFrom } from '@scratchwork/markdown/link-names';
import { type Handler, implement } from '@scratchwork/service-kit';
import { errorCode } from '../files/directory.ts';
import { filePath } from '../files/paths.ts';
import type { Space } from '../space.ts';
import type { Spaces } from '../spaces.ts';
import { liveItem, liveItems } from './list.ts';

const operation = findLinkedItems('kernel-runner');

type Request = InputOf<typeof operation>;

/** A notebook also goes by its name without the ending. */
function namesOf({ kind, id, title }: Item): Name[] {
  const names = kind === 'notebook' ? [title, posix.parse(title).name] : [title];
  return names.map((name) => ({
    kind: 'file',
    name: nameForm(name),
    folder: nameForm(folderOf(id)),
    from: 0,
  }));
}

/** The file that a link spells out exactly. It is found even where a listing would not look. */
async function exactFile(
  space: Space,
  { destination, folder }: Request['links'][number],
): Promise<Item | undefined> {
  try {
    const path = filePath(pathFrom(folder, destination) ?? '');
    const entry = await space.files.stat(path);
    return entry?.type === 'file' ? liveItem(space, { ...entry, path }) : undefined;
  } catch (error) {
    if (errorCode(error) === 'INVALID_PATH') return undefined;
    throw error;
  }
}

async function find(space: Space, { kinds, links }: Request): Promise<OutputOf<typeof operation>> {
  const isWanted = (item: Item | undefined): item is Item => item !== undefined && kinds.includes(item.kind);
  const exact: (Item | undefined)[] = [];
  for (const link of links) exact.push(await exactFile(space, link));
  const listing = exact.every(isWanted) ? undefined : await liveItems(space);
  const names = new Names(listing?.items.filter(isWanted) ?? [], namesOf);
  const found = links.map((link, place) => {
    const item =
      [exact[place]].find(isWanted) ?? names.find({ ...link, folder: nameForm(link.folder) })?.item;
    return item ? { kind: item.kind, id: item.id, title: item.title } : null;
  });
  return { found, isPartial: listing?.warnings !== undefined };
}

/** Finds the notebooks and files that a pad's links mean. */
export function linkedFiles(spaces: Spaces): Handler {
  return implement(operation, async (request, caller) => {
    const space = await spaces.existing(caller);
    return space ? find(space, request) : { found: request.links.map(() => null) };
  });
}
