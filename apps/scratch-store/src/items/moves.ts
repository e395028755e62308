import { authorOf, badArgument, type Item, type ItemName, quote, ToolError } from '@scratchwork/contracts';
import type { Emit, SpaceCaller } from '@scratchwork/service-kit';
import { type PadRecord, recordsOf } from '../backup/export.ts';
import { gather } from '../backup/import.ts';
import { now } from '../pads/clock.ts';
import { makeRoom, namesakeWarnings } from '../pads/eviction.ts';
import { newUid } from '../pads/ids.ts';
import { checkContents } from '../pads/limits.ts';
import type { PadHead } from '../pads/model.ts';
import { deletePads } from '../pads/trash.ts';
import { keyInSpace, portableKey } from '../pads/writes.ts';
import type { Space } from '../space.ts';
import type { PadCall, PadService } from '../tools/pad-tool.ts';
import { arrivalOf, livePad, noSuchItem } from './names.ts';

// Moving a pad between spaces: the source exports it, the target imports it, and the source removes it.

export function revisionOf({ uid, version }: PadHead): string {
  return `${uid}.${version}`;
}

function withWriters(record: PadRecord, rename: (key: string) => string): PadRecord {
  const renamed = <Entry extends { writer?: string }>(entries?: readonly Entry[]): Entry[] | undefined =>
    entries?.map((entry) => ({ ...entry, writer: entry.writer && rename(entry.writer) }));
  if ('cell' in record) return { ...record, cell: { ...record.cell, writes: renamed(record.cell.writes) } };
  if (record.type !== 'pad') return record;
  const head = { ...record.head, shifts: renamed(record.head.shifts) };
  return { ...record, head, readers: renamed(record.readers) };
}

export function sendPad(
  space: Space,
  { uid, id }: PadHead,
  caller: SpaceCaller,
  emit: Emit<'pads'>,
): Promise<void> {
  return space.store.run('read', async () => {
    const pad = (await space.store.pad(uid)) ?? noSuchItem({ kind: 'pad', id });
    for await (const record of recordsOf(space, pad))
      await emit(withWriters(record, (key) => portableKey(key, caller)));
  });
}

/** The copy gets a uid of its own, since its original may be in this space already, in the trash or under another id. */
async function* asCopy(
  records: AsyncIterable<PadRecord>,
  caller: SpaceCaller,
): AsyncGenerator<PadRecord, undefined> {
  for await (const sent of records) {
    const record = withWriters(sent, (key) => keyInSpace(key, caller));
    yield record.type === 'pad' ? { ...record, head: { ...record.head, uid: newUid() } } : record;
  }
}

/** Call it within `SpaceStore.run`. */
export async function receivePad(
  { id }: ItemName,
  records: AsyncIterable<PadRecord>,
  { space, caller, settings, evictions }: PadService & { space: Space; caller: SpaceCaller },
): Promise<{ item: Item; warnings?: string[] }> {
  const rest = asCopy(records, caller);
  const { value: first } = await rest.next();
  const batch = first && (await gather(first, rest, space));
  const [received, another] = batch?.pads ?? [];
  if (received?.head.id !== id || another || batch?.next)
    throw new ToolError('VALIDATION_ERROR', `The records are not those of one pad ${quote(id)}.`);
  const { revisions, ...pad } = received;
  checkContents(pad.cells, settings, ['id']);
  const { head, evicted, notes } = await space.store.transact(
    { pad: id, space: true },
    async (transaction) => {
      if (await transaction.count({ state: 'live', id })) {
        throw badArgument(['to'], `that space has a pad ${quote(id)} already.`, {
          code: 'ALREADY_EXISTS',
          hint: 'Nothing was changed. Move or delete that pad first.',
        });
      }
      const at = now();
      const labels = { accessedAt: at, namedAt: at, arrived: { at, author: authorOf(caller) } };
      const copy = { ...pad.head, ...labels, evictedAt: undefined, trashed: undefined };
      await transaction.put({ ...pad, head: copy }, revisions);
      return {
        head: copy,
        evicted: await makeRoom(transaction, copy, { settings, space }, at),
        notes: await namesakeWarnings(transaction, id),
      };
    },
  );
  evictions.record('capacity', space, evicted);
  return arrivalOf(head, evicted, notes);
}

export async function removeMoved(
  { revision, ...name }: ItemName & { revision: string },
  { store, caller, settings }: PadCall,
): Promise<Record<string, never>> {
  const { id } = await livePad(store, name);
  await store.transact({ pad: id, space: true }, async (transaction) => {
    // Reading the whole pad locks it, so that no replica writes between the check and the deletion.
    const { head } = (await transaction.pad(id)) ?? noSuchItem(name);
    if (revisionOf(head) !== revision)
      throw new ToolError('CONFLICT', `The pad ${quote(id)} was changed after it was copied.`);
    await deletePads(transaction, [head], { author: authorOf(caller) }, settings);
  });
  return {};
}
