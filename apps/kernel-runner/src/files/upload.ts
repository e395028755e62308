import { type InputOf, quote, ToolError, type uploadFile } from '@scratchwork/contracts';
import { untilAborted } from '@scratchwork/service-kit';
import type { NotebookStore } from './notebook-store.ts';
import type { FileStore } from './store.ts';

const STALL_MS = 60_000;

async function* whileFlowing(body: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const chunks = body[Symbol.asyncIterator]();
  const stalled = new AbortController();
  const giveUp = (): void =>
    stalled.abort(
      new ToolError('VALIDATION_ERROR', `The upload sent nothing for ${STALL_MS / 1000} s, and was dropped.`),
    );
  const next = async (): Promise<IteratorResult<Buffer>> => {
    using _timer = setTimeout(giveUp, STALL_MS);
    return await untilAborted(chunks.next(), stalled.signal);
  };
  try {
    for (let chunk = await next(); !chunk.done; chunk = await next()) yield chunk.value;
  } finally {
    // Not awaited: after a stall it would wait for the read that never ended.
    chunks.return?.().catch(() => {});
  }
}

/** Writes a stream to a path. It takes the path's lock only once all is in, so a slow sender holds up no edit. */
export function receiveFile(
  { files, notebooks }: { files: FileStore; notebooks: NotebookStore },
  { path, size, overwrite }: InputOf<typeof uploadFile>,
  body: AsyncIterable<Buffer>,
): Promise<number> {
  const written = Promise.withResolvers<void>();
  async function* thenLock(): AsyncGenerator<Buffer> {
    yield* whileFlowing(body);
    await new Promise<void>((hasLock) => {
      void notebooks.locked(path, () => {
        hasLock();
        return written.promise;
      });
    });
    if (!overwrite && (await files.stat(path)))
      throw new ToolError('ALREADY_EXISTS', `${quote(path)} exists.`, {
        hint: 'Choose another path, or set overwrite.',
      });
  }
  // Uploads to one path still take turns, since the quota lets each count on the old file's room.
  return notebooks.locked(`${path}\0upload`, () =>
    files.write(path, thenLock(), size).finally(written.resolve),
  );
}
