import { catalogue, keepReply, ToolError } from '@scratchwork/contracts';
import { describe, expect, test } from 'vitest';
import { PROBE, startRig, toolCall } from './rig.ts';

const LIMIT = 3000;
const LIMITED = { path: `/mcp?max_chars=${LIMIT}`, sdk: 'v1' } as const;
const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
const ODD_TEXT = times(900, (index) => `line ${index} "é" 😀\\\n`).join('');

/** Follows a cut reply's `next` until nothing is left. The 1.x client checks each page against the output schema. */
async function pagesOf(client, name, args, limit = LIMIT) {
  await client.listTools();
  const pages = [];
  for (let next = {}; next; next = pages.at(-1).next) {
    const page = await client.call(name, { ...args, ...next });
    expect(JSON.stringify(page).length).toBeLessThanOrEqual(limit);
    if (page.next)
      expect(page.rest).toContain(
        `call ${name} again with the same arguments and ${JSON.stringify(page.next)}`,
      );
    pages.push(page);
  }
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.map(({ truncated }) => truncated)).toEqual([...pages.slice(1).map(() => true), undefined]);
  return pages;
}

describe('under max_chars, the pages join up to the whole', () => {
  test('of a list that the service pages', async () => {
    const rig = await startRig();
    const pads = times(150, (index) => ({
      scratch_id: `pad-${index}`,
      title: 'Beds',
      description: null,
      cell_count: 1,
    }));
    rig.script.scratch_list = ({ input }) => ({ scratchpads: pads.slice(input.offset), total: pads.length });
    const pages = await pagesOf(await rig.connect(LIMITED), 'scratch_list', {});
    expect(pages.flatMap((page) => page.scratchpads)).toEqual(pads);
    expect(pages[0].next_offset).toBe(pages[0].scratchpads.length);
  });

  test('of two lists that the service gives whole', async () => {
    const rig = await startRig();
    const tags = {
      scratchpad_tags: times(500, (n) => `pad-${n}`),
      cell_tags: times(500, (n) => `cell-${n}`),
    };
    rig.script.scratch_list_tags = () => tags;
    const pages = await pagesOf(await rig.connect(LIMITED), 'scratch_list_tags', {});
    for (const field of Object.keys(tags)) expect(pages.flatMap((page) => page[field])).toEqual(tags[field]);
    expect(rig.received.map(({ input }) => input.offset)).not.toContainEqual(expect.any(Number));
  });

  test('of a text, in which no character is split', async () => {
    const rig = await startRig();
    rig.script.render_stored_diagram = () => ({ format: 'svg', problems: [], content: ODD_TEXT });
    const pages = await pagesOf(await rig.connect(LIMITED), 'render_diagram', {
      checkpointId: 'c',
      format: 'svg',
    });
    expect(pages.map(({ content }) => content).join('')).toBe(ODD_TEXT);
    expect(pages.every(({ content }) => content.isWellFormed())).toBe(true);
  });

  test.for(['utf8', 'base64'] as const)('of a file read as %s', async (encoding) => {
    const rig = await startRig();
    const file = Buffer.from(ODD_TEXT);
    rig.script.read_data_file = ({ input }) => ({
      path: 'a',
      content: file.subarray(input.offset).toString(encoding),
      encoding,
      size: file.length,
    });
    const pages = await pagesOf(await rig.connect(LIMITED), 'read_data_file', { path: 'a', encoding });
    expect(Buffer.concat(pages.map(({ content }) => Buffer.from(content, encoding)))).toEqual(file);
  });
});

