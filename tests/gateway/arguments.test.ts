import { catalogue, nearest, parseArguments, parseJson, type Tool } from '@scratchwork/contracts';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PROBE, startRig, toolCall, WAYS } from './rig.ts';

const toolNamed = (name: string) => catalogue.find((tool) => tool.name === name) as Tool;
const parse = (name: string, sent: unknown) => parseArguments(toolNamed(name), sent);

describe('an empty string', () => {
  test.for([
    [
      'scratch_create',
      { scratch_id: '', metadata: { title: 'A', namespace: '' } },
      { metadata: { title: 'A' } },
    ],
    ['scratch_history', { scratch_id: '', cell_id: '' }, {}],
    ['scratch_list', { tags: '', namespaces: '', limit: '', detailed: '' }, { limit: 200, detailed: false }],
    ['list_notebooks', { directory: '', cursor: '' }, { directory: '.' }],
    ['scratch_search', { query: 'q', mode: '' }, { mode: 'hybrid' }],
  ] as const)('counts as omitted in %s', ([name, sent, expected]) => {
    const input = parse(name, sent);
    expect(input).toMatchObject(expected);
    expect(JSON.stringify(input)).not.toContain('""');
  });

  test('stays where it means something', () => {
    const edit = { scratch_id: 'a', cell_id: '', index: 0, old_string: 'one', new_string: '' };
    expect(parse('scratch_edit_cell', edit)).toMatchObject({ index: 0, new_string: '' });
    const operations = [
      { op: 'replace', index: 0, source: '' },
      { op: 'edit', index: 1, old_string: 'x', new_string: '' },
    ];
    expect(parse('update_notebook', { path: 'a.ipynb', operations })).toMatchObject({ operations });
    const ops = [
      { op: 'note_from_markdown', id: 'n', markdown: '' },
      { op: 'note_set_content', id: 'n', noteContent: '' },
    ];
    expect(parse('apply_scene_patch', { sceneId: 's', patch: { ops } })).toMatchObject({ patch: { ops } });
    const cell = { language: 'txt', content: '', metadata: { mine: '' } };
    expect(parse('scratch_append_cell', { scratch_id: 'a', cell })).toMatchObject({ cell });
  });

  test("is omitted in a patch's op that has no use for it", () => {
    const opsOf = (op) => parse('apply_scene_patch', { sceneId: 's', patch: { ops: [op] } }).patch.ops;
    const blanks = { fileId: '', markdown: '', text: '', noteContent: '' };
    const deletion = { op: 'delete_element', id: 'n' };
    expect(opsOf({ ...deletion, ...blanks })).toEqual([deletion]);
    expect(() => opsOf({ ...deletion, text: 'a' })).toThrow(/text/);
  });

  test('of spaces is no empty list of tags', () => {
    const { metadata } = parse('scratch_update', { scratch_id: 'a', metadata: { title: 'A', tags: ' ' } });
    expect(metadata).toEqual({ title: 'A' });
  });

  test('is refused for an id that is required', () => {
    expect(() => parse('scratch_read', { scratch_id: '' })).toThrow(/scratch_id: must be 1 to 128/);
  });
});

test('an object of nothing but nulls is omitted, and an empty one is not', () => {
  const metadataAfter = (metadata) =>
    parse('scratch_replace_cell', { scratch_id: 'a', cell: { language: 'md', content: '', metadata } }).cell
      .metadata;
  expect(metadataAfter({ description: null, tags: null })).toBeUndefined();
  expect(metadataAfter({ description: '', tags: '' })).toBeUndefined();
  expect(metadataAfter('{"description":null,"tags":null}')).toBeUndefined();
  expect(metadataAfter({})).toEqual({});
  expect(metadataAfter('{}')).toEqual({});
  expect(metadataAfter({ mine: null })).toEqual({ mine: null });
});

test('one name stands for a list of one', () => {
  expect(parse('scratch_update', { scratch_id: 'a', remove: 'summary' })).toMatchObject({
    remove: ['summary'],
  });
  expect(parse('search_all', { query: 'x', kinds: 'pad' })).toMatchObject({ kinds: ['pad'] });
  expect(() => parse('scratch_list', { namespaces: 'a, b' })).toThrow(/namespaces: expected array/);
});

test('arguments that a host adds are dropped, at the top level only', () => {
  const added = { toolCallId: 'call_2', sessionId: 's1', action: 'sendMessage', chatInput: 'hello' };
  expect(parse('scratch_namespace_list', added)).toEqual({});
  expect(parse('manage_async_job', { ...added, action: 'list' })).toEqual({ action: 'list' });
  const cell = { language: 'txt', content: '', toolCallId: 'x' };
  expect(() => parse('scratch_append_cell', { scratch_id: 'a', cell })).toThrow(/cell.toolCallId: unknown/);
});

