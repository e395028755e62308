import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createNotebook } from '../notebooks/kit.ts';
import { restAs, tokensFor } from '../workspaces/helpers.ts';
import { createPad } from './kit.ts';

const md = (content, cell_id = 'a') => ({ cell_id, language: 'md', content });
const read = (client, scratch_id, more = {}) =>
  client.call('scratch_read', { scratch_id, include_links: true, ...more });
const places = ({ links }) => links.map(({ status, kind, id }) => (kind ? `${kind} ${id}` : status));
const TEXT =
  '[[Run book#Steps]] [[flow]] ![[Flow]] ![[Run book]] [[Analysis]] [n](analysis.ipynb) ![[Chart.png|300]] ![](../.img/a%20b.png) [[Nothing]]';

let stack;
let ann;
let flow;
beforeAll(async () => {
  stack = await startStack({ flags: [...tokensFor('ann', 'bob'), '--enable-semantic-search', 'false'] });
  ann = await stack.connect({ token: 'token-ann' });
  flow = (await ann.call('diagram_from_mermaid', { mermaid: 'flowchart LR\nA-->B', title: 'Flow' }))
    .diagramId;
  await createNotebook(ann, 'ops/analysis.ipynb', ['1']);
  for (const path of ['deep/er/chart.png', '.img/a b.png'])
    await ann.call('write_data_file', { path, content: 'x' });
  await createPad(ann, 'book', [md('# Steps')], { title: 'Run book' });
  await createPad(ann, 'plan', [md(TEXT)], { title: 'Plan', namespace: 'ops' });
});
afterAll(() => stack.stop());

test('links lead to every kind of item in the space, and are given only when asked for', async () => {
  const plan = await read(ann, 'plan');
  expect(places(plan)).toEqual([
    'pad book',
    `diagram ${flow}`,
    `diagram ${flow}`,
    'pad book',
    'notebook ops/analysis.ipynb',
    'notebook ops/analysis.ipynb',
    'file deep/er/chart.png',
    'file .img/a b.png',
    'missing',
  ]);
  const first = { target: 'Run book#Steps', cell_id: 'a', status: 'found', kind: 'pad', id: 'book' };
  expect(plan.links[0]).toEqual({ ...first, title: 'Run book', heading: 'Steps' });
  expect([plan.warnings, plan.scratchpad.cells[0].content]).toEqual([undefined, TEXT]);
  expect((await read(ann, 'book')).backlinks).toEqual([
    { scratch_id: 'plan', title: 'Plan', namespace: 'ops' },
  ]);
  expect(Object.keys(await ann.call('scratch_read', { scratch_id: 'plan' }))).toEqual([
    'ok',
    'scratchpad',
    'url',
  ]);
});

test("a link in the metadata counts, as in Obsidian's properties", async () => {
  await createPad(ann, 'index', []);
  await createPad(ann, 'child', [], { up: '[[index]]', see: ['[[Lost|it]]', 3], note: 'x[[1]]' });
  expect((await read(ann, 'child')).links).toMatchObject([
    { target: 'index', cell_id: null, status: 'found' },
    { target: 'Lost', cell_id: null, status: 'missing' },
  ]);
  expect((await read(ann, 'index')).backlinks).toMatchObject([{ scratch_id: 'child' }]);
  await ann.call('scratch_update', { scratch_id: 'child', remove: ['up'] });
  expect((await read(ann, 'index')).backlinks).toEqual([]);
});

test('nothing is found in another space, or beyond what the connection may read', async () => {
  const bob = await stack.connect({ token: 'token-bob' });
  await createPad(bob, 'plan', [md(`${TEXT} [[${flow}]]`)], { namespace: 'ops' });
  expect(new Set(places(await read(bob, 'plan')))).toEqual(new Set(['missing']));
  const narrow = await read(await stack.connect({ token: 'token-ann', query: 'toolsets=scratch' }), 'plan');
  expect(places(narrow).filter((place) => place !== 'missing')).toEqual(['pad book', 'pad book']);
  expect(narrow.warnings).toEqual([
    'This connection does not follow links to diagrams.',
    'This connection does not follow links to notebooks or files.',
  ]);
});

