import type { FileHandle } from 'node:fs/promises';
import { RECORDS, type RecordOf } from '@scratchwork/contracts';

// An entry of the trash is one file of backup records, the first of which is its `kept` record. Each is stored as
// a byte for its form, four bytes for its length, and then its JSON or, for `data`, the plain bytes.

export type FileRecord = RecordOf<'notebooks'>;
export type Kept = Extract<FileRecord, { type: 'kept' }>;

const [JSON_FORM, BYTES_FORM] = [0, 1];
const PREFIX_BYTES = 5;

export function encodeRecord(record: FileRecord): Buffer {
  const isData = record.type === 'data';
  const body = isData ? Buffer.from(record.base64, 'base64') : Buffer.from(JSON.stringify(record));
  const prefix = Buffer.alloc(PREFIX_BYTES, isData ? BYTES_FORM : JSON_FORM);
  prefix.writeUInt32BE(body.length, 1);
  return Buffer.concat([prefix, body]);
}

async function readExactly(handle: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position);
  if (bytesRead < length) throw new Error('An entry of the trash is cut short.');
  return buffer;
}

export async function* decodeRecords(
  handle: FileHandle,
  withData: boolean,
): AsyncGenerator<FileRecord, undefined> {
  const { size } = await handle.stat();
  for (let position = 0; position < size; ) {
    const prefix = await readExactly(handle, position, PREFIX_BYTES);
    const [start, length] = [position + PREFIX_BYTES, prefix.readUInt32BE(1)];
    position = start + length;
    if (position > size) throw new Error('An entry of the trash is cut short.');
    if (prefix[0] === JSON_FORM)
      yield RECORDS.notebooks.parse(JSON.parse((await readExactly(handle, start, length)).toString()));
    else if (withData)
      yield { type: 'data', base64: (await readExactly(handle, start, length)).toString('base64') };
  }
}
