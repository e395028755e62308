import { Readable } from 'node:stream';
import type { JsonObject, SceneEvent } from '@scratchwork/contracts';
import { readLines } from '@scratchwork/service-kit';
import { startPostgres, startRedis, startStack } from '@scratchwork/testing';
import type { Run, Suite } from '../harness/suite.ts';
import { judged, type Row } from '../harness/table.ts';
import { median, percentile } from '../harness/timing.ts';

const BOXES = 334;

/** A chain of boxes. With their labels and the arrows between, it stores as 1,001 elements. */
function chain(): JsonObject[] {
  return Array.from({ length: BOXES }, (_, at) => [
    { type: 'rectangle', id: `n${at}`, x: at * 220, y: 0, width: 150, height: 70, label: `Step ${at}` },
    ...(at > 0 ? [{ type: 'arrow', id: `e${at}`, start: { id: `n${at - 1}` }, end: { id: `n${at}` } }] : []),
  ]).flat();
}

async function post(url: string, body: object): Promise<JsonObject> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as JsonObject;
}

/** Resolves to a function that resolves to when the next patch arrives. */
async function watch(run: Run, url: string): Promise<() => Promise<number>> {
  const { body } = await fetch(url);
  if (!body) throw new Error('The scene has no event stream.');
  const stream = run.adopt(Readable.fromWeb(body), (open) => void open.destroy());
  let arrival = Promise.withResolvers<number>();
  const hear = (line: string): void => {
    const event = line.startsWith('data:') ? (JSON.parse(line.slice(5)) as SceneEvent) : undefined;
    if (event?.type === 'scene_patch') arrival.resolve(performance.now());
  };
  // Destroying the stream is how it ends.
  readLines(stream, hear).catch(() => {});
  return () => {
    arrival = Promise.withResolvers();
    return arrival.promise;
  };
}

async function serverWith(run: Run, flags: string[]): Promise<string> {
  return run.adopt(await startStack({ flags }), (running) => running.stop()).url;
}

async function* patching(run: Run, setting: string, writer: string, reader: string): AsyncIterable<Row> {
  const { id: workspaceId } = await post(`${writer}/api/workspaces`, { name: 'Bench' });
  const scene = await post(`${writer}/api/scenes`, { workspaceId, title: 'Chain', elements: chain() });
  const path = `/api/scenes/${String(scene.id)}`;
  const nextArrival = await watch(run, `${reader}${path}/events`);
  const [rounds, warmUp] = [run.scaled(500, 20), run.scaled(50, 5)];
  const samples = { committed: [] as number[], seen: [] as number[] };
  for (let round = 0; round < warmUp + rounds; round++) {
    const ops = [{ op: 'update_element', id: `n${(round * 7) % BOXES}`, changes: { y: -round - 1 } }];
    // Every other patch is three versions behind, as when several people edit.
    const baseVersion = Math.max(0, round - (round % 2) * 3);
    const [arrived, started] = [nextArrival(), performance.now()];
    await post(`${writer}${path}/patch`, { ops, baseVersion });
    const committed = performance.now() - started;
    const seen = (await arrived) - started;
    if (round < warmUp) continue;
    samples.committed.push(committed);
    samples.seen.push(seen);
  }
  const row = (what: string, times: number[], limit: number): Row =>
    judged(
      `Patch to 1,000 elements ${what}, ${setting}, p95`,
      percentile(times, 95),
      ['≤', limit, ' ms'],
      `p50 ${Math.round(median(times))} ms`,
    );
  yield row('committed', samples.committed, 30);
  yield row('seen by another client', samples.seen, 100);
}

export const scenes: Suite = {
  name: 'scenes',
  about: 'Moving a labelled, connected shape in a stored scene; half of the patches need rebasing.',
  async *measure(run) {
    const alone = await serverWith(run, []);
    yield* patching(run, 'SQLite', alone, alone);
    const postgres = run.adopt(await startPostgres(), (running) => running.stop());
    const redis = run.adopt(await startRedis(), (running) => running.stop());
    const flags = ['--database-url', postgres.url, '--redis-url', redis.url];
    yield* patching(
      run,
      'two replicas on PostgreSQL',
      await serverWith(run, flags),
      await serverWith(run, flags),
    );
  },
};
