import { ToolError } from '@scratchwork/contracts';
import type { Emit } from '@scratchwork/service-kit';
import type { FileRecord, Kept } from './entry-file.ts';
import type { Trash } from './trash.ts';

/** Sends an entry as part of a backup or a move, unless it has just been erased. */
export async function emitKept(trash: Trash, kept: Kept, emit: Emit<'notebooks'>): Promise<void> {
  let hasBegun = false;
  for await (const record of trash.content(kept)) {
    if (!hasBegun) await emit(kept);
    hasBegun = true;
    await emit(record);
  }
  if (hasBegun) await emit({ type: 'kept_end' });
}

/** The records of live files. Each entry for the trash goes to `take`, which need not read all of its content. */
export async function* withoutKept(
  records: AsyncIterable<FileRecord, undefined>,
  take: (kept: Kept, content: AsyncIterable<FileRecord>) => Promise<void>,
): AsyncGenerator<FileRecord, undefined> {
  const rest = records[Symbol.asyncIterator]();
  let isInside = false;
  async function* content(): AsyncGenerator<FileRecord> {
    while (isInside) {
      const { value } = await rest.next();
      if (!value) throw new ToolError('VALIDATION_ERROR', 'An entry of the trash is cut short.');
      if (value.type === 'kept_end') isInside = false;
      else yield value;
    }
  }
  for (let { value: record } = await rest.next(); record; { value: record } = await rest.next()) {
    if (record.type !== 'kept') {
      yield record;
      continue;
    }
    isInside = true;
    await take(record, content());
    for await (const _unread of content());
  }
}

/** The bytes of an entry that is one file. */
export async function* bytesOf(records: AsyncIterable<FileRecord>): AsyncGenerator<Buffer> {
  for await (const record of records) {
    if (record.type === 'end') return;
    if (record.type === 'data') yield Buffer.from(record.base64, 'base64');
  }
  throw new ToolError('NOT_FOUND', 'That version has just been erased.');
}
