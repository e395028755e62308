import { CORE_TOOLS, catalogue, ToolError } from '@scratchwork/contracts';
import { expect, test } from 'vitest';
import { LISTED, PING, PROBE, startRig } from './rig.ts';

const names = (tools: readonly { name: string }[]) => tools.map(({ name }) => name).toSorted();
const scratchTools = catalogue.filter(({ toolset }) => toolset === 'scratch');

test.for(['http', 'sse'] as const)('the URL narrows one %s connection', async (transport) => {
  const rig = await startRig();
  const connect = (query: string) => rig.connect({ transport, path: `/${transport}?${query}` });

  const scratch = await connect('toolsets=scratch');
  expect(names(await scratch.listTools())).toEqual(names(scratchTools));
  expect(await scratch.fail('render_diagram')).toMatchObject({
    code: 'NOT_FOUND',
    message: expect.stringContaining('not offered'),
  });

  const reader = await connect('toolsets=scratch,notebooks&readonly=true');
  const listed = await reader.listTools();
  expect(names(listed)).toContain('scratch_read');
  expect(listed.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
  expect((await reader.fail('scratch_delete', { scratch_id: 'a' })).code).toBe('NOT_FOUND');
  expect(rig.received).toEqual([]);
  expect(await reader.call(PROBE, { scratch_id: 'a' })).toMatchObject({ ok: true });

  expect(names(await (await connect('readonly')).listTools())).not.toContain('scratch_delete');
  expect(names(await (await connect('readonly=false')).listTools())).toEqual(names(LISTED));
});

test('a URL cannot widen --toolsets', async () => {
  const rig = await startRig({ toolsets: 'drafting' });
  const client = await rig.connect({ path: '/mcp?toolsets=scratch,drafting' });
  expect(names(await client.listTools())).toContain('render_diagram');
  expect(names(await client.listTools())).not.toContain(PROBE);
  expect(client.sdk.getInstructions()).not.toContain('scratch_');
  expect((await client.fail(PROBE, { scratch_id: 'a' })).code).toBe('NOT_FOUND');
});

test.for(['toolsets=scrach', 'readonly=ture'])('%s is refused by name', async (query) => {
  const rig = await startRig();
  for (const refused of [await rig.send(`/mcp?${query}`, { body: PING }), await rig.send(`/sse?${query}`)]) {
    expect(refused.status).toBe(400);
    expect(refused.json.error.message).toContain(query.split('=')[0]);
  }
});

test.for(['v1', 'v2'] as const)('a tool that presents itself reaches a %s client as it is', async (sdk) => {
  const rig = await startRig();
  rig.script.render_stored_diagram = () => ({ png: 'AAAA' });
  const client = await rig.connect({ sdk });
  const listed = (await client.listTools()).filter(({ name }) => name === 'render_diagram');
  expect(listed.map(({ outputSchema }) => outputSchema)).toEqual([undefined]);
  const result = await client.callRaw('render_diagram');
  expect(result.content).toEqual([
    { type: 'text', text: '{"ok":true}' },
    { type: 'image', data: 'AAAA', mimeType: 'image/png' },
  ]);
  expect(result.structuredContent).toBeUndefined();
});

const WITH_APPS = { extensions: { 'io.modelcontextprotocol/ui': {} } };

test('core is small, comes first in the full list, and points to no tool that it lacks', async () => {
  const rig = await startRig();
  const connect = (toolsets: string) =>
    rig.connect({ transport: 'sse', path: `/sse?toolsets=${toolsets}`, capabilities: WITH_APPS });
  const core = await connect('core');
  const listed = (await core.listTools()).map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  expect(listed.map(({ name }) => name)).toEqual(CORE_TOOLS);
  expect(listed.length).toBeLessThanOrEqual(24);
  expect(Buffer.byteLength(JSON.stringify(listed))).toBeLessThanOrEqual(14_000);
  expect(listed.filter(({ description }) => description === '')).toEqual([]);
  const words = `${JSON.stringify(listed)} ${core.sdk.getInstructions()}`.match(/\w+/g) ?? [];
  expect(names(catalogue).filter((name) => words.includes(name) && !CORE_TOOLS.includes(name))).toEqual([]);

  const all = await (await connect('all')).listTools();
  expect(all.slice(0, listed.length).map(({ name }) => name)).toEqual(CORE_TOOLS);
  expect(all.find(({ name }) => name === 'scratch_create')?.description).toContain('scratch_namespace_list');
});

test('a hint that names a tool beyond core says how to get it', async () => {
  const rig = await startRig({ toolsets: 'core' });
  rig.script.scratch_read = () => {
    throw new ToolError('NOT_FOUND', 'No pad.', { hint: 'Try scratch_search or scratch_list.' });
  };
  const client = await rig.connect({ path: '/mcp?toolsets=all' });
  expect((await client.fail('scratch_read', { scratch_id: 'a' })).hint).toBe(
    'Try scratch_search or scratch_list. For scratch_list, the user must add scratch to toolsets in the URL, or to --toolsets.',
  );
});
