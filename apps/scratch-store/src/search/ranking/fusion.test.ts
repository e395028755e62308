import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Arena } from './arena.ts';
import { Fusion, NO_MATCH, spread } from './fusion.ts';
import { Scope } from './scope.ts';

const cell = fc.record({
  words: fc.oneof(
    fc.constant(0),
    fc.nat(200).map((n) => n / 10),
  ),
  cosine: fc.oneof(
    fc.constant(NO_MATCH),
    fc.integer({ min: -20, max: 100 }).map((n) => n / 100),
  ),
});
const pad = fc.record({ hasTitle: fc.boolean(), cells: fc.array(cell, { maxLength: 12 }) });

test('the shortlist, which skips hopeless cells, holds the same scores as a full sort', async () => {
  await fc.assert(
    fc.property(fc.array(pad, { maxLength: 12 }), fc.integer({ min: 1, max: 8 }), (pads, count) => {
      using arena = new Arena();
      const indexed = pads.map(({ hasTitle, cells }) => ({
        cells: cells.map((_, index) => ({ id: hasTitle && index === 0 ? '' : 'cell', slices: [] })),
      }));
      const cells = pads.flatMap((each) => each.cells);
      const words = Float32Array.from(cells, (each) => each.words);
      const cosines = Float32Array.from(cells, (each) => each.cosine);
      const evidence = { words, topWords: spread(words).top, fullWords: 10, cosines };
      const fusion = new Fusion(new Scope(indexed, undefined, arena), evidence);
      const all = cells.map((_, number) => fusion.score(number)).filter((score) => score !== NO_MATCH);
      const expected = all.sort((a, b) => b - a).slice(0, count);
      const found = fusion.best(count).map((number) => fusion.score(number));
      expect(found).toEqual(expected.map((score) => expect.closeTo(score, 9)));
    }),
    { seed: 1, numRuns: 500 },
  );
});
