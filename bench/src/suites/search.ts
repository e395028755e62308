import { note, randomFrom } from '../harness/notes.ts';
import { hybridSearch } from '../harness/pads.ts';
import { startSeeded } from '../harness/seeded-store.ts';
import type { Suite } from '../harness/suite.ts';
import { judged, shown } from '../harness/table.ts';
import { interleave, median, percentile, time } from '../harness/timing.ts';

export const search: Suite = {
  name: 'search',
  about: 'Hybrid search at 100,000 cells, query embedding included.',
  async *measure(run) {
    const { call, cells } = await startSeeded(run, run.scaled(100_000));
    const random = randomFrom(2);
    const { samples } = await interleave(run.scaled(500, 50), {
      samples: () => {
        const { question } = note(Math.floor(random() * cells));
        return time(() => hybridSearch(call, question));
      },
    });
    const typical = `p50 ${shown(median(samples), ' ms')}`;
    yield judged(
      `Hybrid search at ${shown(cells)} cells, p95`,
      percentile(samples, 95),
      ['≤', 50, ' ms'],
      typical,
    );
  },
};
