import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findPython, readText, startNotebookStack, textOf, validateWithNbformat } from '../notebooks/kit.ts';
import { contentsOf, createPad, py, readPad } from './kit.ts';

const SEED = Number(process.env.SEED ?? 20_260_301);
const RUNS = Number(process.env.RUNS ?? 30);

let stack;
let client;
beforeAll(async () => {
  stack = await startNotebookStack(['--enable-semantic-search', 'false']);
  client = await stack.connect();
});
afterAll(() => stack.stop());

const imported = async (format, content, args = {}) =>
  (await client.call('scratch_import', { format, content, ...args })).scratchpad.scratch_id;
const exported = async (scratch_id, format) =>
  (await client.call('scratch_export', { scratch_id, format })).content;
const upload = (path, bytes) =>
  client.call('write_data_file', { path, content: bytes.toString('base64'), encoding: 'base64' });

async function essenceOf(id) {
  const { scratch_id, created_at, updated_at, ...essence } = await readPad(client, id);
  return essence;
}

const troublesome = fc.constantFrom(
  '```',
  '````',
  '```py',
  '~~~',
  '  ```',
  '---',
  '...',
  '# h',
  '<!--',
  '-->',
  '<!-- cell {} -->',
  '<!-- cell {',
  '\n',
  '\n',
  '\n',
  '\n\n',
  '\r\n',
  '\r',
  ' ',
  '\t',
  '\0',
  '\uFEFF',
  '\u2028',
  '\x85',
  '&#13;',
  '&#',
  '\\',
  ': ',
  ',',
  '日本語',
  'שלום',
  '🙂',
  '\ud800',
  'null',
  '1.10',
  'yes',
);
const text = fc
  .array(fc.oneof({ arbitrary: troublesome, weight: 5 }, fc.string({ unit: 'binary', maxLength: 4 })), {
    maxLength: 12,
  })
  .map((pieces) => pieces.join(''));
const label = text.filter((one) => one.trim() !== '');
const own = fc.dictionary(
  fc.oneof(label, fc.constantFrom('escaped', 'language', '<<')),
  fc.oneof(text, fc.jsonValue({ maxDepth: 2 }), fc.constant(JSON.parse('{"__proto__": {"a": 1}}'))),
  { maxKeys: 3 },
);
const schema = fc.record(
  { type: fc.constantFrom('object', 'string'), description: text, maximum: fc.integer() },
  { requiredKeys: [] },
);
const cell = fc.record(
  {
    language: fc.constantFrom('md', 'md', 'md', 'py', 'py', 'sh', 'json', 'txt', 'r', 'c#', 'python3', '-'),
    content: text,
    cell_id: fc.stringMatching(/^[\w-]{1,8}(x{70})?$/),
    tags: fc.array(label, { maxLength: 3 }),
    validate: fc.boolean(),
    json_schema: fc.oneof(schema, schema.map(JSON.stringify), fc.constant('scratchpad://schemas/shared')),
    metadata: own,
  },
  { requiredKeys: ['language', 'content', 'cell_id'] },
);
const pad = fc.record({
  cells: fc.uniqueArray(cell, { maxLength: 6, selector: ({ cell_id }) => cell_id }),
  metadata: fc
    .tuple(
      own,
      fc.record(
        {
          title: text,
          summary: text,
          namespace: label,
          tags: fc.array(label, { maxLength: 3 }),
          schemas: fc.record({ shared: schema }),
        },
        { requiredKeys: [] },
      ),
    )
    .map(([free, known]) => ({ ...free, ...known })),
});

test('any pad survives export and import, in both formats, and in Markdown saved again on Windows', {
  timeout: 600_000,
}, async () => {
  const notebooks = [];
  const survives = fc.asyncProperty(pad, async (given) => {
    const { scratch_id } = (await client.call('scratch_create', given)).scratchpad;
    const [markdown, notebook] = [
      await exported(scratch_id, 'markdown'),
      await exported(scratch_id, 'ipynb'),
    ];
    notebooks.push(notebook);
    // One at a time, since imports at once would each start a process to check their cells.
    const copies = [
      await imported('ipynb', notebook),
      await imported('markdown', markdown),
      await imported('markdown', `\uFEFF${markdown.replaceAll('\n', '\r\n')}`),
    ];
    const original = await essenceOf(scratch_id);
    for (const copy of copies) expect(await essenceOf(copy)).toEqual(original);
  });
  await fc.assert(survives, { seed: SEED, numRuns: RUNS });
  validateWithNbformat(await findPython(), notebooks);
});

