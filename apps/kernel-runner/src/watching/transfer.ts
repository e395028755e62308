import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { authorOf, watchNotebook } from '@scratchwork/contracts';
import { implementTransfer, type Transfer } from '@scratchwork/service-kit';
import { notebookPath } from '../files/paths.ts';
import type { Spaces } from '../spaces.ts';
import { NotebookWatcher } from './watcher.ts';

/** The interval of polling. A kernel or an editor can change the file without telling us. */
const PAUSE_MS = { least: 150, most: 5000 };
/** A large notebook or a remote folder is looked at less often, so that a reader takes a small share of our time. */
const PAUSE_PER_WORK = 5;
const KEEP_ALIVE_MS = 15_000;

/** A slow reader gets fewer events, each with all that has changed. */
async function pump(watcher: NotebookWatcher, body: PassThrough, signal: AbortSignal): Promise<never> {
  for (let spokeAt = performance.now(); ; ) {
    const started = performance.now();
    const event = await watcher.next();
    const pause = Math.min(PAUSE_MS.most, (performance.now() - started) * PAUSE_PER_WORK);
    if (event || started - spokeAt > KEEP_ALIVE_MS) {
      spokeAt = started;
      if (!body.write(event ? `data: ${JSON.stringify(event)}\n\n` : ':\n\n'))
        await once(body, 'drain', { signal });
    }
    await sleep(Math.max(PAUSE_MS.least, pause), undefined, { signal, ref: false });
  }
}

export function watchTransfer(spaces: Spaces): Transfer {
  return implementTransfer(watchNotebook, async ({ path, revision }, caller) => {
    const watcher = new NotebookWatcher(
      await spaces.of(caller),
      notebookPath(path),
      authorOf(caller),
      revision,
    );
    const closing = new AbortController();
    const body = new PassThrough().once('close', () => closing.abort());
    // The reader connects again if the stream ends.
    pump(watcher, body, closing.signal).catch(() => body.destroy());
    return { result: {}, body };
  });
}