test('an embed prefers a diagram to a pad, and stays with it when another takes its title', async () => {
  const draw = async () =>
    (await ann.call('diagram_from_mermaid', { mermaid: 'flowchart LR\nA-->B', title: 'Map' })).diagramId;
  const first = await draw();
  await createPad(ann, 'about-map', [], { title: 'Map' });
  await createPad(ann, 'early', [md('![[Map]]')]);
  await ann.call('edit_diagram', { diagramId: first, title: 'Old map' });
  const second = await draw();
  await createPad(ann, 'late', [md('![[Map]] [[Map]]')]);
  expect((await read(ann, 'early')).links).toMatchObject([{ id: first, title: 'Old map', embed: true }]);
  expect(places(await read(ann, 'late'))).toEqual([`diagram ${second}`, 'pad about-map']);
  expect((await read(ann, 'about-map')).backlinks).toMatchObject([{ scratch_id: 'late' }]);
});

test('items that are moved to another space bring their links and former names', async () => {
  const { id: workspace } = await restAs(stack, 'ann').post('/workspaces', { name: 'Team' });
  const { diagramId } = await ann.call('diagram_from_mermaid', {
    mermaid: 'flowchart LR\nA-->B',
    title: 'Sketch',
  });
  await createPad(ann, 'to', [], { title: 'Draft' });
  await createPad(ann, 'from', [md('[[Draft]] [[Sketch]] [[Run book]]')]);
  await ann.call('scratch_update', { scratch_id: 'to', metadata: { title: 'Final' } });
  await ann.call('edit_diagram', { diagramId, title: 'Design' });
  for (const [kind, id] of [
    ['pad', 'from'],
    ['pad', 'to'],
    ['diagram', diagramId],
  ])
    await ann.call('move_work', { kind, id, to: workspace });
  const { links } = await read(ann, 'from', { workspace });
  expect(links.map(({ title, status }) => title ?? status)).toEqual(['Final', 'Design', 'missing']);
  expect((await read(ann, 'to', { workspace })).backlinks).toMatchObject([{ scratch_id: 'from' }]);
});

test('with a limit on replies, links take at most half of the first page, and no text is lost', async () => {
  const text = `${'[[book#N]] '.repeat(400).replace(/N/g, (_, at) => at)}[[Nothing]]`;
  await createPad(ann, 'long', [md(text)]);
  const small = await stack.connect({ token: 'token-ann', query: 'max_chars=3000' });
  const pages = [await read(small, 'long')];
  while (pages.at(-1).next) pages.push(await read(small, 'long', pages.at(-1).next));
  expect(pages.map(({ scratchpad }) => scratchpad.cells[0].content).join('')).toBe(text);
  expect(pages[0].links[0]).toMatchObject({ target: 'Nothing', status: 'missing' });
  expect(pages[0].warnings).toEqual([expect.stringContaining('Of 401 links')]);
  expect(pages[1].links).toBeUndefined();
});

test("a cell uses another pad's schema, whose own references stay in that pad", async () => {
  const policy = { properties: { retries: { $ref: 'scratchpad://schemas/count' } } };
  await createPad(ann, 'types', [], { schemas: { policy, count: { type: 'integer' } } });
  const reference = 'scratchpad://pads/types/schemas/policy';
  const check = async (client, json_schema) => {
    const cells = ['3', 'many'].map((retries) => ({
      language: 'yaml',
      content: `retries: ${retries}`,
      json_schema,
    }));
    const { validation } = await createPad(client, undefined, cells, {
      schemas: { count: { type: 'string' }, via: { $ref: reference } },
    });
    return validation.map(({ valid, warnings }) => warnings[0]?.code ?? valid);
  };
  for (const schema of [reference, { $ref: reference }, 'scratchpad://schemas/via'])
    expect(await check(ann, schema)).toEqual([true, false]);
  await ann.call('scratch_upsert_schema', {
    scratch_id: 'types',
    schema: { name: 'count', schema: { type: 'string' } },
  });
  expect(await check(ann, reference)).toEqual([false, true]);
  const missing = ['SCHEMA_REFERENCE_MISSING', 'SCHEMA_REFERENCE_MISSING'];
  expect(await check(ann, 'scratchpad://pads/book/schemas/count')).toEqual(missing);
  expect(await check(await stack.connect({ token: 'token-bob' }), reference)).toEqual(missing);
});

test('a service that is down fails no read, and makes no link look dead', async () => {
  // It refuses to start on a store from the future.
  await writeFile(join(stack.storageDir, 'notebooks/FORMAT'), '{"format": 999}');
  process.kill(stack.pidOf('kernel-runner'), 'SIGKILL');
  const plan = await read(ann, 'plan');
  expect(places(plan).slice(2)).toEqual([`diagram ${flow}`, 'pad book', ...Array(5).fill('unknown')]);
  expect(plan.warnings).toEqual([
    expect.stringContaining('Links to notebooks or files could not be followed.'),
  ]);
});
