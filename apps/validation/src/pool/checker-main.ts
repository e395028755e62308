import { flushCompileCache } from 'node:module';
import { Worker } from 'node:worker_threads';
import { checkCell } from '../check-cell.ts';
import { isStackOverflow } from '../report.ts';
import type { Answer, Job } from './messages.ts';

// Kills this process when the service closes stdin. It runs on another thread, since a runaway check blocks the main
// one.
const WATCHDOG = `
  new (require('node:net').Socket)({ fd: 0, writable: false })
    .on('error', () => {})
    .on('close', () => process.kill(process.pid, 'SIGKILL'))
    .resume();
`;

/** Resolves once the answer has left, so that a crash or a hang on the next cell cannot lose it. */
function send(answer: Answer): Promise<unknown> {
  return new Promise((resolve) => process.send?.(answer, resolve));
}

async function run(job: Job): Promise<void> {
  if ('definitions' in job) {
    const { problemWith } = await import('../schemas/definition.ts');
    for (const schema of job.definitions) await send({ type: 'problem', problem: problemWith(schema) });
  } else {
    for (const cell of job.cells) await send({ type: 'verdict', result: await checkCell(cell, job.schemas) });
  }
  await send({ type: 'idle', residentBytes: process.memoryUsage.rss() });
  // This process is killed, and never reaches the exit at which Node would save what it has compiled.
  flushCompileCache();
}

function reportFault(error: unknown): void {
  // Only the name, since a parser's message may quote the cell.
  const name = error instanceof Error ? error.name : 'Error';
  // A WebAssembly parser that outgrows its own stack traps on a memory access.
  const overflowed = isStackOverflow(error) || /memory access out of bounds/.test(String(error));
  void send({ type: 'fault', name, overflowed });
}

new Worker(WATCHDOG, { eval: true });
process.on('message', (job: Job) => void run(job).catch(reportFault));
await send({ type: 'idle', residentBytes: process.memoryUsage.rss() });
