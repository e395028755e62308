import type { JsonObject } from '@scratchwork/contracts';
import type { Call } from '../harness/clients.ts';
import { randomFrom } from '../harness/notes.ts';
import { cellOf, startProduct, untilIndexed } from '../harness/pads.ts';
import { CELLS_PER_PAD, padId, padOf, startSeeded } from '../harness/seeded-store.ts';
import type { Suite } from '../harness/suite.ts';
import { judged, shown } from '../harness/table.ts';
import { bothMedians, interleave, median, percentile, time } from '../harness/timing.ts';

/** Appends come last, so that the empty store is still nearly so for the others. */
const OPERATIONS: [label: string, tool: string, argumentsAt: (index: number) => JsonObject][] = [
  ['10-cell read', 'scratch_read', (index) => ({ indices: Array.from({ length: 10 }, (_, n) => index + n) })],
  ['Replace', 'scratch_replace_cell', (index) => ({ index, cell: cellOf() })],
  ['Append', 'scratch_append_cell', () => ({ cell: cellOf() })],
];

export const storeSize: Suite = {
  name: 'store-size',
  about: 'Pad tools at 100,000 cells, the commonest against a store of one pad. Search is on.',
  isPerEngine: true,
  async *measure(run) {
    const full = await startSeeded(run, run.scaled(100_000));
    const empty = await startProduct(run, {}, run.engine);
    await empty.call('scratch_create', padOf(0));
    const random = randomFrom(1);
    for (const [label, tool, argumentsAt] of OPERATIONS) {
      await Promise.all([untilIndexed(run, full.call), untilIndexed(run, empty.call)]);
      // Any pad may be drawn, so a cache of recent pads does not hide the size of the store.
      const side = (call: Call, pads: number) => (): Promise<number> => {
        const scratch_id = padId(Math.floor(random() * pads));
        const args = { scratch_id, ...argumentsAt(Math.floor(random() * (CELLS_PER_PAD - 10))) };
        return time(() => call(tool, args));
      };
      const samples = await interleave(run.scaled(500, 50), {
        full: side(full.call, full.pads),
        empty: side(empty.call, 1),
      });
      const measure = `${label} at ${shown(full.cells)} cells`;
      yield judged(`${measure}, p95`, percentile(samples.full, 95), ['≤', 25, ' ms']);
      yield judged(
        `${measure}, p50 over an empty store's`,
        median(samples.full) / median(samples.empty),
        ['≤', 1.5, '×'],
        bothMedians(samples.full, samples.empty),
      );
    }

    const lifeCycle: Record<string, number[]> = { create: [], list: [], delete: [] };
    for (let round = 0; round < run.scaled(100, 10); round++) {
      const pad = padOf(full.pads);
      const calls = { create: pad, list: { detailed: true }, delete: { scratch_id: padId(full.pads) } };
      for (const [verb, args] of Object.entries(calls))
        lifeCycle[verb]?.push(await time(() => full.call(`scratch_${verb}`, args)));
    }
    for (const [verb, samples] of Object.entries(lifeCycle))
      yield judged(`scratch_${verb} in that store, p90`, percentile(samples, 90), ['≤', 500, ' ms']);
  },
};
