import { embedQuery, type OutputOf, type scratchSearch } from '@scratchwork/contracts';
import { note, randomFrom } from '../harness/notes.ts';
import { untilIndexed } from '../harness/pads.ts';
import { readContents } from '../harness/records.ts';
import { copyOfSeeded, padId, startSeeded } from '../harness/seeded-store.ts';
import { CALLER, startService, untilModelIsReady } from '../harness/service.ts';
import type { Suite } from '../harness/suite.ts';
import { judged } from '../harness/table.ts';

const LIMIT = 10;
/** Each scope is every so-manieth pad. Of these, only a fifth of 100,000 cells is too much to be searched exactly. */
const SCOPES = { 'all cells': 1, '20% of the cells': 5, '5% of the cells': 20, '0.1% of the cells': 1000 };
/** Scores are rounded, and vectors stored with half precision. */
const TOLERANCE = 0.0003;

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let axis = 0; axis < a.length; axis++) sum += (a[axis] as number) * (b[axis] as number);
  return sum;
}

export const recall: Suite = {
  name: 'recall',
  about: 'Semantic search at 100,000 cells, against a scan of every vector.',
  isPerEngine: true,
  async *measure(run) {
    const size = run.scaled(100_000);
    const { vectors } = await readContents(await copyOfSeeded(run, size));
    const { call, cells, pads } = await startSeeded(run, size);
    const { client: model } = await startService(run, 'embedding');
    await untilModelIsReady(model);
    const scopes = Object.entries(SCOPES);
    const tagsByPad = new Map<string, string[]>();
    for (let pad = 0; pad < pads; pad++) {
      const tags = scopes.flatMap(([name, step]) => (step > 1 && pad % step === 0 ? name : []));
      tagsByPad.set(padId(pad), tags);
      if (tags.length > 0) await call('scratch_update', { scratch_id: padId(pad), metadata: { tags } });
    }
    await untilIndexed(run, call);

    const queries = run.scaled(100, 10);
    for (const [name, step] of scopes) {
      const random = randomFrom(6);
      const within = vectors.filter(({ padId: id }) => step === 1 || tagsByPad.get(id)?.includes(name));
      let found = 0;
      for (let count = 0; count < queries; count++) {
        const { question: text } = note(Math.floor(random() * cells));
        const { vector } = await model.call(embedQuery, { text }, CALLER);
        const query = new Float32Array(new Uint8Array(Buffer.from(vector, 'base64')).buffer);
        const least =
          Float64Array.from(within, (each) => dot(each.vector, query))
            .sort()
            .at(-LIMIT) ?? 0;
        const reply = await call('scratch_search', {
          query: text,
          mode: 'semantic',
          limit: LIMIT,
          tags: step > 1 ? [name] : [],
        });
        const { hits } = JSON.parse(reply) as OutputOf<typeof scratchSearch>;
        found += hits.filter(({ score }) => score >= least - TOLERANCE).length;
      }
      yield judged(`Recall@10 against exact search, ${name}`, (100 * found) / (LIMIT * queries), [
        '≥',
        95,
        '%',
      ]);
    }
  },
};
