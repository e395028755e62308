import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { cell, contentsOf } from './cells.ts';

const LIMIT = 3000;
const LONG = Array.from({ length: 700 }, (_, line) => `${line} "é" 😀\n`).join('');

let stack;
let whole;
let limited;
beforeAll(async () => {
  stack = await startStack({ flags: ['--enable-semantic-search', 'false'] });
  whole = await stack.connect();
  limited = await stack.connect({ sdk: 'v1', query: { max_chars: `${LIMIT}` } });
  // From then on the SDK checks each result against the tool's output schema.
  await limited.listTools();
});
afterAll(() => stack.stop());

async function pagesOf(name, args) {
  const pages = [];
  for (let next = {}; next; next = pages.at(-1).next) {
    pages.push(await limited.call(name, { ...args, ...next }));
    expect(JSON.stringify(pages.at(-1)).length).toBeLessThanOrEqual(LIMIT);
  }
  return pages;
}

const inWebApp = (tool, args) =>
  fetch(`${stack.url}/api/tools/${tool}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'sec-fetch-site': 'same-origin' },
    body: JSON.stringify(args),
  });

describe('under max_chars', () => {
  test('matching lines come in pages that join up', async () => {
    await whole.call('scratch_create', {
      scratch_id: 'grepped',
      cells: [cell('a wanted line\n'.repeat(90))],
    });
    const lines = [];
    for (let offset = 0; offset !== undefined; ) {
      const page = await limited.call('scratch_search', {
        query: 'wanted',
        mode: 'exact',
        limit: 40,
        offset,
      });
      expect(page.hits.length).toBeLessThan(40);
      lines.push(...page.hits.map(({ line }) => line));
      offset = page.next_offset;
    }
    expect(lines).toEqual(Array.from({ length: 90 }, (_, index) => index + 1));
    await whole.call('scratch_delete', { scratch_id: 'grepped' });
  });

  test('a pad comes in pages that join up, and only a part of a cell is marked as cut', async () => {
    const contents = ['short', '', LONG, 'x'.repeat(1500), 'y'.repeat(1500), LONG, 'last'];
    const cells = contents.map((content, index) =>
      cell(content, index === 5 ? { metadata: { big: LONG } } : {}),
    );
    await whole.call('scratch_create', { scratch_id: 'paged', cells, metadata: { summary: LONG } });
    const pages = await pagesOf('scratch_read', { scratch_id: 'paged' });
    expect(pages.length).toBeLessThan(20);
    const parts = Object.values(
      Object.groupBy(
        pages.flatMap(({ scratchpad }) => scratchpad.cells),
        ({ index }) => index,
      ),
    );
    expect(parts.map((ofCell) => ofCell.map(({ content }) => content).join(''))).toEqual(contents);
    for (const ofCell of parts)
      expect(ofCell.map(({ truncated }) => truncated ?? false)).toEqual(ofCell.map(() => ofCell.length > 1));
  });

  test('a cell that was cut or left out does not count as read', async () => {
    const scratch_id = 'corrected';
    await inWebApp('scratch_create', { scratch_id, cells: [cell('seen'), cell(LONG), cell('unseen')] });
    const replace = (index) => ({ scratch_id, index, cell: cell('mine') });
    const { next } = await limited.call('scratch_read', { scratch_id });
    await limited.call('scratch_read', { scratch_id, ...next });
    await limited.call('scratch_replace_cell', replace(0));
    for (const index of [1, 2])
      expect((await limited.fail('scratch_replace_cell', replace(index))).code).toBe('CONFLICT');
  });

  test('a long cell counts as read after its last page, and its pages are of one version', async () => {
    const scratch_id = 'long';
    await inWebApp('scratch_create', { scratch_id, cells: [cell(LONG)] });
    const { next } = await limited.call('scratch_read', { scratch_id });
    await inWebApp('scratch_replace_cell', { scratch_id, index: 0, cell: cell(`New start. ${LONG}`) });
    expect((await limited.fail('scratch_read', { scratch_id, ...next })).code).toBe('CONFLICT');
    await pagesOf('scratch_read', { scratch_id });
    await limited.call('scratch_replace_cell', { scratch_id, index: 0, cell: cell('mine') });
  });

  test("history and an earlier version's text come in pages", async () => {
    const scratch_id = 'revised';
    await whole.call('scratch_create', { scratch_id, cells: [cell(LONG)] });
    for (let edit = 0; edit < 30; edit++)
      await whole.call('scratch_replace_cell', { scratch_id, index: 0, cell: cell(`${edit}`) });
    const { revisions } = await whole.call('scratch_history', { scratch_id });
    expect((await pagesOf('scratch_history', { scratch_id })).flatMap((page) => page.revisions)).toEqual(
      revisions,
    );
    const parts = await pagesOf('scratch_history', { scratch_id, revision: revisions.at(-1).revision });
    expect(parts.map((page) => page.revisions[0].content).join('')).toBe(LONG);
    expect(parts.every((page) => page.revisions[0].truncated)).toBe(true);
  });

  test('an export is made from the whole pad', async () => {
    await whole.call('scratch_create', { scratch_id: 'exported', cells: [cell(LONG), cell('the end')] });
    const args = { scratch_id: 'exported', format: 'markdown' };
    const parts = await pagesOf('scratch_export', args);
    expect(parts.map(({ content }) => content).join('')).toBe(
      (await whole.call('scratch_export', args)).content,
    );
  });

  test('a write is made whole, though its reply is cut', async () => {
    const cells = Array.from({ length: 100 }, (_, index) => cell(`${index}`));
    const reply = await limited.call('scratch_create', { scratch_id: 'many', cells });
    expect(reply).toMatchObject({ truncated: true, rest: expect.stringContaining('scratch_list_cells') });
    expect(await contentsOf(whole, 'many')).toHaveLength(100);
  });
});

describe('over stdio', () => {
  const scratch_id = 'largest';
  const LARGEST = 5 * 1024 * 1024;
  // JSON doubles the size of the last.
  const contents = ['a'.repeat(LARGEST), 'b'.repeat(LARGEST), '"'.repeat(LARGEST)];
  beforeAll(() =>
    whole.call('scratch_create', { scratch_id, cells: contents.map((content) => cell(content)) }),
  );

  test.for([
    { transport: 'stdio', sdk: 'v1' },
    { transport: 'relay', sdk: 'v2' },
  ])('the largest cell can be read, and more is refused with how to page ($transport)', async (way) => {
    const client = await stack.connect(way);
    const { structuredContent, content } = await client.callRaw('scratch_read', { scratch_id, indices: [0] });
    expect(structuredContent.scratchpad.cells[0].content === contents[0]).toBe(true);
    expect(JSON.parse(content[0].text)).toMatchObject({ truncated: true, next: { offset: 0 } });

    expect(await client.fail('scratch_read', { scratch_id })).toMatchObject({
      code: 'CAPACITY_LIMIT_REACHED',
      hint: expect.stringContaining('The first 1 cell(s) fit'),
    });
    expect((await client.fail('scratch_read', { scratch_id, indices: [2] })).hint).toContain('char_offset');
    const last = { indices: [2], max_chars: 500_000, char_offset: 5_000_000 };
    expect(await contentsOf(client, scratch_id, last)).toEqual([contents[2].slice(5_000_000)]);
  });
});
