import { setTimeout as sleep } from 'node:timers/promises';
import { embedPassages, type OutputOf, type scratchSearch } from '@scratchwork/contracts';
import { notes } from '../harness/notes.ts';
import { cellOf, startProduct, untilIndexed } from '../harness/pads.ts';
import { CELLS_PER_PAD, padOf } from '../harness/seeded-store.ts';
import { CALLER, startService, untilModelIsReady } from '../harness/service.ts';
import type { Suite } from '../harness/suite.ts';
import { judged, shown } from '../harness/table.ts';
import { time } from '../harness/timing.ts';

type Found = OutputOf<typeof scratchSearch>;

export const indexing: Suite = {
  name: 'indexing',
  about: 'An import of 3,000 cells against the model alone, and a note written just after one.',
  isPerEngine: true,
  async *measure(run) {
    const { client: model, variables } = await startService(run, 'embedding');
    await untilModelIsReady(model);
    const { call } = await startProduct(run, { env: variables }, run.engine);
    const search = async (query: string, mode = 'hybrid'): Promise<Found> =>
      JSON.parse(await call('scratch_search', { query, mode })) as Found;
    await untilIndexed(run, call);
    const pads = run.scaled(30, 5);
    const cells = pads * CELLS_PER_PAD;
    const importPads = async (first: number): Promise<void> => {
      for (let pad = first; pad < first + pads; pad++) await call('scratch_create', padOf(pad));
    };

    const alone = await time(() =>
      model.call(embedPassages, { texts: notes(0, cells).map(({ text }) => text) }, CALLER),
    );
    const whole = await time(async () => {
      await importPads(0);
      while ((await search('cache')).pending) await sleep(250);
    });
    const rates = `${shown((1000 * cells) / whole)} against ${shown((1000 * cells) / alone, ' cells/s')}`;
    yield judged(
      `Indexing ${shown(cells)} cells, speed over the model alone`,
      alone / whole,
      ['≥', 0.85, '×'],
      rates,
    );

    await importPads(pads);
    await sleep(1000);
    const text = 'The lighthouse keeper feeds his penguins at dawn.';
    await call('scratch_create', { scratch_id: 'new', cells: [{ ...cellOf(), content: text }] });
    const first = await time(async () => {
      const { hits, pending } = await search(
        'breakfast for flightless seabirds by a coastal beacon',
        'semantic',
      );
      if (!hits.some(({ snippet }) => snippet === text) || !pending)
        throw new Error('The note was not found while the import waited.');
    });
    yield judged('A new note found by its meaning during an import', first, ['≤', 1000, ' ms']);
    yield judged('The next search during that import', await time(() => search('cache')), ['≤', 250, ' ms']);
  },
};
