import { createHash, hash } from 'node:crypto';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { type Pack, pack } from 'tar-stream';
import { CHECKSUMS, MANIFEST, type Manifest, nameOf, type PartId, pieceName } from './format.ts';

const PIECE_BYTES = 4 * 2 ** 20;

export interface Part extends PartId {
  lines: AsyncIterable<string>;
}

function addEntry(tar: Pack, name: string, content: Buffer): Promise<void> {
  return new Promise((resolve, reject) => {
    tar
      .entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()))
      .on('error', reject);
  });
}

/** Resolves to the checksum of its pieces together. */
async function addPart(tar: Pack, part: Part): Promise<string> {
  const checksum = createHash('sha256');
  await pipeline(part.lines, createGzip({ level: 3 }), async (compressed: AsyncIterable<Buffer>) => {
    const held: Buffer[] = [];
    let [bytes, pieces] = [0, 0];
    const flush = (): Promise<void> =>
      addEntry(tar, pieceName(part, pieces++), Buffer.concat(held.splice(0)));
    for await (const chunk of compressed) {
      checksum.update(chunk);
      held.push(chunk);
      bytes += chunk.length;
      if (bytes >= (pieces + 1) * PIECE_BYTES) await flush();
    }
    if (held.length > 0) await flush();
  });
  return checksum.digest('hex');
}

/** If `parts` throws, the checksums are never written, and so no restore takes what was. */
export async function writeArchive(
  output: Writable,
  manifest: Manifest,
  parts: AsyncIterable<Part>,
): Promise<void> {
  const tar = pack();
  const fill = async (): Promise<void> => {
    const encode = (value: object): Buffer => Buffer.from(`${JSON.stringify(value, undefined, 2)}\n`);
    const checksums = { [MANIFEST]: hash('sha256', encode(manifest)) };
    await addEntry(tar, MANIFEST, encode(manifest));
    for await (const part of parts) checksums[nameOf(part)] = await addPart(tar, part);
    await addEntry(tar, CHECKSUMS, encode(checksums));
    tar.finalize();
  };
  await Promise.all([pipeline(tar as AsyncIterable<Buffer>, output), fill()]);
}
