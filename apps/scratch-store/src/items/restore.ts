import {
  bylineOf,
  type Item,
  type ItemName,
  type ItemVersion,
  quote,
  type Settings,
} from '@scratchwork/contracts';
import { checkContents } from '../pads/limits.ts';
import type { Pad, PadHead, Revision } from '../pads/model.ts';
import { lastEvent, stateOf } from '../pads/states.ts';
import { inTrash } from '../pads/trash.ts';
import { earlierVersions, reverted, snapshotAt } from '../pads/versions.ts';
import { isoTime } from '../pads/views.ts';
import type { PadReader } from '../store/pad-store.ts';
import type { PadCall } from '../tools/pad-tool.ts';
import { writePad } from '../tools/pad-write.ts';
import { bringBack } from '../tools/restore.ts';
import { arrivalOf, itemOf, livePad, noSuchItem, padsNamed, versionOf } from './names.ts';

type Restored = { item: Item; warnings?: string[] };

/** The evicted pads and those in the trash that have this name, newest first. */
async function setAside(pads: PadReader, name: ItemName, settings: Settings): Promise<PadHead[]> {
  const heads = [
    ...(await padsNamed(pads, name, inTrash(settings))),
    ...(await padsNamed(pads, name, { state: 'evicted' })),
  ];
  return heads.sort((a, b) => lastEvent(b).at - lastEvent(a).at);
}

/** The pad's revisions. Undefined if history is off, since a revert would then lose the current version for good. */
async function historyOf({ head }: Pad, { space, settings }: PadCall): Promise<Revision[] | undefined> {
  return settings.history_age > 0 ? space.history.upTo(head.uid, head.version) : undefined;
}

export async function listVersions(name: ItemName, call: PadCall): Promise<{ versions: ItemVersion[] }> {
  const { store, settings } = call;
  const [live] = await padsNamed(store, name, { state: 'live' });
  const pad = live && (await store.pad(live.uid));
  const revisions = pad && (await historyOf(pad, call));
  const earlier = pad && revisions ? earlierVersions(pad, revisions) : [];
  const versions = [
    ...earlier.map(({ version, at, author }) => ({
      version: String(version),
      state: 'earlier' as const,
      at,
      author,
    })),
    ...(await setAside(store, name, settings)).map((head) => ({
      version: versionOf(head),
      state: stateOf(head) as ItemVersion['state'],
      ...lastEvent(head),
    })),
  ];
  return {
    versions: versions
      .sort((a, b) => b.at - a.at)
      .map(({ version, state, at, author }) => ({ version, state, at: isoTime(at), ...bylineOf(author) })),
  };
}

async function restoreEarlier(name: ItemName, version: number, call: PadCall): Promise<Restored> {
  const { id } = await livePad(call.store, name);
  const { change } = await writePad(
    { scratch_id: id },
    call,
    async (current) => {
      const pad = await current();
      const revisions = (await historyOf(pad, call)) ?? noSuchItem(name);
      if (!earlierVersions(pad, revisions).some((each) => each.version === version)) noSuchItem(name);
      const snapshot = snapshotAt(pad, revisions, version);
      checkContents(snapshot.cells, call.settings, ['version']);
      return (locked, stamp, namespaces) => reverted(locked, snapshot, stamp, namespaces, call.settings);
    },
    'space',
  );
  return { item: itemOf(change.pad.head) };
}

async function freeId(pads: PadReader, wanted: string): Promise<string> {
  let id = wanted;
  for (let number = 1; await pads.count({ state: 'live', id }); number++)
    id = `${wanted.slice(0, 110)}-restored${number > 1 ? `-${number}` : ''}`;
  return id;
}

export async function restoreVersion(
  { version, ...name }: ItemName & { version?: string },
  call: PadCall,
): Promise<Restored> {
  if (version !== undefined && /^\d+$/.test(version)) return restoreEarlier(name, Number(version), call);
  const { pad, evicted } = await call.store.transact({ space: true }, async (transaction) => {
    const heads = await setAside(transaction, name, call.settings);
    const head = heads.find((each) => version === undefined || versionOf(each) === version);
    const stored = (head && (await transaction.pad(head.uid))) ?? noSuchItem(name);
    checkContents(stored.cells, call.settings, ['id']);
    return bringBack(transaction, stored, await freeId(transaction, name.id), call);
  });
  call.evictions.record('capacity', call.space, evicted);
  const { id } = pad.head;
  const notes =
    id === name.id ? [] : [`The id ${quote(name.id)} is taken, so the pad came back as ${quote(id)}.`];
  return arrivalOf(pad.head, evicted, notes);
}
