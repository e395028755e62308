import { notes } from '../harness/notes.ts';
import { cellOf, startProduct, untilIndexed } from '../harness/pads.ts';
import type { Suite } from '../harness/suite.ts';
import { judged } from '../harness/table.ts';
import { bothMedians, interleave, median, time } from '../harness/timing.ts';

export const padLength: Suite = {
  name: 'pad-length',
  about: 'Append to a pad of 1,000 cells, against a pad of 10.',
  isPerEngine: true,
  async *measure(run) {
    const { call } = await startProduct(run, {}, run.engine);
    const appendTo = async (length: number): Promise<() => Promise<number>> => {
      const scratch_id = `of-${length}`;
      await call('scratch_create', { scratch_id, cells: notes(0, length).map((entry) => cellOf(entry)) });
      return async () => {
        const cell = cellOf();
        const elapsed = await time(() => call('scratch_append_cell', { scratch_id, cell }));
        // Keeps the pad at its length.
        await call('scratch_delete_cell', { scratch_id, index: length });
        return elapsed;
      };
    };
    const sides = { long: await appendTo(1000), short: await appendTo(10) };
    await untilIndexed(run, call);
    const { long, short } = await interleave(run.scaled(500, 50), sides);
    yield judged(
      'Append to a pad of 1,000 cells, p50 over a pad of 10',
      median(long) / median(short),
      ['≤', 1.5, '×'],
      bothMedians(long, short),
    );
  },
};
