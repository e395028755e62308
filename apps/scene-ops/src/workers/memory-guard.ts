import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const MAX_GROWTH_BYTES = 1024 ** 3;

/** A thread of its own, since the main one may be inside native code. It is sent a ceiling, or 0 to rest. */
const WATCHER = `
let timer;
require('node:worker_threads').parentPort.on('message', (ceiling) => {
  clearInterval(timer);
  if (ceiling) timer = setInterval(() => process.memoryUsage.rss() > ceiling && process.kill(process.pid, 'SIGKILL'), 20);
});`;

let watcher: Worker | undefined;

/** Kills this process if the work takes too much memory. The heap's limit does not cover decoded images. */
export async function withinMemory<Result>(work: () => Promise<Result>): Promise<Result> {
  watcher ??= await startWatcher();
  watcher.postMessage(process.memoryUsage.rss() + MAX_GROWTH_BYTES);
  try {
    return await work();
  } finally {
    watcher.postMessage(0);
  }
}

async function startWatcher(): Promise<Worker> {
  const thread = new Worker(WATCHER, { eval: true });
  await once(thread, 'online');
  thread.unref();
  return thread;
}
