import { expect, onTestFinished, test } from 'vitest';
import { denseGraph } from '../../test/dense-graph.ts';
import { WorkerPool } from './pool.ts';

test("small layouts overtake a queue of large ones, their own tenant's too", async () => {
  const pool = new WorkerPool(110_000);
  onTestFinished(() => pool.close());
  const finished = [];
  const layOut = async (tenant, source, name) => {
    await pool.run({ tenant, signal: new AbortController().signal }, 'drawFromMermaid', source);
    finished.push(name);
  };
  const large = Array.from({ length: 24 }, (_, at) => layOut(`t${at % 2}`, denseGraph(200, 500), 'large'));
  const small = ['t0', 'other'].map((tenant) => layOut(tenant, 'graph TD\nA-->B', 'small'));
  await Promise.all([...large, ...small]);
  expect(finished.lastIndexOf('small')).toBeLessThan(16);
});

test('a graph at the limits, with a label on every edge, is drawn within the memory for a PNG', async () => {
  const pool = new WorkerPool(110_000);
  onTestFinished(() => pool.close());
  const context = { tenant: 't', signal: new AbortController().signal };
  const data = JSON.stringify((await pool.run(context, 'drawFromMermaid', denseGraph(300, 1000))).content);
  const { png } = await pool.run(context, 'render', data, 'png');
  expect(png.length).toBeGreaterThan(100_000);
});
