import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  badArgument,
  deleteDataFile,
  downloadFile,
  type InputOf,
  isImagePath,
  listDataFiles,
  MAX_SYNCED_BYTES,
  type OutputOf,
  type SYNC,
  syncFailureOf,
  ToolError,
  uploadFile,
} from '@scratchwork/contracts';
import pLimit from 'p-limit';
import type { ComposedCall } from '../mcp/composed.ts';

type Call = Pick<ComposedCall, 'services' | 'options'>;
type Input<Name extends keyof typeof SYNC> = InputOf<(typeof SYNC)[Name]['operation']>;
type Output<Name extends keyof typeof SYNC> = Promise<OutputOf<(typeof SYNC)[Name]['operation']>>;

const AT_ONCE = 4;

const stampOf = ({ size, modified }: { size: number; modified?: string }): string => `${size} ${modified}`;

function assertImage(path: string): void {
  if (!isImagePath(path)) throw badArgument(['path'], 'is not that of an image.', { code: 'INVALID_PATH' });
}

export async function listImages(_input: unknown, { services, options }: Call): Output<'listImages'> {
  const images = [];
  let cursor: string | undefined;
  do {
    const { files, next_cursor } = await services.call(listDataFiles, { recursive: true, cursor }, options);
    for (const { path, type, size, modified } of files)
      if (type === 'file' && isImagePath(path))
        images.push({ path, size, stamp: stampOf({ size, modified }) });
    cursor = next_cursor;
  } while (cursor !== undefined);
  return { images };
}

export async function readImages(
  { paths }: Input<'readImages'>,
  { services, options }: Call,
): Output<'readImages'> {
  let room = MAX_SYNCED_BYTES;
  const read = async (path: string): Promise<{ base64: string; revision: string }> => {
    assertImage(path);
    const { result, body } = await services.transfer(downloadFile, { path }, options);
    if (result.size > room) {
      body.destroy();
      throw new ToolError(
        'CAPACITY_LIMIT_REACHED',
        `A sync carries images of up to ${MAX_SYNCED_BYTES} bytes.`,
      );
    }
    room -= result.size;
    return { base64: (await buffer(body)).toString('base64'), revision: result.revision };
  };
  return { results: await pLimit(AT_ONCE).map(paths, (path) => read(path).catch(syncFailureOf)) };
}

export async function writeImages(
  { writes }: Input<'writeImages'>,
  { services, options }: Call,
): Output<'writeImages'> {
  const write = async ({
    path,
    revision,
    base64,
  }: (typeof writes)[number]): Promise<{ revision?: string; stamp?: string }> => {
    assertImage(path);
    if (base64 === undefined) {
      await services.call(deleteDataFile, { path, expected_revision: revision }, options);
      return {};
    }
    const bytes = Buffer.from(base64, 'base64');
    const input = {
      path,
      size: bytes.length,
      overwrite: revision !== undefined,
      expected_revision: revision,
    };
    const { result, body } = await services.transfer(uploadFile, input, {
      ...options,
      body: Readable.from(bytes),
    });
    body.resume();
    return { revision: result.revision, stamp: stampOf(result) };
  };
  return { results: await pLimit(AT_ONCE).map(writes, (each) => write(each).catch(syncFailureOf)) };
}
