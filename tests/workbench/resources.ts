import { beforeAll, expect, test } from 'vitest';
import { createPad } from './kit.ts';

const PADS = 'scratchwork://pads/{id}{?workspace}';
const textOf = async ({ sdk }, uri) => (await sdk.readResource({ uri })).contents[0].text;

export function testResources(running) {
  let client;
  let diagramId;
  beforeAll(async () => {
    client = await running().connect();
    await createPad(client, 'okapi', [{ language: 'py', content: 'okapi = 1' }], { title: 'Forest giraffe' });
    await client.call('create_notebook', { path: 'a b/é?.ipynb', cells: [{ source: 'okapi = "```"' }] });
    const json = { elements: [{ type: 'text', id: 'words', x: 0, y: 0, text: 'okapi' }] };
    ({ diagramId } = await client.call('import_diagram', { json }));
  });

  test.for([
    { transport: 'http', sdk: 'v2' },
    { transport: 'sse', sdk: 'v1' },
    { transport: 'stdio', sdk: 'v2' },
    { transport: 'relay', sdk: 'v2' },
  ])('are listed, read and completed over $transport', async (connection) => {
    const reader = await running().connect(connection);
    const { sdk } = reader;
    const uris = [
      `scratchwork://diagrams/${diagramId}`,
      'scratchwork://notebooks/a%20b%2F%C3%A9%3F.ipynb',
      'scratchwork://pads/okapi',
    ];
    expect((await sdk.listResources()).resources.map(({ uri }) => uri)).toEqual(expect.arrayContaining(uris));
    expect(await Promise.all(uris.map((uri) => textOf(reader, uri)))).toEqual([
      expect.stringContaining('okapi'),
      '````\nokapi = "```"\n````\n',
      expect.stringMatching(/Forest giraffe.*okapi = 1/s),
    ]);
    await expect(textOf(reader, 'scratchwork://pads/none')).rejects.toThrow(/not found/i);
    expect((await sdk.listResourceTemplates()).resourceTemplates[0].uriTemplate).toBe(PADS);
    const asked = { ref: { type: 'ref/resource', uri: PADS }, argument: { name: 'id', value: 'GIRAF' } };
    expect((await sdk.complete(asked)).completion.values).toEqual(['okapi']);
    const { messages } = await sdk.getPrompt({ name: 'analyse_file', arguments: { path: 'a.csv' } });
    expect(messages[0].content.text).toContain('"a.csv"');
    await expect(sdk.getPrompt({ name: 'analyse_file' })).rejects.toMatchObject({ code: -32602 });
    await reader.close();
  });

  test('follow the tools of the connection', async () => {
    const promptsOf = async (query) =>
      (await (await running().connect({ query })).sdk.listPrompts()).prompts.map(({ name }) => name);
    expect(await promptsOf('toolsets=core')).toEqual(['catch_me_up', 'record_decision', 'analyse_file']);
    expect(await promptsOf('readonly')).toEqual(['catch_me_up']);
    const padless = await running().connect({ query: 'toolsets=notebooks,workbench' });
    expect(JSON.stringify(await padless.sdk.listResources())).not.toContain('pads/');
    await expect(textOf(padless, 'scratchwork://pads/okapi')).rejects.toThrow(/not found/i);
  });

  test('a long item is cut to the limit, and says so', async () => {
    await createPad(client, 'long', [{ language: 'txt', content: 'word '.repeat(2000) }]);
    const text = await textOf(
      await running().connect({ query: 'max_chars=2000' }),
      'scratchwork://pads/long',
    );
    expect(text.length).toBeLessThanOrEqual(2000);
    expect(text).toMatch(/word word.*only the start\. scratch_read/s);
  });

  test("a person's cell counts as read only if the resource showed all of it", async () => {
    const cell = { cell_id: 'theirs', language: 'txt', content: 'word '.repeat(2000) };
    await fetch(`${running().url}/api/tools/scratch_create`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'sec-fetch-site': 'same-origin' },
      body: JSON.stringify({ scratch_id: 'cut', cells: [cell, { ...cell, cell_id: 'also' }] }),
    });
    const replacing = (cell_id) => ({
      scratch_id: 'cut',
      cell_id,
      cell: { language: 'txt', content: 'mine' },
    });
    await textOf(await running().connect({ query: 'max_chars=2000' }), 'scratchwork://pads/cut');
    expect((await client.fail('scratch_replace_cell', replacing('theirs'))).code).toBe('CONFLICT');
    await textOf(client, 'scratchwork://pads/cut');
    await client.call('scratch_replace_cell', replacing('also'));
  });

  test('the pages of a long list have each item once', async () => {
    const ids = Array.from({ length: 110 }, (_, at) => `many-${at}`);
    await Promise.all(ids.map((id) => createPad(client, id, [])));
    const { sdk } = await running().connect({ sdk: 'v1' });
    const first = await sdk.listResources();
    const second = await sdk.listResources({ cursor: first.nextCursor });
    const listed = [...first.resources, ...second.resources].map(({ name }) => name);
    const many = listed.filter((name) => name.startsWith('many-'));
    expect([many.length, new Set(many)]).toEqual([ids.length, new Set(ids)]);
    expect(second.nextCursor).toBeUndefined();
    await expect(sdk.listResources({ cursor: 'wrong' })).rejects.toMatchObject({ code: -32602 });
  });
}
