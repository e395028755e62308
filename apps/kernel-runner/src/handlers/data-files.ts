import { isUtf8 } from 'node:buffer';
import {
  badArgument,
  deleteDataFile,
  downloadFile,
  listDataFiles,
  quote,
  readDataFile,
  uploadFile,
  writeDataFile,
} from '@scratchwork/contracts';
import { type Handler, implementTransfer, type Transfer } from '@scratchwork/service-kit';
import { listPage } from '../files/listing.ts';
import { filePath } from '../files/paths.ts';
import { receiveFile } from '../files/upload.ts';
import { readWholeCharacters } from '../files/utf8.ts';
import { REPLY_CHARACTERS } from '../outputs/view.ts';
import type { Tenants } from '../tenants.ts';
import type { Implement } from './scope.ts';

const MAX_PAGE_BYTES = 4_000_000;

/** The bytes that one read returns. */
export function pageSize(limit: number | undefined): number {
  return Math.min(limit ?? REPLY_CHARACTERS, MAX_PAGE_BYTES);
}

function decode(content: string, encoding: 'utf8' | 'base64'): Buffer {
  if (encoding === 'utf8') {
    if (content.isWellFormed()) return Buffer.from(content);
    throw badArgument(['content'], 'holds half of a surrogate pair, which UTF-8 cannot store.');
  }
  // Node would skip whatever is not base64, and store the rest.
  const digits = content.replace(/\s+/g, '').replace(/={1,2}$/, '');
  if (digits.length % 4 === 1 || /[^\w+/-]/.test(digits)) throw badArgument(['content'], 'not valid base64.');
  return Buffer.from(digits, 'base64');
}

export function dataFileHandlers(implement: Implement): Handler[] {
  return [
    implement(listDataFiles, async (query, { files }) => {
      const { entries, next_cursor } = await listPage(files, query, () => true);
      return { files: entries, next_cursor };
    }),

    implement(readDataFile, async ({ encoding, offset = 0, limit, ...input }, { files }) => {
      const path = filePath(input.path);
      await using file = await files.open(path);
      const { size } = file;
      const length = pageSize(limit);
      const { bytes, end } =
        encoding === 'utf8'
          ? await readWholeCharacters(file, offset, length)
          : { bytes: await file.read(offset, length), end: offset + length };
      if (encoding === 'utf8' && !isUtf8(bytes)) {
        throw badArgument(['encoding'], `${quote(path)} is not UTF-8 text.`, {
          hint: 'Read it as base64, or open it in a kernel.',
        });
      }
      return {
        path,
        content: bytes.toString(encoding),
        encoding,
        size,
        next_offset: end < size ? end : undefined,
      };
    }),

    implement(writeDataFile, async ({ content, encoding, append, ...input }, { files, notebooks }) => {
      const path = filePath(input.path);
      const bytes = decode(content, encoding);
      return {
        path,
        size: await notebooks.locked(path, () =>
          append ? files.append(path, bytes) : files.write(path, bytes, bytes.length),
        ),
      };
    }),

    implement(deleteDataFile, async ({ recursive = false, ...input }, tenant) => {
      const path = filePath(input.path);
      await tenant.remove(path, recursive);
      return { path, deleted: true };
    }),
  ];
}

export function fileTransfers(tenants: Tenants): Transfer[] {
  return [
    implementTransfer(downloadFile, async (input, caller) => {
      const path = filePath(input.path);
      const file = await (await tenants.of(caller)).files.open(path);
      return { result: { path, size: file.size }, body: file.stream() };
    }),

    implementTransfer(uploadFile, async (input, caller, body) => {
      const path = filePath(input.path);
      return {
        result: { path, size: await receiveFile(await tenants.of(caller), { ...input, path }, body) },
      };
    }),
  ];
}
