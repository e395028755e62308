import { randomBytes } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startStack } from '@scratchwork/testing';
import { type Call, sdkClient } from '../harness/clients.ts';
import { SEARCH_OFF } from '../harness/pads.ts';
import type { Run, Suite } from '../harness/suite.ts';
import { judged, type Row, shown } from '../harness/table.ts';
import { percentile, time } from '../harness/timing.ts';

const CALL_EVERY_MS = 25;

/** 53 MB, half of it plots and half lines of a log. */
function largeNotebook(): string {
  const outputs = [
    {
      output_type: 'display_data',
      metadata: {},
      data: { 'image/png': `iVBORw0KGg${randomBytes(99_000).toString('base64')}` },
    },
    {
      output_type: 'stream',
      name: 'stdout',
      text: Array.from({ length: 3250 }, (_, step) => `step ${step + 1000} has a loss of 0.25\n`),
    },
  ];
  const cell = { cell_type: 'code', metadata: {}, execution_count: 1, source: 'train()', outputs };
  const cells = Array.from({ length: 200 }, (_, index) => ({ ...cell, id: `cell-${index}` }));
  return JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata: {}, cells }, null, 1);
}

/** Calls go out by the clock, so a stall delays many of them, as it would with many callers. */
async function neighboursP95(call: Call, work: Promise<unknown>): Promise<number> {
  const samples: Promise<number>[] = [];
  const ended = work.then(() => true);
  do samples.push(time(() => call('read_data_file', { path: 'small.txt' })));
  while (!(await Promise.race([ended, sleep(CALL_EVERY_MS, false)])));
  return percentile(await Promise.all(samples), 95);
}

async function* measureNeighbour(run: Run, own: Call, neighbour: Call): AsyncIterable<Row> {
  const path = 'large.ipynb';
  const content = 'small';
  await neighbour('write_data_file', { path: 'small.txt', content });
  await neighboursP95(neighbour, sleep(3000));
  const idle = await neighboursP95(neighbour, sleep(5000));
  const reads = Array.from({ length: run.scaled(30, 3) }, () => own('read_notebook', { path }));
  const edit = async (): Promise<void> => {
    for (let count = 0; count < 3; count++)
      await own('update_notebook', { path, operations: [{ op: 'insert', source: String(count) }] });
  };
  const beside = (what: string, p95: number): Row =>
    judged(
      `A neighbour's p95 beside ${what} of a 53 MB notebook, over idle`,
      p95 / idle,
      ['≤', 5, '×'],
      `${shown(p95)} against ${shown(idle, ' ms')}`,
    );
  yield beside(`${reads.length} reads`, await neighboursP95(neighbour, Promise.all(reads)));
  yield beside('edits', await neighboursP95(neighbour, edit()));
}

async function timePaging(call: Call, folder: string, count: number): Promise<number> {
  const directory = String(count);
  await mkdir(join(folder, directory));
  for (let n = 0; n < count; n++) await writeFile(join(folder, directory, `${n}.txt`), '');
  return time(async () => {
    let [cursor, listed] = [undefined as string | undefined, 0];
    do {
      const reply = await call('list_data_files', { directory, ...(cursor && { cursor }) });
      const { files, next_cursor } = JSON.parse(reply) as { files: unknown[]; next_cursor?: string };
      [cursor, listed] = [next_cursor, listed + files.length];
    } while (cursor);
    if (listed !== count) throw new Error(`${listed} of ${count} files were listed.`);
  });
}

export const largeFiles: Suite = {
  name: 'large-files',
  about: "What one tenant's large notebook costs another, and paging a large folder.",
  async *measure(run) {
    const folder = await run.folder();
    await writeFile(join(folder, 'large.ipynb'), largeNotebook());
    const tenants = ['ann', 'bob'];
    const flags = [
      ...SEARCH_OFF,
      '--notebook-dir',
      folder,
      '--kernel-sandbox',
      'none',
      '--rate-limit',
      '0',
      ...tenants.flatMap((name) => ['--auth-token', `${name}:token-of-${name}`]),
    ];
    const stack = await startStack({ flags });
    run.defer(() => stack.stop());
    const [own, neighbour] = [await sdkClient(stack, 'token-of-ann'), await sdkClient(stack, 'token-of-bob')];
    yield* measureNeighbour(run, own, neighbour);
    const count = run.scaled(2000, 300);
    const [few, many] = [await timePaging(own, folder, count), await timePaging(own, folder, 10 * count)];
    yield judged(
      `Paging ${shown(10 * count)} files, over a tenth as many`,
      many / few,
      ['≤', 12, '×'],
      `${shown(many)} against ${shown(few, ' ms')}`,
    );
  },
};