describe('export', () => {
  const cells = [
    { cell_id: 'intro', language: 'md', content: 'Call it so:\n\n```py\nboom()\n```' },
    py('settings', 'rate = 2', { tags: ['parameters'] }),
    { cell_id: 'config', language: 'json', content: '{"a": 1}' },
    py('sum', 'print(rate * 21)'),
  ];
  beforeAll(() => createPad(client, 'report', cells, { title: 'Rates' }));

  test('Markdown reads as a document, and takes edits', async () => {
    const markdown = await exported('report', 'markdown');
    expect(markdown).toMatch(
      /^---\ntitle: Rates\nnamespace: default\n---\n\n<!-- cell .* -->\nCall it so:\n\n```py\nboom/,
    );
    expect(markdown).toContain(
      '<!-- cell {"cell_id":"settings","tags":["parameters"]} -->\n```py\nrate = 2\n```\n',
    );
    const again = markdown.slice(markdown.lastIndexOf('<!--'));
    const edited = `${markdown}\nAdded by hand\n\n\`\`\`bash\nls\n\`\`\`\n${again}`.trimEnd();
    expect((await contentsOf(client, await imported('markdown', edited))).slice(3)).toEqual([
      ['py', 'print(rate * 21)'],
      ['md', 'Added by hand'],
      ['sh', 'ls'],
      ['py', 'print(rate * 21)'],
    ]);
  });

  test('a notebook runs with parameters, and what the run wrote imports too', async () => {
    const path = 'out/report.ipynb';
    const written = await client.call('scratch_export', { scratch_id: 'report', format: 'ipynb', path });
    expect(written).toEqual({
      ok: true,
      scratch_id: 'report',
      format: 'ipynb',
      path,
      url: `${stack.url}/notebooks/view?path=out%2Freport.ipynb`,
      cell_count: 4,
      size: (await readText(client, path)).length,
    });
    const run = await client.call('execute_notebook', { input_path: path, parameters: { rate: 3 } });
    expect([run.status, ...run.report.map(textOf)]).toEqual(['success', '63\n']);
    const { scratchpad, warnings } = await client.call('scratch_import', {
      format: 'ipynb',
      path: run.output_path,
    });
    expect(scratchpad.cells.map(({ language }) => language)).toEqual(['md', 'py', 'py', 'json', 'py']);
    expect([scratchpad.title, warnings]).toEqual(['Rates', ['The outputs of cells were left out (1).']]);
  });

  test('a file is replaced only on request, and its name must fit', async () => {
    const args = { scratch_id: 'report', format: 'markdown', path: 'taken.md' };
    await upload('taken.md', Buffer.from('mine'));
    expect((await client.fail('scratch_export', args)).code).toBe('ALREADY_EXISTS');
    expect(await readText(client, 'taken.md')).toBe('mine');
    await client.call('scratch_export', { ...args, overwrite: true });
    expect(await readText(client, 'taken.md')).toBe(await exported('report', 'markdown'));
    for (const wrong of [{ path: 'a.ipynb' }, { format: 'ipynb' }, { path: '../a.md' }])
      expect((await client.fail('scratch_export', { ...args, ...wrong })).code).toBe('INVALID_PATH');
  });
});

describe('files as people save them', () => {
  const markdown =
    '---\ntitle: 1.10\ntags: análisis, 分析\ndescription:\ndate: 2026-03-01\n---\n\n# Отчёт\n\n```python\nprint("é")\n```\n\nשלום\n';
  const notebook = JSON.stringify(
    {
      nbformat: 4,
      nbformat_minor: 4,
      metadata: { kernelspec: { name: 'conda-env-py', language: 'python' } },
      cells: [
        { cell_type: 'markdown', source: ['# Отчёт'] },
        { cell_type: 'code', source: 'print("é")', metadata: { tags: ['a', ''] } },
        { cell_type: 'markdown', source: ['של', 'ום'] },
      ],
    },
    null,
    2,
  );
  const savings = {
    plain: (source) => Buffer.from(source),
    'a byte-order mark and CRLF': (source) => Buffer.from(`\uFEFF${source.replaceAll('\n', '\r\n')}`),
    'CR alone': (source) => Buffer.from(source.replaceAll('\n', '\r')),
    'UTF-16': (source) => Buffer.from(`\uFEFF${source}`, 'utf16le'),
    'no last line end': (source) => Buffer.from(source.trimEnd()),
  };
  const files = [
    [
      'markdown',
      'saved.md',
      markdown,
      {
        title: '1.10',
        tags: ['análisis', '分析'],
        date: '2026-03-01',
        front_matter: markdown.split('\n\n')[0],
      },
    ],
    [
      'ipynb',
      'saved.ipynb',
      notebook,
      { title: 'Отчёт', cell_tags: ['a'], ipynb: JSON.parse(notebook).metadata },
    ],
  ];

  test.each(Object.entries(savings))('%s', async (_name, save) => {
    for (const [format, path, source, metadata] of files) {
      await upload(path, save(source));
      const id = await imported(format, undefined, { path });
      expect(await contentsOf(client, id)).toEqual([
        ['md', '# Отчёт'],
        ['py', 'print("é")'],
        ['md', 'שלום'],
      ]);
      expect((await readPad(client, id)).metadata).toEqual({
        namespace: 'default',
        cell_tags: [],
        ...metadata,
      });
    }
  });

  test.each([
    [
      'tildes and a longer fence',
      '~~~js\n```\n~~~\n````\n```\n````',
      [
        ['js', '```'],
        ['txt', '```'],
      ],
    ],
    [
      'attributes',
      '```{r setup}\n1\n```\n```{code-cell} ipython3\n2\n```\n``` Python title="a"\n3\n```',
      [
        ['r', '1'],
        ['py', '2'],
        ['py', '3'],
      ],
    ],
    [
      'a fence left open',
      'a\n```py\nb\n',
      [
        ['md', 'a'],
        ['py', 'b'],
      ],
    ],
    [
      'a fence in a list',
      '- ```sh\n  a\n  ```\n- b\n\n  ```sh\n  c\n  ```\n```py\nd\n```',
      [
        ['md', '- ```sh\n  a\n  ```\n- b\n\n  ```sh\n  c\n  ```'],
        ['py', 'd'],
      ],
    ],
    ['code that is commented out', '<!--\n```py\na\n```\n-->', [['md', '<!--\n```py\na\n```\n-->']]],
    ['inline code', '```a``` b', [['md', '```a``` b']]],
    ['an example of an export', '```md\n<!-- cell {} -->\n```', [['md', '```md\n<!-- cell {} -->\n```']]],
    [
      'rules, which are no front matter',
      '---\nJust words\n---\nmore',
      [['md', '---\nJust words\n---\nmore']],
    ],
    ['nothing', '', []],
  ])('Markdown with %s', async (_name, source, cells) => {
    expect(await contentsOf(client, await imported('markdown', source))).toEqual(cells);
  });

  test('a number in front matter loses no digit', async () => {
    const yaml = 'zip: 01234\nids: [12345678901234567890, 7]\nodds: {most: .inf, least: 0.50}';
    const pad = await readPad(client, await imported('markdown', `---\n${yaml}\n---\n`));
    expect(pad.metadata).toMatchObject({
      zip: '01234',
      ids: ['12345678901234567890', 7],
      odds: { most: '.inf', least: 0.5 },
    });
  });

  test('front matter comes back from the store as written, but for what was edited', async () => {
    const written =
      "---\ntitle: Runbook: restart\n# ask Sam\nversion: 1.10\nrate: 2.0\ntags: ['#beds']\n---\n";
    const { scratchpad, warnings } = await client.call('scratch_import', {
      format: 'markdown',
      content: written,
    });
    expect([scratchpad.title, scratchpad.tags]).toEqual(['Runbook: restart', ['beds']]);
    expect(warnings).toEqual([expect.stringContaining('"title"')]);
    const { scratch_id } = scratchpad;
    expect(await exported(scratch_id, 'markdown')).toBe(written);
    await client.call('scratch_update', { scratch_id, metadata: { rate: 3 } });
    expect(await exported(scratch_id, 'markdown')).toBe(written.replace('2.0', '3'));
    expect(await exported(await imported('ipynb', await exported(scratch_id, 'ipynb')), 'ipynb')).toContain(
      '"version": 1.10',
    );
  });

  test("a version 3 notebook, and metadata that overrides the file's", async () => {
    const cells = [
      { cell_type: 'heading', level: 1, source: 'Old' },
      { cell_type: 'code', input: ['x = 1'], outputs: [] },
    ];
    const old = JSON.stringify({ nbformat: 3, metadata: {}, worksheets: [{ cells }] });
    await imported('ipynb', old, { scratch_id: 'old', metadata: { title: 'New', namespace: 'n' } });
    expect(await contentsOf(client, 'old')).toEqual([
      ['md', '# Old'],
      ['py', 'x = 1'],
    ]);
    expect(await readPad(client, 'old')).toMatchObject({ title: 'New', namespace: 'n' });
  });

  test('the error names the cause, and no pad is made', async () => {
    await upload('latin1.md', Buffer.from('café', 'latin1'));
    await upload('wide.md', Buffer.from('no mark', 'utf16le'));
    const before = (await client.call('scratch_list')).total;
    for (const [args, code, message] of [
      [{ path: 'latin1.md' }, 'VALIDATION_ERROR', /"latin1.md" is not UTF-8/],
      [{ path: 'wide.md' }, 'VALIDATION_ERROR', /not UTF-8/],
      [{ path: 'saved.ipynb' }, 'VALIDATION_ERROR', /is a notebook/],
      [{ content: notebook }, 'VALIDATION_ERROR', /content is a notebook/],
      [{ path: 'missing.md' }, 'NOT_FOUND', /missing.md/],
      [{}, 'VALIDATION_ERROR', /either content or path/],
      [{ content: '---\nschemas: 1\n---\n' }, 'VALIDATION_ERROR', /The document.*metadata.schemas/],
      [{ content: 'a\n<!-- cell {oops} -->' }, 'VALIDATION_ERROR', /comment at line 2/],
      [{ content: '```\n```\n'.repeat(1025) }, 'CAPACITY_LIMIT_REACHED', /1025 cells/],
      [{ content: '```\n```\n'.repeat(100_001) }, 'CAPACITY_LIMIT_REACHED', /more than 100000/],
      [{ content: 'a', scratch_id: 'old' }, 'INVALID_ID', /"old"/],
      [{ format: 'ipynb', content: notebook.slice(0, 80) }, 'INVALID_NOTEBOOK', /line \d+/],
      [{ format: 'ipynb', content: '{"cells": []}' }, 'INVALID_NOTEBOOK', /nbformat/],
    ]) {
      const error = await client.fail('scratch_import', Object.assign({ format: 'markdown' }, args));
      expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
    }
    expect((await client.call('scratch_list')).total).toBe(before);
  });
});

test('a narrowed connection reaches nothing through a bridge that it could not reach without', async () => {
  await createPad(client, 'narrow', [py('a', 'pass')]);
  const [exporting, importing] = [
    { scratch_id: 'narrow', format: 'markdown' },
    { format: 'markdown', content: 'a' },
  ];
  const refused = async (narrowed, tool, args) => (await narrowed.fail(tool, args)).message;
  const pads = await stack.connect({ query: 'toolsets=scratch,workbench' });
  expect(await refused(pads, 'scratch_run', { scratch_id: 'narrow' })).toMatch(/needs execute_code/);
  expect(await refused(pads, 'scratch_export', { ...exporting, path: 'a.md' })).toMatch(
    /needs write_data_file/,
  );
  expect(await refused(pads, 'scratch_import', { format: 'markdown', path: 'taken.md' })).toMatch(
    /needs read_data_file/,
  );
  await pads.call('scratch_export', exporting);
  await pads.call('scratch_import', importing);
  const kernels = await stack.connect({ query: 'toolsets=notebooks,workbench' });
  expect(await refused(kernels, 'scratch_run', { scratch_id: 'narrow' })).toMatch(/needs scratch_read/);
  expect(await refused(kernels, 'scratch_export', exporting)).toMatch(/needs scratch_read/);
  expect(await refused(kernels, 'scratch_import', importing)).toMatch(/needs scratch_create/);
  const reader = await stack.connect({ query: 'toolsets=workbench&readonly=true' });
  expect((await reader.listTools()).map(({ name }) => name).sort()).toEqual([
    'list_work',
    'list_workspaces',
    'search_all',
  ]);
  expect(await reader.call('search_all', { query: 'rate' })).toMatchObject({
    hits: [],
    unavailable: ['pad', 'notebook', 'scene'],
  });
});

test('with the search of pads switched off, search_all says so and still finds notebooks', async () => {
  const { hits, unavailable, warnings } = await client.call('search_all', { query: 'rates' });
  expect([hits[0].id, unavailable]).toEqual(['out/report.ipynb', ['pad']]);
  expect(warnings).toEqual([expect.stringContaining('switched off')]);
});

test.each([
  ['markdown', 'md', (text) => text],
  [
    'ipynb',
    'ipynb',
    (source) =>
      JSON.stringify({
        nbformat: 4,
        nbformat_minor: 4,
        metadata: {},
        cells: [{ cell_type: 'markdown', metadata: {}, source }],
      }),
  ],
])("%s without a heading is titled with its file's name", async (format, extension, fileOf) => {
  const titleOf = async (args) => (await client.call('scratch_import', { format, ...args })).scratchpad.title;
  const path = `minutes/Call 2.1.${extension}`;
  await upload(path, Buffer.from(fileOf('Words.')));
  expect(await titleOf({ path })).toBe('Call 2.1');
  expect(await titleOf({ path, metadata: { title: 'Given' } })).toBe('Given');
  expect(await titleOf({ content: fileOf('Words.'), file_name: `Notes.${extension}` })).toBe('Notes');
  expect(await titleOf({ content: fileOf('# Own'), file_name: `Notes.${extension}` })).toBe('Own');
  expect(await titleOf({ content: fileOf('Words.') })).toBeUndefined();
});

test("a faulty import is called by its file's name", async () => {
  const error = await client.fail('scratch_import', { format: 'ipynb', content: '{', file_name: 'a.ipynb' });
  expect(error.message).toContain('"a.ipynb" is not a valid notebook');
});
