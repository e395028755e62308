import { parseJson } from '@scratchwork/contracts';
import { readMarkdown, writeMarkdown } from '@scratchwork/markdown';
import { describe, expect, test } from 'vitest';
import { readNotebook, writeNotebook } from './notebook-format.ts';

test.each([
  ['Markdown', (document) => readMarkdown(writeMarkdown(document))],
  ['a notebook', (document) => readNotebook(writeNotebook(document), 'content')],
])("a pad's numbers keep their digits through %s", (_format, roundTrip) => {
  const numbers =
    '{"ids":[812345678901234567,"812345678901234567",2.0,"2.0",-0,1E+400,1e3,0.12345678901234567891]}';
  const metadata = parseJson(numbers);
  const cells = [{ cell_id: 'a', language: 'py', content: '', metadata }];
  const copy = roundTrip({ metadata: { namespace: 'default', ...metadata }, cells });
  expect(JSON.stringify({ ids: copy.metadata.ids })).toBe(numbers);
  expect(JSON.stringify(copy.cells[0].metadata)).toBe(numbers);
});

describe('a notebook from elsewhere', () => {
  const notebookWith = (metadata) =>
    JSON.stringify({
      nbformat: 4,
      nbformat_minor: 5,
      metadata,
      cells: [
        {
          cell_type: 'code',
          id: 'a',
          source: 'n',
          metadata: { vscode: { languageId: 'sql' }, trusted: true },
        },
        { cell_type: 'raw', id: 'b', source: 'r', metadata: { format: 'text/latex' } },
        { cell_type: 'markdown', id: 'c', source: 'm', metadata: {} },
      ],
    });
  const CSHARP = { kernelspec: { name: '.net-csharp', display_name: '.NET (C#)', language: 'C#' } };

  test.each([
    ['cs', CSHARP],
    ['py', { kernelspec: { name: 'conda-env-py', display_name: 'Mine' }, authors: [{ name: 'Sam' }] }],
    [
      'julia',
      { kernelspec: { name: 'julia-1.11', display_name: 'Julia' }, language_info: { name: 'julia' } },
    ],
    ['wolfram-language', { language_info: { name: 'Wolfram Language' } }],
  ])('in %s keeps its kernel, cell types and metadata', (language, metadata) => {
    const pad = readNotebook(notebookWith(metadata), 'content');
    expect(pad.cells[0].language).toBe(language);
    const copy = JSON.parse(writeNotebook(pad));
    expect(copy.metadata).toEqual({ ...metadata, scratchwork: {} });
    expect(copy.cells).toMatchObject([
      { cell_type: 'code', metadata: { vscode: { languageId: 'sql' } } },
      { cell_type: 'raw', metadata: { format: 'text/latex' } },
      { cell_type: 'markdown' },
    ]);
  });

  test('gets another kernel once its code is rewritten in another language', () => {
    const { metadata } = readNotebook(notebookWith(CSHARP), 'content');
    const copy = JSON.parse(writeNotebook({ metadata, cells: [{ language: 'py', content: 'n' }] }));
    expect(copy).toMatchObject({
      metadata: { kernelspec: { name: 'python3' } },
      cells: [{ cell_type: 'code' }],
    });
  });
});
