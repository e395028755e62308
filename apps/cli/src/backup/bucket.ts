import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import type { RecordOf } from '@scratchwork/contracts';
import { readBucket } from '@scratchwork/scratch-store/bucket';
import { readRecords } from '@scratchwork/service-kit';
import type { RestoreSource } from './reader.ts';

async function* linesOf(records: AsyncIterable<RecordOf<'pads'>>): AsyncGenerator<Buffer> {
  for await (const record of records) yield Buffer.from(`${JSON.stringify(record)}\n`);
}

/** Reads a copy of a bucket of version 0.2.0, down to each record, and throws unless all of it is sound. */
export async function verifyBucket(folder: string): Promise<RestoreSource> {
  const { defaultOwner, owners } = await readBucket(folder);
  // The id follows from the pads, so that a restore can be finished from a copy in another place.
  const id = createHash('sha256');
  const parts: RestoreSource['parts'] = [];
  let pads = 0;
  for (const { owner, records } of owners.toSorted((a, b) => a.owner.localeCompare(b.owner))) {
    for await (const record of readRecords('pads', linesOf(records()))) {
      if (record.type !== 'pad') continue;
      const { uid, version, updatedAt } = record.head;
      id.update(JSON.stringify([owner, uid, version, updatedAt]));
      pads++;
    }
    parts.push({
      store: 'pads',
      owner,
      open: () => Readable.from(linesOf(records()), { objectMode: false }),
    });
  }
  const summary = `${pads} pad${pads === 1 ? '' : 's'}`;
  return { id: id.digest('hex'), defaultOwner, stores: ['pads'], parts, summary, warnings: [] };
}
