import { isUtf8 } from 'node:buffer';
import {
  type Author,
  authorOf,
  badArgument,
  deleteDataFile,
  downloadFile,
  firstPage,
  type InputOf,
  listDataFiles,
  type OutputOf,
  quote,
  readDataFile,
  uploadFile,
  writeDataFile,
} from '@scratchwork/contracts';
import { type Handler, implementTransfer, type Transfer } from '@scratchwork/service-kit';
import { listPage } from '../files/listing.ts';
import { filePath } from '../files/paths.ts';
import { readWholeCharacters } from '../files/utf8.ts';
import { readVersion } from '../files/version.ts';
import { REPLY_CHARACTERS } from '../outputs/view.ts';
import type { Space } from '../space.ts';
import type { Spaces } from '../spaces.ts';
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

async function read(
  input: InputOf<typeof readDataFile>,
  { files, authorship }: Space,
  reader: Author,
  maxChars: number | undefined,
): Promise<OutputOf<typeof readDataFile>> {
  const { encoding, offset = 0, limit } = input;
  const path = filePath(input.path);
  const reading = authorship.beginRead(path, reader);
  await using file = await files.open(path);
  const { size } = file;
  const length = pageSize(limit);
  const { bytes, end } =
    encoding === 'utf8'
      ? await readWholeCharacters(file, offset, length)
      : { bytes: await file.read(offset, length), end: offset + length };
  if (encoding === 'utf8' && !isUtf8(bytes)) {
    throw badArgument(['encoding'], `${quote(path)} is not UTF-8 text.`, {
      hint: 'It is binary, or in another encoding, such as the Windows-1252 or UTF-16 that Excel saves. Open it in a kernel with that encoding, or read it as base64.',
    });
  }
  const whole = {
    path,
    content: bytes.toString(encoding),
    encoding,
    size,
    // Only with the first page, since it may take reading the whole file.
    revision: offset === 0 ? (await readVersion(path, file)).revision : undefined,
    ...authorship.byline(path, file),
    next_offset: end < size ? end : undefined,
  };
  const page = firstPage(readDataFile, input, whole, maxChars);
  await reading.sawBytes({ start: offset, end: page.next_offset ?? end, size });
  return page;
}

export function dataFileHandlers(implement: Implement): Handler[] {
  return [
    implement(listDataFiles, async (query, { files, authorship }, _waiting, _reader, maxChars) => {
      const { entries, next_cursor } = await listPage(files, query, {
        isWanted: () => true,
        show: (entry) => ({ ...entry, ...authorship.byline(entry.path, entry) }),
        maxChars,
      });
      return { files: entries, next_cursor };
    }),

    implement(readDataFile, (input, space, _waiting, reader, maxChars) =>
      read(input, space, reader, maxChars),
    ),

    implement(writeDataFile, async (input, { data }, _waiting, author) => {
      const path = filePath(input.path);
      const bytes = decode(input.content, input.encoding);
      const writer = { author, expectedRevision: input.expected_revision };
      return {
        path,
        ...(await (input.append ? data.append(path, bytes, writer) : data.write(path, bytes, writer))),
      };
    }),

    implement(deleteDataFile, async (input, space, _waiting, author) => {
      const path = filePath(input.path);
      await space.items.delete(path, input, { author, expectedRevision: input.expected_revision });
      return { path, deleted: true };
    }),
  ];
}

export function fileTransfers(spaces: Spaces): Transfer[] {
  return [
    implementTransfer(downloadFile, async (input, caller) => {
      const path = filePath(input.path);
      const { files, authorship } = await spaces.of(caller);
      const reading = authorship.beginRead(path, authorOf(caller));
      await using opening = new AsyncDisposableStack();
      const file = opening.use(await files.open(path));
      const { size, revision } = await readVersion(path, file);
      opening.move();
      const sawAll = (): void => void reading.sawBytes({ start: 0, end: size, size }).catch(() => {});
      return { result: { path, size, revision }, body: file.stream().once('end', sawAll) };
    }),

    implementTransfer(uploadFile, async ({ size, overwrite, ...input }, caller, body) => {
      const path = filePath(input.path);
      const { data, files } = await spaces.of(caller);
      const writer = { author: authorOf(caller), expectedRevision: input.expected_revision };
      const written = await data.upload(path, { body, size, overwrite }, writer);
      return { result: { path, ...written, modified: (await files.stat(path))?.modified } };
    }),
  ];
}
