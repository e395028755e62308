import { createHash, type Hash, hash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { pipeline, type Readable, type Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { isJsonObject, type JsonObject, quote, type StoreName, ToolError } from '@scratchwork/contracts';
import { readRecords } from '@scratchwork/service-kit';
import { extract } from 'tar-stream';
import {
  CHECKSUMS,
  FORMAT,
  MANIFEST,
  type Manifest,
  nameOf,
  type PartId,
  partOfPiece,
  STORE_NAMES,
} from './format.ts';
import { Tally } from './tally.ts';

const TAR_HEADER_BYTES = 512;
const READ_BYTES = 2 ** 20;
const MAX_JSON_BYTES = 64 * 2 ** 20;

interface Range {
  start: number;
  size: number;
}

interface FoundPart extends PartId {
  pieces: Range[];
  checksum: Hash;
}

/** What a restore loads, once all of it has been checked. */
export interface RestoreSource {
  /** Differs between any two backups. */
  id: string;
  /** Who inherited the default tenant's data. Without one, auth had never been on. */
  defaultOwner: string | undefined;
  /** The stores that it fills, which must be empty. */
  stores: readonly StoreName[];
  parts: (PartId & { open: () => Readable })[];
  /** For the operator: what it holds, and what it lacks. */
  summary: string;
  warnings: readonly string[];
}

function refusal(message: string, hint = 'Nothing was changed. Use another copy or backup.'): ToolError {
  return new ToolError('VALIDATION_ERROR', message, { hint });
}

const notAnArchive = (): ToolError =>
  refusal('This is not a Scratchwork backup.', 'Give the file as scratchwork backup wrote it, uncompressed.');
const damaged = (what: string): ToolError => refusal(`The archive is damaged: ${what}.`);
const truncated = (): ToolError => refusal('The archive is cut short.');

async function* readRanges(file: FileHandle, ranges: readonly Range[]): AsyncGenerator<Buffer> {
  for (const { start, size } of ranges) {
    for (let done = 0; done < size; ) {
      const chunk = Buffer.allocUnsafe(Math.min(READ_BYTES, size - done));
      const { bytesRead } = await file.read(chunk, 0, chunk.length, start + done);
      if (bytesRead === 0) throw truncated();
      done += bytesRead;
      yield chunk.subarray(0, bytesRead);
    }
  }
}

function parseJson(name: string, bytes: Buffer): JsonObject {
  try {
    const value: unknown = JSON.parse(bytes.toString());
    if (isJsonObject(value)) return value;
  } catch {
    // Refused below.
  }
  throw damaged(`${name} is not a JSON object`);
}

function parseManifest(bytes: Buffer): Manifest {
  const manifest = parseJson(MANIFEST, bytes);
  const { format, heir: defaultOwner = '' } = manifest;
  if (typeof format === 'number' && format > FORMAT)
    throw refusal(
      `The archive has format ${format}; this version reads up to ${FORMAT}.`,
      'Upgrade Scratchwork.',
    );
  if ((format !== 1 && format !== FORMAT) || typeof defaultOwner !== 'string') throw notAnArchive();
  return manifest as unknown as Manifest;
}

/** Finds the pieces and compares the checksums. Nothing is ever unpacked under a name from the archive. */
async function scan(file: FileHandle): Promise<{ id: string; manifest: Manifest; parts: FoundPart[] }> {
  const tar = extract();
  const whole = { start: 0, size: (await file.stat()).size };
  pipeline(readRanges(file, [whole]), tar as unknown as Writable, () => {});
  const parts = new Map<string, FoundPart>();
  let first: { bytes: Buffer; manifest: Manifest } | undefined;
  let last: Buffer | undefined;
  try {
    for await (const entry of tar) {
      const { name, size, type } = entry.header;
      const content = entry as AsyncIterable<Buffer>;
      const isJson = type === 'file' && size <= MAX_JSON_BYTES;
      const id = type === 'file' && !last ? partOfPiece(name) : undefined;
      if (!first) {
        if (name !== MANIFEST || !isJson) throw notAnArchive();
        const bytes = await buffer(content);
        first = { bytes, manifest: parseManifest(bytes) };
      } else if (id) {
        const part = parts.get(nameOf(id)) ?? { ...id, pieces: [], checksum: createHash('sha256') };
        parts.set(nameOf(id), part);
        part.pieces.push({ start: entry.offset + TAR_HEADER_BYTES, size });
        for await (const chunk of content) part.checksum.update(chunk);
      } else if (name === CHECKSUMS && isJson && !last) {
        last = await buffer(content);
      } else {
        throw refusal(`The archive holds ${quote(name)}, which is no part of a backup.`);
      }
    }
  } catch (error) {
    if (error instanceof ToolError || (error as NodeJS.ErrnoException).syscall) throw error;
    if (!first) throw notAnArchive();
    throw /end of data/.test(String(error)) ? truncated() : damaged("an entry's header cannot be read");
  }
  if (!first) throw notAnArchive();
  if (!last) throw truncated();
  const expected = parseJson(CHECKSUMS, last);
  const actual = new Map(parts.entries().map(([name, { checksum }]) => [name, checksum.digest('hex')]));
  actual.set(MANIFEST, hash('sha256', first.bytes));
  for (const name of [...Object.keys(expected), ...actual.keys()]) {
    if (actual.get(name) !== expected[name]) throw damaged(`${quote(name)} does not match its checksum`);
  }
  return { id: hash('sha256', last), manifest: first.manifest, parts: [...parts.values()] };
}

/** Reads the whole archive, down to each record, and throws unless all of it is sound. */
export async function verifyArchive(file: FileHandle): Promise<RestoreSource> {
  const { id, manifest, parts: found } = await scan(file);
  const parts: RestoreSource['parts'] = [];
  const tally = new Tally();
  for (const { store, owner, pieces } of found) {
    const open = (): Readable => pipeline(readRanges(file, pieces), createGunzip(), () => {});
    try {
      for await (const record of readRecords(store, open())) tally.add({ store, owner }, record);
    } catch (error) {
      const problem = (error as Error).message.replace(/\.$/, '');
      throw refusal(`The archive's ${nameOf({ store, owner })} cannot be restored. ${problem}.`);
    }
    parts.push({ store, owner, open });
  }
  const summary = `${tally.summary}, as of ${manifest.createdAt}`;
  return { id, defaultOwner: manifest.heir, stores: STORE_NAMES, parts, summary, warnings: tally.warnings };
}