describe('under max_chars, a reply with no pages', () => {
  test('of a run is marked where it was cut, keeps its images, and is kept whole', async () => {
    const rig = await startRig();
    const result = {
      status: 'ok',
      job_id: 'j',
      kernel_id: 'k',
      outputs: [{ output_type: 'stream', text: ODD_TEXT }],
    };
    const data = 'A'.repeat(2 * LIMIT);
    rig.script.execute_code = () => ({
      ...result,
      images: [{ output_id: 'png-1', mime_type: 'image/png', data }],
    });
    rig.script[keepReply.name] = () => ({ output_id: 'txt-1' });
    const { content } = await (await rig.connect(LIMITED)).callRaw('execute_code', {
      kernel_id: 'k',
      code: '',
    });
    expect(content[0].text.length).toBeLessThanOrEqual(LIMIT);
    expect(content[1]).toMatchObject({ type: 'image', data });
    expect(JSON.parse(content[0].text)).toMatchObject({
      status: 'ok',
      truncated: true,
      rest: expect.stringMatching(/the end of outputs\[0\]\.text.*read_output with \{"output_id":"txt-1"\}/),
      outputs: [{ text: expect.stringMatching(/^line 0 .*\[cut: \d+ more characters\]$/s) }],
    });
    expect(JSON.parse(rig.received.at(-1).input.text)).toEqual(result);
  });

  test('of a failure keeps its code', async () => {
    const rig = await startRig();
    rig.script[PROBE] = () => {
      throw new ToolError('VALIDATION_ERROR', 'Invalid.', {
        details: { validation: times(100, () => ODD_TEXT) },
      });
    };
    const { content } = await (await rig.connect(LIMITED)).callRaw(PROBE, { scratch_id: 'a' });
    expect(content[0].text.length).toBeLessThanOrEqual(LIMIT);
    expect(JSON.parse(content[0].text)).toMatchObject({
      error: { code: 'VALIDATION_ERROR' },
      truncated: true,
    });
  });

  test('in prose says so in its text', async () => {
    const rig = await startRig();
    rig.script.read_me = () => ({ text: ODD_TEXT });
    const { content } = await (await rig.connect(LIMITED)).callRaw('read_me');
    expect(content[0].text.length).toBeLessThanOrEqual(LIMIT);
    expect(content[0].text).toMatch(/call read_me again with the same arguments and \{"offset":\d+\}\.$/);
  });

  test('is whole for the widget, and for the web app', async () => {
    const rig = await startRig({ max_result_chars: LIMIT });
    rig.script.read_checkpoint = () => ({ text: ODD_TEXT });
    rig.script.read_me = () => ({ text: ODD_TEXT });
    const { content } = await (await rig.connect()).callRaw('read_checkpoint', { id: 'c' });
    expect(content[0].text).toBe(ODD_TEXT);
    expect((await rig.send('/api/tools/read_me', { body: {} })).json.text).toBe(ODD_TEXT);
    expect(rig.received.at(-1).maxChars).toBeUndefined();
  });
});

test('the URL can lower --max-result-chars, and neither raise it nor misspell it', async () => {
  const rig = await startRig({ max_result_chars: 5000 });
  for (const query of ['', '?max_chars=2000', '?max_chars=9000'])
    await rig.send(`/mcp${query}`, { body: toolCall(1) });
  await (await rig.connect({ transport: 'stdio' })).call(PROBE, { scratch_id: 'a' });
  expect(rig.probes.map(({ maxChars }) => maxChars)).toEqual([5000, 2000, 5000, 5000]);
  for (const value of ['80k', '10', ''])
    expect((await rig.send(`/mcp?max_chars=${value}`, { body: toolCall(1) })).status).toBe(400);
});

test('every tool that reads has pages, or a reason to have none', () => {
  const unpaged = catalogue.filter(
    ({ effect, paging, toolset }) => effect === 'read' && !paging && toolset !== 'notebooks',
  );
  // Replies about notebooks are kept whole for read_output. Of these, two draw, one is the widget's and one gives one object.
  expect(unpaged.map(({ name }) => name).toSorted()).toEqual([
    'create_view',
    'diagram_from_mermaid',
    'read_checkpoint',
    'scratch_get_schema',
  ]);
});

test("over stdio no reply reaches the SDK's 10 MiB", async () => {
  const rig = await startRig();
  const schemas = times(12, (n) => ({
    id: `${n}`,
    name: 'n',
    description: 'x'.repeat(1_000_000),
    schema: {},
  }));
  rig.script[PROBE] = ({ input }) => ({
    scratch_id: 'a',
    schemas: schemas.slice(0, Number(input.scratch_id)),
  });
  const client = await rig.connect({ transport: 'stdio', sdk: 'v1' });
  const once = await client.callRaw(PROBE, { scratch_id: '6' });
  expect(once.structuredContent.schemas).toHaveLength(6);
  expect(JSON.parse(once.content[0].text)).toMatchObject({ truncated: true, next: { offset: 1 } });
  expect(await client.call(PROBE, { scratch_id: '12' })).toMatchObject({
    truncated: true,
    next: { offset: 1 },
  });
});
