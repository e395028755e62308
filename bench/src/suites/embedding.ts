import { setTimeout as sleep } from 'node:timers/promises';
import { embedPassages, embedQuery } from '@scratchwork/contracts';
import type { ServiceClient } from '@scratchwork/service-kit';
import { freshNote, longText, notes } from '../harness/notes.ts';
import { CALLER, startService, untilModelIsReady } from '../harness/service.ts';
import type { Run, Suite } from '../harness/suite.ts';
import { judged, type Row, shown } from '../harness/table.ts';
import { interleave, median, percentile, time } from '../harness/timing.ts';
import { startTransformers } from '../peers/transformers.ts';

const NOTES_PER_ROUND = 128;
const QUERIES_PER_ROUND = 20;

/** The peer leaves batching to its caller, so it is given three ways and judged by its best. */
async function throughput(run: Run, client: ServiceClient): Promise<Row> {
  const peer = await startTransformers(run);
  const textsOf = (round: number): string[] =>
    notes(round * NOTES_PER_ROUND, NOTES_PER_ROUND).map(({ text }) => text);
  const inBatchesOf = (size: number) => (round: number) => peer.timeEmbedding(textsOf(round), size);
  const { ours, ...theirs } = await interleave(run.scaled(15, 3), {
    ours: (round) => {
      const texts = textsOf(round);
      return time(() => client.call(embedPassages, { texts }, CALLER));
    },
    single: inBatchesOf(1),
    sixteen: inBatchesOf(16),
    whole: inBatchesOf(NOTES_PER_ROUND),
  });
  const rateOf = (samples: number[]): number => (1000 * NOTES_PER_ROUND) / median(samples);
  const best = Math.max(...Object.values(theirs).map(rateOf));
  const detail = `${shown(rateOf(ours))} against ${shown(best, ' notes/s')}`;
  return judged(`Embedding throughput over ${peer.name}`, rateOf(ours) / best, ['≥', 1.5, '×'], detail);
}

async function queriesUnderBacklog(run: Run, client: ServiceClient): Promise<Row> {
  const texts = [longText(0, 5 * 2 ** 20)];
  const idle: number[] = [];
  const busy: number[] = [];
  const ask = async (samples: number[]): Promise<void> => {
    for (let count = 0; count < QUERIES_PER_ROUND; count++) {
      const text = freshNote().question;
      samples.push(await time(() => client.call(embedQuery, { text }, CALLER)));
      await sleep(20);
    }
  };
  for (let round = 0; round < run.scaled(10, 2); round++) {
    await ask(idle);
    const cancellation = new AbortController();
    const { signal } = cancellation;
    const backlog = client
      .call(embedPassages, { texts }, { ...CALLER, signal })
      .catch((error: unknown) => error);
    await ask(busy);
    cancellation.abort();
    if ((await backlog) !== signal.reason) throw new Error('The backlog ended before the queries did.');
    await sleep(200);
  }
  // The backlog takes a minute or so, and even one batch of it takes longer than this target.
  const detail = `${shown(percentile(idle, 95), ' ms')} when idle`;
  return judged(
    'Embedding a query during a 5 MiB backlog, p95',
    percentile(busy, 95),
    ['≤', 25, ' ms'],
    detail,
  );
}

export const embedding: Suite = {
  name: 'embedding',
  about: 'The embedding service against transformers.js, and queries during a backlog.',
  async *measure(run) {
    const { client } = await startService(run, 'embedding');
    await untilModelIsReady(client);
    yield await throughput(run, client);
    yield await queriesUnderBacklog(run, client);
  },
};
