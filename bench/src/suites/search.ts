import { setTimeout as sleep } from 'node:timers/promises';
import { sdkClient } from '../harness/clients.ts';
import type { Engine } from '../harness/engines.ts';
import { note, randomFrom } from '../harness/notes.ts';
import { cellOf, hybridSearch } from '../harness/pads.ts';
import { peakBytes } from '../harness/processes.ts';
import { padId, startSeeded } from '../harness/seeded-store.ts';
import type { Run, Suite } from '../harness/suite.ts';
import { judged, type Row, shown } from '../harness/table.ts';
import { interleave, median, percentile, time } from '../harness/timing.ts';

const WRITES_PER_SECOND = 20;
/** Long enough for LanceDB to take new rows into its indexes along the way. */
const BUSY_MS = 150_000;

type Targets = Record<Engine, { ms?: number; megabytes: number }>;

async function* measureAt(run: Run, size: number, targets: Targets): AsyncGenerator<Row> {
  const { stack, call, cells, pads } = await startSeeded(run, run.scaled(size));
  const { ms, megabytes } = targets[run.engine];
  const random = randomFrom(2);
  const searchOnce = (): Promise<number> => {
    const { question } = note(Math.floor(random() * cells));
    return time(() => hybridSearch(call, question));
  };
  const rowOf = (conditions: string, samples: number[], target?: number): Row => {
    const [measure, slow] = [
      `Hybrid search at ${shown(cells)} cells${conditions}, p95`,
      percentile(samples, 95),
    ];
    const detail = `p50 ${shown(median(samples), ' ms')}`;
    return target
      ? judged(measure, slow, ['≤', target, ' ms'], detail)
      : { measure, figure: `${shown(slow, ' ms')} (${detail})` };
  };
  yield rowOf('', (await interleave(run.scaled(500, 50), { idle: searchOnce })).idle);

  const writer = await sdkClient(stack);
  const [startedAt, duration] = [Date.now(), run.scaled(BUSY_MS, 3000)];
  const write = async (): Promise<void> => {
    const writes: Promise<unknown>[] = [];
    for (let due = startedAt; due < startedAt + duration; due += 1000 / WRITES_PER_SECOND) {
      await sleep(Math.max(0, due - Date.now()));
      const scratch_id = padId(Math.floor(random() * pads));
      writes.push(writer('scratch_append_cell', { scratch_id, cell: cellOf() }));
    }
    await Promise.all(writes);
  };
  const busy: number[] = [];
  const ask = async (): Promise<void> => {
    while (Date.now() < startedAt + duration) busy.push(await searchOnce());
  };
  await Promise.all([write(), ask()]);
  yield rowOf(`, with ${WRITES_PER_SECOND} writes a second`, busy, ms);
  const peak = (await peakBytes(stack.pidOf('scratch-store'))) / 1e6;
  yield judged(`The store's peak memory at ${shown(cells)} cells`, peak, ['≤', megabytes, ' MB']);
}

export const search: Suite = {
  name: 'search',
  about: 'Hybrid search at 100,000 cells, query embedding included, beside writes.',
  isPerEngine: true,
  measure: (run) =>
    measureAt(run, 100_000, { lancedb: { ms: 35, megabytes: 750 }, postgres: { ms: 70, megabytes: 400 } }),
};

export const million: Suite = {
  name: 'million',
  about: 'The same at 1,000,000 cells, with made-up vectors.',
  isPerEngine: true,
  onlyWhenNamed: true,
  measure: (run) =>
    measureAt(run, 1_000_000, { lancedb: { ms: 60, megabytes: 1500 }, postgres: { megabytes: 400 } }),
};
