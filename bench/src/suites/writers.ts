import type { Stack } from '@scratchwork/testing';
import { bareClient, type Call, sdkClient } from '../harness/clients.ts';
import { cellOf, SEARCH_OFF, startProduct } from '../harness/pads.ts';
import type { Suite } from '../harness/suite.ts';
import { judged, shown } from '../harness/table.ts';
import { percentile, time } from '../harness/timing.ts';

const CLIENTS = 16;
/** Enough for the store to fold its log many times and to compact its base table along the way. */
const WRITES = 40_000;
const PAD_LENGTH = 1000;
const LEAST_RATE = { lancedb: 900, postgres: 600 };

async function append(call: Call, client: number, count: number): Promise<number[]> {
  const samples: number[] = [];
  for (let written = 0; written < count; written++) {
    const scratch_id = `client-${client}-${Math.floor(written / PAD_LENGTH)}`;
    if (written % PAD_LENGTH === 0) await call('scratch_create', { scratch_id });
    const cell = cellOf();
    samples.push(await time(() => call('scratch_append_cell', { scratch_id, cell })));
  }
  return samples;
}

async function cellCount(call: Call): Promise<number> {
  const reply = await call('scratch_list', { limit: 1_000_000 });
  const { scratchpads } = JSON.parse(reply) as { scratchpads: { cell_count: number }[] };
  return scratchpads.reduce((total, { cell_count }) => total + cell_count, 0);
}

export const writers: Suite = {
  name: 'writers',
  about: '16 clients appending at once with search off, long enough for compaction to run.',
  isPerEngine: true,
  async *measure(run) {
    const kinds = { SDK: sdkClient, 'bare HTTP': (stack: Stack) => bareClient(run, stack) };
    for (const [kind, connect] of Object.entries(kinds)) {
      await using owner = new AsyncDisposableStack();
      const { stack, call } = await startProduct(owner, { flags: SEARCH_OFF }, run.engine);
      const clients = await Promise.all(Array.from({ length: CLIENTS }, () => connect(stack)));
      // The store starts on first use, which is no part of the measure.
      await cellCount(call);
      const each = run.scaled(WRITES / CLIENTS, 50);
      const startedAt = performance.now();
      const samples = (await Promise.all(clients.map((client, index) => append(client, index, each)))).flat();
      const rate = (1000 * samples.length) / (performance.now() - startedAt);
      if ((await cellCount(call)) !== samples.length)
        throw new Error('The store does not hold what was written.');
      const measure = `${CLIENTS} ${kind} clients appending`;
      yield judged(
        measure,
        rate,
        ['≥', LEAST_RATE[run.engine], ' writes/s'],
        `${shown(samples.length)} writes`,
      );
      const slowest = `slowest ${shown(percentile(samples, 100), ' ms')}`;
      yield judged(`${measure}, p99`, percentile(samples, 99), ['≤', 250, ' ms'], slowest);
    }
  },
};
