import { badArgument } from '@scratchwork/contracts';
import { type CallContext, Turns } from '@scratchwork/service-kit';
import { Tinypool } from 'tinypool';
import type { Matches, Task } from './match-worker.ts';

const THREADS = 4;
/** For about a megabyte of text, which a usual pattern takes some tens of milliseconds to search. */
const TASK_MS = 15_000;

const turns = new Turns(THREADS, 1);
let pool: Tinypool | undefined;

/**
 * Matches on another thread, of which a tenant uses one at a time. RE2 takes linear time, but with a large pattern
 * and a long line that can still be minutes, and only a thread can be stopped midway.
 */
export async function matchApart(task: Task, { tenant, signal }: CallContext): Promise<Matches> {
  pool ??= new Tinypool({
    filename: new URL('./match-worker.ts', import.meta.url).href,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 30_000,
    // A thread that dies rejects its own task, so the pool's error event needs no handling.
  }).on('error', () => {});
  using _turn = await turns.take(tenant, signal);
  const late = new AbortController();
  using _timer = setTimeout(() => late.abort(), TASK_MS);
  const answer: Matches | string = await pool
    .run(task, { signal: AbortSignal.any([signal, late.signal]) })
    .catch((error: unknown) => {
      signal.throwIfAborted();
      if (!late.signal.aborted) throw error;
      throw badArgument(['query'], 'the pattern takes too long on these pads.', {
        code: 'VALIDATION_TIMEOUT',
        hint: 'Use smaller repeat counts, or put some plain text in the pattern.',
      });
    });
  if (typeof answer !== 'string') return answer;
  throw badArgument(['query'], answer, {
    hint: 'Patterns have the syntax of RE2. To find the text as it is written, use mode "exact".',
  });
}
