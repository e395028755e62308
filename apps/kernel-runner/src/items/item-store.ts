import { authorOf, bylineOf, type Item, type ItemName, quote } from '@scratchwork/contracts';
import type { ItemStore, SpaceCaller } from '@scratchwork/service-kit';
import { filePath, isSamePath, noSuchFile } from '../files/paths.ts';
import { notRegular } from '../files/store.ts';
import type { Space } from '../space.ts';
import type { Spaces } from '../spaces.ts';
import { list, liveItem } from './list.ts';
import { restorable, restore } from './restore.ts';

/** The path alone tells a notebook from a file, whichever kind the caller names. */
function pathOf({ id }: ItemName): string {
  return filePath(id, 'id');
}

async function itemAt(space: Space, path: string): Promise<Item> {
  const entry = await space.files.stat(path);
  if (!entry) throw noSuchFile(path);
  return liveItem(space, { ...entry, path });
}

/** Notebooks, files and folders as items. */
export function fileItems(spaces: Spaces): ItemStore<'notebooks'> {
  async function locate(name: ItemName, caller: SpaceCaller): Promise<{ space: Space; path: string }> {
    const path = pathOf(name);
    const space = await spaces.existing(caller);
    if (!space) throw noSuchFile(path);
    return { space, path };
  }

  return {
    async list(query, caller) {
      const space = await spaces.existing(caller);
      return space ? list(space, query) : { items: [] };
    },

    async find(name, caller) {
      const { space, path } = await locate(name, caller);
      return { item: await itemAt(space, path), named_since: await space.trash.lastDeletion(path) };
    },

    async versions(name, caller) {
      const space = await spaces.existing(caller);
      const found = space ? await restorable(space.trash, pathOf(name)) : [];
      return {
        versions: found.map(({ version, state, at, author }) => ({
          version,
          state,
          at: new Date(at).toISOString(),
          ...bylineOf(author),
        })),
      };
    },

    async restore(input, caller) {
      const { space, path } = await locate(input, caller);
      const placed = await restore(space, path, input.version, authorOf(caller));
      return {
        item: await itemAt(space, placed),
        warnings:
          placed === path ? undefined : [`${quote(path)} is taken, so it came back as ${quote(placed)}.`],
      };
    },

    async export(name, caller) {
      const { space, path } = await locate(name, caller);
      if ((await space.files.stat(path))?.type === 'other') throw notRegular(path);
      return space.items.export(path);
    },

    async import(name, records, caller) {
      const path = pathOf(name);
      const space = await spaces.of(caller);
      const warnings = await space.items.import(path, records);
      return { item: await itemAt(space, path), warnings: warnings.length > 0 ? warnings : undefined };
    },

    async remove(input, caller) {
      const { space, path } = await locate(input, caller);
      await space.items.removeExported(path, input.revision, authorOf(caller));
      return {};
    },

    async purge({ item }, caller) {
      const trash = (await spaces.existing(caller))?.trash;
      if (!trash) return { erased: 0 };
      const doomed = trash
        .deleted()
        .filter(
          ({ path, version }) =>
            !item || (isSamePath(path, pathOf(item)) && (item.version ?? version) === version),
        );
      // Erase the earlier versions first. Otherwise a kill in between would leave them attached to a later file of the
      // same name.
      await trash.purge(doomed.flatMap((kept) => [...trash.versionsOf(kept), kept]));
      return { erased: doomed.length };
    },

    async eraseSpace(_input, { space }) {
      await spaces.erase(space);
      return {};
    },
  };
}
