import { expect, test, vi } from 'vitest';

export function testCore(running) {
  test('finds, lists and restores every kind of item', async () => {
    const [core, full] = [await running().connect({ query: 'toolsets=core' }), await running().connect()];
    await core.call('scratch_create', { scratch_id: 'zebra', cells: [{ language: 'md', content: 'zebra' }] });
    await core.call('create_notebook', { path: 'zebra.ipynb', cells: [{ source: 'zebra = 1' }] });
    const json = { elements: [{ type: 'text', id: 'words', x: 0, y: 0, text: 'zebra' }] };
    const { diagramId } = await full.call('import_diagram', { json });
    const ids = expect.arrayContaining(['zebra', 'zebra.ipynb', diagramId]);
    const hits = await vi.waitFor(async () => {
      const found = await core.call('search_all', { query: 'zebra' });
      expect([found.hits.map(({ id }) => id), found.warnings]).toEqual([ids, undefined]);
      return found.hits;
    }, 100_000);
    expect(hits.filter(({ url }) => url)).toEqual([]);
    for (const [tool, args] of [
      ['scratch_read', { scratch_id: 'zebra' }],
      ['read_notebook', { path: 'zebra.ipynb' }],
      ['render_diagram', { diagramId, format: 'outline' }],
    ])
      expect((await core.call(tool, args)).url).toContain(running().url);
    await full.call('delete_diagram', { diagramId });
    await core.call('restore_work', { kind: 'diagram', id: diagramId });
    expect((await core.call('list_work')).items.map(({ id }) => id)).toEqual(ids);
  });

  test('brief replies repeat nothing, and others keep every field', async () => {
    const scratch_id = 'brief';
    const metadata = { title: 'Title', summary: 'Summary', owner: 'ops' };
    const cell = { language: 'md', content: 'text', tags: ['tag'] };
    await (await running().connect()).call('scratch_create', { scratch_id, metadata });
    const replies = async (query) => {
      const client = await running().connect({ query, sdk: 'v1' });
      // The client then checks each result against the tool's schema.
      await client.listTools();
      const written = await client.call('scratch_append_cell', { scratch_id, cell });
      return [written.scratchpad, (await client.call('scratch_read', { scratch_id })).scratchpad];
    };
    for (const query of ['', 'toolsets=core&brief=false'])
      expect(await replies(query)).toMatchObject(Array(2).fill({ summary: 'Summary', metadata }));
    for (const query of ['brief', 'toolsets=core']) {
      const [written, read] = await replies(query);
      expect(JSON.stringify(written)).not.toMatch(/Summary|metadata/);
      expect(read).toMatchObject({ title: 'Title', summary: 'Summary' });
      expect([read.metadata, read.cells[0].tags, read.cells[0].metadata]).toEqual([
        { owner: 'ops' },
        ['tag'],
        undefined,
      ]);
    }
  });
}
