import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { afterAll, beforeAll, expect, test } from 'vitest';
import reference from './reference.json' with { type: 'json' };
import { dot, PATIENTLY, startService } from './service.ts';

let service: Awaited<ReturnType<typeof startService>>;

beforeAll(async () => {
  service = await startService();
  await service.until('ready');
});
afterAll(() => service[Symbol.asyncDispose]());

const samples = reference.samples.map(({ text, float16 }) => ({
  text,
  expected: new Float16Array(new Uint8Array(Buffer.from(float16, 'base64')).buffer),
}));

/** Takes far longer to embed than any test may run. */
const HUGE = Array.from(
  { length: 150_000 },
  (_, line) => `Request ${line} took ${line % 977} ms to finish.`,
).join('\n');

function worstOf(cosines: { text: string; cosine: number }[]) {
  return cosines.toSorted((a, b) => a.cosine - b.cosine)[0];
}

function runners() {
  return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, parent]) => Number(parent) === service.pid)
    .map(([pid, ...rest]) => ({
      pid: Number(pid),
      isBackground: rest.join().includes('"isBackground":true'),
    }));
}

test('queries match sentence-transformers', async ({ annotate }) => {
  const cosines = [];
  for (const { text, expected } of samples)
    cosines.push({ text, cosine: dot(await service.query(text), expected) });
  await annotate(`Least cosine: ${JSON.stringify(worstOf(cosines))}`);
  expect(cosines.filter(({ cosine }) => !(Math.abs(cosine - 1) < 0.001))).toEqual([]);
});

test('passages, in int8, match sentence-transformers', async ({ annotate }) => {
  expect(await service.log.waitFor('model.ready')).toMatchObject({ precision: 'int8', dimensions: 384 });
  const fitting = samples.filter(({ text }) => text.length < 1000);
  const passages = await service.passages(fitting.map(({ text }) => text));
  const cosines = fitting.map(({ text, expected }, index) => ({
    text,
    cosine: dot(passages[index][0].vector, expected),
  }));
  await annotate(`Least cosine: ${JSON.stringify(worstOf(cosines))}`);
  expect(cosines.filter(({ cosine }) => !(Math.abs(cosine - 1) < 0.01))).toEqual([]);
});

test('a vector does not depend on the rest of its batch', async () => {
  const [[alone]] = await service.passages(['The cache is cold.']);
  const [, [padded]] = await service.passages([samples[9].text, 'The cache is cold.']);
  expect(dot(alone.vector, padded.vector)).toBeGreaterThan(0.999);
});

test('blank texts have no chunks and keep their places', async () => {
  const passages = await service.passages(['', ' one ', ' \n\t', '\ud800', 'one']);
  expect(passages.map((chunks) => chunks.map(({ start, end }) => [start, end]))).toEqual([
    [],
    [[1, 4]],
    [],
    [[0, 1]],
    [[0, 3]],
  ]);
  expect(await service.passages([])).toEqual([]);
});

test('a phrase at the end of a 20 KB cell outscores unrelated notes', async () => {
  const filler = Array.from(
    { length: 360 },
    (_, n) => `Batch ${n} of the import was checked against the ledger.`,
  );
  const cell = `${filler.join(' ')} The spare key is under the blue flowerpot.`;
  const others = samples.slice(7, 17).map(({ text }) => text);
  const query = await service.query('where is the spare key hidden?');
  const scored = (await service.passages([cell, ...others])).flatMap((chunks, text) =>
    chunks.map(({ end, vector }) => ({ text, end, score: dot(query, vector) })),
  );
  expect(scored.toSorted((a, b) => b.score - a.score)[0]).toMatchObject({ text: 0, end: cell.length });
});

test('queries and short calls overtake a backlog, which stops when cancelled', async () => {
  const controller = new AbortController();
  const accepted = Promise.withResolvers<void>();
  const backlog = service.passages([HUGE], { signal: controller.signal, onAccepted: accepted.resolve });
  await accepted.promise;
  expect(await service.query(HUGE)).toHaveLength(384);
  expect(await service.passages(['a short note'])).toHaveLength(1);
  controller.abort(new Error('still running'));
  await expect(backlog).rejects.toThrow('still running');
  const states = () =>
    execFileSync('ps', ['-o', 'state=', '-p', [service.pid, ...runners().map(({ pid }) => pid)].join()], {
      encoding: 'utf8',
    });
  await expect.poll(() => Array.from({ length: 5 }, states).join(), { timeout: 20_000 }).not.toContain('R');
});

test('passages run at a low priority', () => {
  const priorities = runners().map(({ pid, isBackground }) => `${isBackground} ${getPriority(pid)}`);
  expect(new Set(priorities)).toEqual(
    new Set([`false ${getPriority()}`, `true ${Math.max(10, getPriority())}`]),
  );
});

test.runIf(existsSync('/proc/self/autogroup'))(
  'where Linux schedules by session, theirs alone is lowered',
  () => {
    const sessionOf = (pid: number | 'self') => readFileSync(`/proc/${pid}/autogroup`, 'utf8');
    for (const { pid, isBackground } of runners()) {
      expect(sessionOf(pid) === sessionOf('self')).toBe(!isBackground);
      if (isBackground) expect(sessionOf(pid)).toContain('nice 5');
    }
  },
);

test('killed runners come back unnoticed', async () => {
  for (const { pid } of runners()) process.kill(pid, 'SIGKILL');
  const [query, [[passage]]] = await Promise.all([
    service.query('back again'),
    service.passages(['back again']),
  ]);
  expect(dot(query, passage.vector)).toBeGreaterThan(0.99);
  expect(await service.problem()).toBeUndefined();
});

test('runners end with a killed service', async () => {
  const pids = runners().map(({ pid }) => pid);
  expect(pids.length).toBeGreaterThan(1);
  process.kill(service.pid, 'SIGKILL');
  const living = () =>
    execFileSync('ps', ['-A', '-o', 'pid=,state='], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => pids.includes(Number.parseInt(line, 10)) && !line.includes('Z'));
  await expect.poll(living, PATIENTLY).toEqual([]);
});
