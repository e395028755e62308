import type { InputOf, Item, ItemName, listItems, purgeTrash } from '@scratchwork/contracts';
import type { ItemStore } from '@scratchwork/service-kit';
import { uidsOf } from '../pads/eviction.ts';
import { namedSince } from '../pads/states.ts';
import { inTrash, purgeOldTrash } from '../pads/trash.ts';
import type { Spaces } from '../spaces.ts';
import { inSpace, type PadCall, type PadService } from '../tools/pad-tool.ts';
import { receivePad, removeMoved, revisionOf, sendPad } from './moves.ts';
import { itemOf, livePad, noSuchItem, padsNamed, versionOf } from './names.ts';
import { listVersions, restoreVersion } from './restore.ts';

async function list(
  { kinds, state, since = 0, ...query }: InputOf<ReturnType<typeof listItems>>,
  { store, settings }: PadCall,
): Promise<{ items: Item[] }> {
  if (!kinds.includes('pad')) return { items: [] };
  const oldest = state === 'trash' ? inTrash(settings).since : undefined;
  const heads = await store.heads({ ...query, state, since: Math.max(since, oldest ?? 0), order: 'change' });
  return { items: heads.map(itemOf) };
}

async function find(name: ItemName, { store }: PadCall): Promise<{ item: Item; named_since: number }> {
  const head =
    (await padsNamed(store, name, { state: 'live' }))[0] ??
    (await padsNamed(store, name, { state: 'evicted' }))[0] ??
    noSuchItem(name);
  return { item: itemOf(head), named_since: Math.trunc(namedSince(head)) };
}

async function purge(
  { item }: InputOf<ReturnType<typeof purgeTrash>>,
  { store, settings }: PadCall,
): Promise<{ erased: number }> {
  return store.transact({ space: true }, async (transaction) => {
    await purgeOldTrash(transaction, settings);
    const heads = await (item
      ? padsNamed(transaction, item, { state: 'trash' })
      : transaction.heads({ state: 'trash' }));
    const doomed = heads.filter((head) => item?.version === undefined || versionOf(head) === item.version);
    await transaction.purge(uidsOf(doomed));
    return { erased: doomed.length };
  });
}

/** The pad store's side of the operations that every store has for its items. */
export function padItems(spaces: Spaces, service: PadService): ItemStore<'pads'> {
  return {
    list: inSpace(spaces, service, 'read', list),
    find: inSpace(spaces, service, 'read', find),
    versions: inSpace(spaces, service, 'read', listVersions),
    restore: inSpace(spaces, service, 'write', restoreVersion),
    remove: inSpace(spaces, service, 'delete', removeMoved),
    purge: inSpace(spaces, service, 'erase', purge),
    eraseSpace: (_input, { space }) => spaces.erase(space).then(() => ({})),
    export: async (name, caller) => {
      const head = await spaces.ofCaller(caller, ({ store }) =>
        store.run('read', () => livePad(store, name)),
      );
      return {
        revision: revisionOf(head),
        send: (emit) => spaces.ofCaller(caller, (space) => sendPad(space, head, caller, emit)),
      };
    },
    import: (name, records, caller) =>
      spaces.ofCaller(caller, async (space) => {
        const arrival = await space.store.run('write', () =>
          receivePad(name, records, { ...service, space, caller }),
        );
        void space.indexSoon();
        return arrival;
      }),
  };
}