describe('"Did you mean"', () => {
  const names = catalogue.map(({ name }) => name);
  const fields = ['scratch_id', 'cell_ids', 'indices', 'tags', 'limit', 'offset', 'max_chars', 'description'];

  test.for([
    ['scratch_raed', 'scratch_read'],
    ['read_scratch', 'scratch_read'],
    ['scratchRead', 'scratch_read'],
    ['scratch_append', 'scratch_append_cell'],
    ['list_notebook', 'list_notebooks'],
    ['scratch_foo', undefined],
    ['scratch_remove', undefined],
    ['get_weather', undefined],
    ['', undefined],
  ])('takes the tool %j for %s', ([typed = '', meant]) => {
    expect(nearest(typed, names)).toBe(meant);
  });

  test.for([
    ['scratchid', 'scratch_id'],
    ['cell_id', 'cell_ids'],
    ['tag', 'tags'],
    ['limti', 'limit'],
    ['desc', 'description'],
    ['max_results', undefined],
    ['colour', undefined],
    ['page', undefined],
    ['x', undefined],
  ])('takes the argument %j for %s', ([typed = '', meant]) => {
    expect(nearest(typed, fields)).toBe(meant);
  });

  test('prefers the required argument that is missing', () => {
    expect(() => parse('scratch_read', { id: 'plan' })).toThrow('Did you mean "scratch_id"?');
  });

  test('gives way to the list of arguments', () => {
    expect(() => parse('scratch_list', { colour: 1 })).toThrow(
      expect.objectContaining({
        message: 'colour: unknown argument.',
        hint: expect.stringContaining('limit'),
      }),
    );
  });
});

describe('numbers', () => {
  const DIGITS = '{"id":812345678901234567,"rate":2.0,"list":[1.10,-0,1e3,1E400,0.1,7]}';
  const createWith = (metadata: string) =>
    `{"jsonrpc":"2.0","id":1.0,"method":"tools/call","params":{"name":"scratch_create","arguments":{"metadata":${metadata}}}}`;
  const echoing = async () => {
    const rig = await startRig();
    rig.script.scratch_create = ({ input }) => ({ echo: input.metadata, scratchpad: { scratch_id: 'a' } });
    return rig;
  };

  test('of any spelling come back from parseJson as they were written', async () => {
    const number = fc.stringMatching(/^-?(0|[1-9]\d{0,24})(\.\d{1,24})?([eE][+-]?\d{1,3})?$/);
    const check = fc.property(number, fc.constantFrom('', ' ', '\n  '), (digits, gap) => {
      for (const shape of ['#', '[#]', '{"a":#}', '[1,#,2]']) {
        const parsed = parseJson(shape.replace('#', gap + digits + gap));
        expect(JSON.stringify(parsed)).toBe(shape.replace('#', digits));
      }
    });
    await fc.assert(check, { seed: 12, numRuns: 500 });
  });

  test('in free-form values reach the service and return with their digits, by every route', async () => {
    const rig = await echoing();
    const sse = await rig.openSse();
    await rig.send(sse.endpoint, { body: createWith(DIGITS) });
    const replies = [
      await rig.send('/mcp', { body: createWith(DIGITS) }),
      await rig.send('/mcp', { body: `[${createWith(DIGITS)}]` }),
      await rig.send('/mcp', { body: createWith(JSON.stringify(DIGITS)) }),
      await rig.send('/api/tools/scratch_create', { body: `{"metadata":${DIGITS}}` }),
    ];
    for (const { body } of replies) expect(body).toContain(`"echo":${DIGITS}`);
    await expect.poll(sse.heard, { timeout: 60_000 }).toContain(`"echo":${DIGITS}`);
  });

  test('are plain where the schema wants a number, and for diagrams', async () => {
    expect(parse('scratch_list', parseJson('{"limit":5.0,"offset":"1e1"}'))).toMatchObject({
      limit: 5,
      offset: 10,
    });
    const rig = await startRig();
    rig.script.store_drawing = () => ({});
    await rig.send('/api/tools/import_diagram', { body: '{"json":{"elements":[{"x":1.0}]}}' });
    expect(JSON.stringify(rig.received.at(-1)?.input)).toMatch(/x\\?":1\}/);
  });

  test('that are too many to keep are refused', async () => {
    const rig = await echoing();
    const { json } = await rig.send('/mcp', { body: createWith(`{"a":[${'1.0,'.repeat(500_000)}1]}`) });
    expect(json.error.data).toMatchObject({ code: 'CAPACITY_LIMIT_REACHED', details: { limit: 500_000 } });
    expect(rig.received).toEqual([]);
  });
});

describe('the way in', () => {
  test.for(WAYS)('is the name of a $sdk client over $transport', async (way) => {
    const rig = await startRig();
    await (await rig.connect(way)).call(PROBE, { scratch_id: 'a' });
    expect(rig.probes[0]?.via).toBe('scratchwork-tests');
  });

  test('is "web" for the web app, and never for a client of that name', async () => {
    const rig = await startRig();
    for (const headers of [{ 'sec-fetch-site': 'same-origin' }, {}])
      await rig.send(`/api/tools/${PROBE}`, { headers, body: { scratch_id: 'a' } });
    const params = {
      protocolVersion: '2025-11-25',
      capabilities: {},
      clientInfo: { name: 'web', version: '1' },
    };
    const { headers } = await rig.send('/mcp', {
      body: { jsonrpc: '2.0', id: 1, method: 'initialize', params },
    });
    await rig.send('/mcp', {
      body: toolCall(2),
      headers: { 'mcp-session-id': String(headers['mcp-session-id']) },
    });
    await rig.send('/mcp', { body: toolCall(3) });
    expect(rig.probes.map(({ via }) => via)).toEqual(['web', 'http', 'mcp:web', 'mcp']);
  });
});
