import { ToolError } from '@scratchwork/contracts';
import { parseNotebook } from '@scratchwork/ipynb';
import { Tinypool } from 'tinypool';
import type { Excerpt, Wanted } from './excerpt.ts';
import type { Answer, Task } from './excerpt-worker.ts';

let pool: Tinypool | undefined;

/** As `excerptOf`, on another thread, so that other spaces' calls go on meanwhile. It takes the bytes over. */
export async function excerptApart(bytes: Buffer, label: string, wanted: Wanted): Promise<Excerpt> {
  pool ??= new Tinypool({
    filename: new URL('./excerpt-worker.ts', import.meta.url).href,
    minThreads: 0,
    // Each space uses only one thread at a time.
    maxThreads: 2,
    idleTimeout: 30_000,
    // A thread that dies rejects its own task, so the pool's error event needs no handling.
  }).on('error', () => {});
  const task: Task = { bytes, label, wanted };
  const answer: Answer = await pool.run(task, { transferList: [bytes.buffer as ArrayBuffer] });
  if ('error' in answer) throw new ToolError(answer.error.code, answer.error.message, answer.error);
  const { text, ...rest } = answer;
  return { ...rest, notebook: parseNotebook(text, label).notebook };
}
