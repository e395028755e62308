import { Readable } from 'node:stream';
import { DEFAULT_TENANT, exportStore, importStore, type RecordOf } from '@scratchwork/contracts';
import { readRecords, tenantDigest } from '@scratchwork/service-kit';
import { sliceKey } from '../../../apps/scratch-store/src/search/documents.ts';
import {
  bytesOfPacked,
  packChunks,
  packedFrom,
  unpackChunks,
} from '../../../apps/scratch-store/src/search/vectors.ts';
import { note, randomFrom } from './notes.ts';
import { CALLER, startService } from './service.ts';

// Backup records are the way to a store's vectors, and the way to give it vectors that no model made.

type PadRecord = RecordOf<'pads'>;
type RecordOfType<Type> = Extract<PadRecord, { type: Type }>;

const OWNER = { owner: tenantDigest(DEFAULT_TENANT) };

export interface Contents {
  /** One for each chunk of each cell. */
  vectors: { padId: string; vector: Float32Array }[];
  samples: { [Type in 'pad' | 'cell' | 'slice']: RecordOfType<Type> };
}

export async function readContents(storageDir: string): Promise<Contents> {
  await using owner = new AsyncDisposableStack();
  const { client } = await startService(owner, 'scratch-store', { SCRATCHWORK_STORAGE_DIR: storageDir });
  const { body } = await client.transfer(exportStore('pads'), OWNER, CALLER);
  const contents = { vectors: [], samples: {} } as unknown as Contents;
  const padIds = new Map<number, string>();
  for await (const record of readRecords('pads', body)) {
    Object.assign(contents.samples, { [record.type]: record });
    const head = contents.samples.pad?.head;
    if (record.type === 'cell') padIds.set(sliceKey(head.uid, record.cell.id, record.cell.text), head.id);
    const padId = record.type === 'slice' && padIds.get(record.key);
    if (!padId) continue;
    for (const { vector } of unpackChunks(packedFrom(Buffer.from(record.vectors, 'base64'))))
      contents.vectors.push({ padId, vector });
  }
  return contents;
}

/** Each vector is a blend of two real ones, so they cluster as real ones do, and say nothing of their text. */
function* madeUpRecords(
  { vectors, samples }: Contents,
  padIds: string[],
  cellsPerPad: number,
): Generator<PadRecord> {
  const random = randomFrom(5);
  const draw = (): Float32Array => vectors[Math.floor(random() * vectors.length)]?.vector as Float32Array;
  const slices: { key: number; end: number }[] = [];
  for (const [pad, id] of padIds.entries()) {
    const uid = pad + 1;
    yield { ...samples.pad, head: { ...samples.pad.head, uid, id, title: `Log ${pad}` } };
    for (let position = 0; position < cellsPerPad; position++) {
      const [cellId, { text }] = [`cell-${position}`, note(pad * cellsPerPad + position)];
      slices.push({ key: sliceKey(uid, cellId, text), end: text.length });
      yield { type: 'cell', cell: { ...samples.cell.cell, id: cellId, position, text } };
    }
  }
  for (const { key, end } of slices) {
    const other = draw();
    const blend = draw().map((part, axis) => part + 0.4 * (other[axis] as number));
    const length = Math.hypot(...blend);
    const packed = packChunks([{ start: 0, end, vector: blend.map((part) => part / length) }]);
    yield { ...samples.slice, key, vectors: bytesOfPacked(packed).toString('base64') };
  }
}

export async function restoreMadeUp(
  storageDir: string,
  real: Contents,
  padIds: string[],
  cellsPerPad: number,
): Promise<void> {
  await using owner = new AsyncDisposableStack();
  const { client } = await startService(owner, 'scratch-store', { SCRATCHWORK_STORAGE_DIR: storageDir });
  const body = Readable.from(
    madeUpRecords(real, padIds, cellsPerPad).map((record) => `${JSON.stringify(record)}\n`),
  );
  (await client.transfer(importStore('pads'), OWNER, { ...CALLER, body })).body.resume();
}
