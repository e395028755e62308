import { quote, type RecordOf, ToolError } from '@scratchwork/contracts';
import type { Pad, PadDetails, PadMetadata, Revision, StoredCell } from '../pads/model.ts';
import type { IndexArchive } from '../search/archive.ts';
import type { Draft } from '../storage/draft.ts';
import type { PadStore } from '../storage/pad-store.ts';
import type { Tenant } from '../tenants.ts';

type PadRecord = RecordOf<'pads'>;

/** A commit takes whole pads, and no more once it has this many records or characters. */
const BATCH = { records: 1000, characters: 2 ** 21 };

interface Batch {
  namespaces: string[];
  pads: (Omit<Pad, 'cells'> & { cells: StoredCell[]; revisions: Revision[] })[];
  /** The record that starts the next batch. */
  next?: PadRecord;
}

/** Stores long texts and slices as they come, so that only what a commit holds is in memory. */
async function gather(
  first: PadRecord,
  rest: AsyncIterator<PadRecord, undefined>,
  store: PadStore,
  index: IndexArchive | undefined,
): Promise<Batch> {
  const batch: Batch = { namespaces: [], pads: [] };
  const size = { records: 0, characters: 0 };
  // Undefined while the records are those of a pad that an earlier attempt restored.
  let pad: Batch['pads'][number] | undefined;
  for (let record: PadRecord | undefined = first; record; record = (await rest.next()).value) {
    size.records++;
    if (record.type === 'namespace') {
      batch.namespaces.push(record.name);
    } else if (record.type === 'pad') {
      if (size.records > BATCH.records || size.characters > BATCH.characters)
        return { ...batch, next: record };
      const { head, details, readers = [] } = record;
      size.characters += JSON.stringify(details).length;
      pad = undefined;
      if (store.state.heads.has(head.uid)) continue;
      pad = { head, details: details as PadDetails, readers, cells: [], revisions: [] };
      batch.pads.push(pad);
      index?.forget(head.uid);
    } else if (pad && record.type === 'slice') {
      await index?.add(pad.head.uid, record);
    } else if (pad && record.type === 'metadata_revision') {
      const { type, metadata, ...revision } = record;
      size.characters += JSON.stringify(metadata).length;
      pad.revisions.push({ ...revision, metadata: metadata as PadMetadata });
    } else if (pad && 'cell' in record && record.type !== 'slice') {
      const { text, ...fields } = record.cell;
      const cell = { ...fields, content: await store.contentFor(text) };
      size.characters += text.length + JSON.stringify(fields).length;
      if (record.type === 'cell') pad.cells.push(cell);
      else {
        const { type, ...revision } = record;
        pad.revisions.push({ ...revision, cell });
      }
    }
  }
  return batch;
}

function apply(draft: Draft, { namespaces, pads }: Batch): void {
  for (const name of namespaces) draft.namespaces.set(name, name);
  for (const { revisions, ...pad } of pads) {
    const { uid, id, evictedAt } = pad.head;
    if (draft.heads.get(uid)) continue;
    if (evictedAt === undefined && draft.find(id)) {
      throw new ToolError('CONFLICT', `A pad ${quote(id)} was made since the restore began.`, {
        hint: 'The archive has one of that id. Copy what you need of the new one, and delete it.',
      });
    }
    draft.put(pad);
    for (const revision of revisions) draft.revisions.push({ uid, revision });
  }
}

export async function importPads(
  current: () => Promise<Tenant>,
  hasIndex: boolean,
  records: AsyncIterable<PadRecord, undefined>,
): Promise<void> {
  const rest = records[Symbol.asyncIterator]();
  let { value: next } = await rest.next();
  while (next) {
    const first = next;
    const tenant = await current();
    const { store } = tenant;
    const index = hasIndex ? (await tenant.index()).archive : undefined;
    next = await store.holding(async () => {
      const batch = await gather(first, rest, store, index);
      // Before the pads, so that no kill leaves one without its vectors.
      await index?.save();
      await store.transact((draft) => apply(draft, batch));
      return batch.next;
    });
    // Waiting for it keeps the journal's rows from piling up in memory.
    await store.upkeep.run('busy');
  }
}
