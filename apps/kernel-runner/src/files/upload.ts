import { ToolError } from '@scratchwork/contracts';
import { untilAborted } from '@scratchwork/service-kit';

const STALL_MS = 60_000;

/** An upload's body, which fails once its sender has stalled. */
export async function* whileFlowing(body: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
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
