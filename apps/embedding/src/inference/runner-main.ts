import { yieldProcessor } from './priority.ts';
import type { RunnerOptions, RunnerReply } from './runner.ts';
import { type Infer, openSession } from './session.ts';

const options = JSON.parse(process.argv[2] ?? '') as RunnerOptions;
let session: Promise<Infer> | undefined;

async function answer(rows: number[][]): Promise<RunnerReply> {
  try {
    // An idle process would never collect the copies of the weights that loading leaves behind.
    session ??= openSession(options).finally(() => setImmediate(() => globalThis.gc?.()));
    return { vectors: await (await session)(rows) };
  } catch (error) {
    return { failure: String(error) };
  }
}

if (options.isBackground) yieldProcessor();
// Ctrl-C reaches the whole process group, but running calls may finish. The service ends its runners.
process.on('SIGINT', () => undefined);
process.on('disconnect', () => process.exit(0));
process.on('message', (rows: number[][]) => {
  void answer(rows).then((reply) => process.connected && process.send?.(reply));
});
