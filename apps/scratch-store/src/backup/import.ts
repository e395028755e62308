import { quote, ToolError } from '@scratchwork/contracts';
import type { Pad, PadDetails, PadMetadata, Revision, StoredCell } from '../pads/model.ts';
import { isLive } from '../pads/states.ts';
import { packedFrom, unpackChunks } from '../search/vectors.ts';
import type { Space } from '../space.ts';
import type { Transaction } from '../store/pad-store.ts';
import type { SliceVectors } from '../store/search-index.ts';
import { type PadRecord, SLICE_FORMAT } from './export.ts';

/** A commit holds only whole pads, and takes no further pad once it has this many records or characters. */
const BATCH = { records: 1000, characters: 2 ** 21 };

interface Batch {
  namespaces: string[];
  pads: (Omit<Pad, 'cells'> & { cells: StoredCell[]; revisions: Revision[] })[];
  /** The uids of this batch's pads, including those that an earlier attempt already committed. */
  uids: number[];
  vectors: SliceVectors[];
  /** The record that starts the next batch. */
  next?: PadRecord;
}

/** Reads the next batch. Long texts are stored as they arrive, so that only one commit's records are in memory. */
export async function gather(
  first: PadRecord,
  rest: AsyncIterator<PadRecord, undefined>,
  { store, texts }: Space,
): Promise<Batch> {
  const batch: Batch = { namespaces: [], pads: [], uids: [], vectors: [] };
  const size = { records: 0, characters: 0 };
  // Undefined while the records are those of a pad that an earlier attempt restored.
  let pad: Batch['pads'][number] | undefined;
  for (let record: PadRecord | undefined = first; record; record = (await rest.next()).value) {
    const isFull = size.records++ > BATCH.records || size.characters > BATCH.characters;
    if (isFull && (record.type === 'pad' || record.type === 'slice')) return { ...batch, next: record };
    if (record.type === 'namespace') {
      batch.namespaces.push(record.name);
    } else if (record.type === 'slice') {
      const { format, key, model, dimensions, vectors } = record;
      if (format === SLICE_FORMAT)
        batch.vectors.push({
          key,
          model,
          chunks: unpackChunks(packedFrom(Buffer.from(vectors, 'base64')), dimensions),
        });
    } else if (record.type === 'pad') {
      const { head, details, readers = [] } = record;
      size.characters += JSON.stringify(details).length;
      batch.uids.push(head.uid);
      pad = undefined;
      if (await store.count({ state: 'any', uids: [head.uid] })) continue;
      pad = { head, details: details as PadDetails, readers, cells: [], revisions: [] };
      batch.pads.push(pad);
    } else if (pad && record.type === 'metadata_revision') {
      const { type, metadata, ...revision } = record;
      size.characters += JSON.stringify(metadata).length;
      pad.revisions.push({ ...revision, metadata: metadata as PadMetadata });
    } else if (pad && 'cell' in record) {
      const { text, ...fields } = record.cell;
      const cell = { ...fields, content: await texts.put(text) };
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

async function apply(transaction: Transaction, { namespaces, pads }: Batch): Promise<void> {
  for (const name of namespaces) await transaction.addNamespace(name);
  for (const { revisions, ...pad } of pads) {
    const { uid, id } = pad.head;
    if (await transaction.count({ state: 'any', uids: [uid] })) continue;
    if (isLive(pad.head) && (await transaction.count({ state: 'live', id }))) {
      throw new ToolError('CONFLICT', `A pad ${quote(id)} was made since the restore began.`, {
        hint: 'The archive has one of that id. Copy what you need of the new one, and delete it.',
      });
    }
    await transaction.put(pad, revisions);
  }
}

/** Adds the pads and vectors that the space lacks, and replaces nothing, so that it can be run again after a kill. */
export async function importSpace(space: Space, records: AsyncIterable<PadRecord, undefined>): Promise<void> {
  const { store } = space;
  const search = space.isIndexed ? await space.search() : undefined;
  using _pause = search?.indexer.pauseEmbedding();
  const rest = records[Symbol.asyncIterator]();
  let { value: next } = await rest.next();
  while (next) {
    const first = next;
    next = await store.run('write', async () => {
      const batch = await gather(first, rest, space);
      await store.transact({ space: true }, (transaction) => apply(transaction, batch));
      if (search) await Promise.all(batch.uids.map((uid) => search.indexer.catchUp(uid)));
      if (batch.vectors.length > 0) await search?.index.restoreVectors(batch.vectors);
      return batch.next;
    });
    // Waiting for it keeps the journal's rows from piling up in memory.
    await store.tidy('busy');
  }
  await search?.index.tidy(true);
}
