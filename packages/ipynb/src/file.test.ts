import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  applyOperations,
  composeNotebook,
  parseExact,
  parseNotebook,
  replaceContent,
  serializeNotebook,
} from './index.ts';

const edit = (text, operations) => {
  const file = parseNotebook(Buffer.from(text), 'file');
  return serializeNotebook(applyOperations(file.notebook, operations).notebook, file);
};

const plain = {
  cells: [
    {
      cell_type: 'code',
      execution_count: 1,
      metadata: { odd: 'NUMBERS' },
      outputs: [{ data: { 'application/json': 'NUMBERS' }, metadata: {}, output_type: 'display_data' }],
      source: ['é😀'],
    },
    {
      cell_type: 'code',
      execution_count: null,
      metadata: { odd: 'NUMBERS' },
      outputs: [],
      source: ['OLD'],
      unknown: true,
    },
    { cell_type: 'markdown', metadata: { 10: 'b', a: 'ESCAPES' }, source: 'one\ntwo' },
  ],
  metadata: { odd: 'NUMBERS' },
  nbformat: 4,
  nbformat_minor: 2,
};
const spelt = (indent, value = plain) =>
  JSON.stringify(value, null, indent)
    .replaceAll('"NUMBERS"', '[1.0, 1E3, -0, 123456789012345678901234567890, NaN]')
    .replace('ESCAPES', String.raw`\u00e9\/\\`);

describe.each([
  ['one space', `${spelt(1)}\n`],
  ['four spaces, no last newline', spelt(4)],
  ['tabs and CRLF', `${spelt('\t')}\n`.replaceAll('\n', '\r\n')],
  ['one line', spelt(0)],
  [
    'unsorted keys',
    spelt(2, { nbformat: 4, nbformat_minor: 2, metadata: plain.metadata, cells: plain.cells }),
  ],
])('a file with %s', (_name, text) => {
  test('differs after an edit only where it was edited', () => {
    expect(edit(text, [{ op: 'edit', index: 1, old_string: 'OLD', new_string: '$&new' }])).toBe(
      text.replace('OLD', () => '$&new'),
    );
  });

  test('is the same after cells have come, moved and gone, and gets no ids', () => {
    const grown = edit(text, [
      { op: 'insert', index: 0, source: 'x' },
      { op: 'move', index: 1, to_index: 3 },
    ]);
    expect(grown).not.toContain('"id"');
    expect(
      edit(grown, [
        { op: 'move', index: 3, to_index: 1 },
        { op: 'delete', index: 0 },
      ]),
    ).toBe(text);
  });

  test('keeps the bytes of the cells that new content repeats', () => {
    const file = parseNotebook(text, 'file');
    const content = text.replace('"markdown"', '"raw"').replace(String.raw`\/`, '/');
    const [first, second] = file.notebook.cells;
    const { cells } = replaceContent(file.notebook, content);
    expect([cells[0] === first, cells[1] === second, cells[2].cell_type]).toEqual([true, true, 'raw']);
  });
});

test('a new file is laid out as nbformat lays it out', () => {
  const notebook = composeNotebook('bash', [{ source: 'é\r\nb\u2028c\n', tags: ['t'] }]);
  const expected = {
    cells: [
      {
        cell_type: 'code',
        execution_count: null,
        id: notebook.cells[0].id,
        metadata: { tags: ['t'] },
        outputs: [],
        source: ['é\r\n', 'b\u2028', 'c\n'],
      },
    ],
    metadata: { kernelspec: { display_name: 'Bash', language: 'bash', name: 'bash' } },
    nbformat: 4,
    nbformat_minor: 5,
  };
  expect(serializeNotebook(notebook)).toBe(`${JSON.stringify(expected, null, 1)}\n`);
});

test('version 3 is upgraded by its first edit, and the ids of a read hold', () => {
  const outputs = [
    {
      output_type: 'pyout',
      prompt_number: 3,
      text: ['2'],
      png: 'AAAA',
      json: ['{"a": 1.0}'],
      metadata: { png: { width: 1 } },
    },
    { output_type: 'stream', stream: 'stderr', text: ['a\n', 'b\n'] },
    { output_type: 'pyerr', ename: 'E', evalue: 'v', traceback: [] },
  ];
  const cells = [
    { cell_type: 'heading', level: 2, source: ['Title'] },
    { cell_type: 'code', input: ['a', 'b'], prompt_number: 3, language: 'python', outputs },
  ];
  const text = JSON.stringify(
    { nbformat: 3, nbformat_minor: 0, metadata: { name: 'x' }, worksheets: [{ cells }] },
    null,
    1,
  );
  const cell_id = parseNotebook(text, 'file').notebook.cells[0].id;
  expect(JSON.parse(edit(text, [{ op: 'set_tags', cell_id, tags: ['t'] }]))).toEqual({
    nbformat: 4,
    nbformat_minor: 5,
    metadata: {},
    cells: [
      { cell_type: 'markdown', id: cell_id, metadata: { tags: ['t'] }, source: ['## Title'] },
      {
        cell_type: 'code',
        id: expect.any(String),
        metadata: {},
        source: ['a\n', 'b'],
        execution_count: 3,
        outputs: [
          {
            output_type: 'execute_result',
            execution_count: 3,
            data: { 'text/plain': ['2'], 'image/png': 'AAAA', 'application/json': { a: 1 } },
            metadata: { 'image/png': { width: 1 } },
          },
          { output_type: 'stream', name: 'stderr', text: ['a\n', 'b\n'] },
          { output_type: 'error', ename: 'E', evalue: 'v', traceback: [] },
        ],
      },
    ],
  });
});

test.each([
  ['a byte-order mark', Buffer.from(`\ufeff${spelt(1)}`)],
  ['UTF-16', Buffer.from(`\ufeff${spelt(1)}`, 'utf16le')],
])('a file with %s is read', (_name, bytes) => {
  expect(parseNotebook(bytes, 'file').notebook.cells[0].source).toEqual(['é😀']);
});

test.each([
  ['', 'empty'],
  ['{"nbformat": 4,\n "cells": [', 'ends early at line 2'],
  ['{"nbformat": 4, "cells": [],}', 'expected a quoted key'],
  ['[]', '"nbformat"'],
  ['{"nbformat": 5, "cells": []}', 'neither 3 nor 4'],
  ['{"nbformat": 4.0, "cells": []}', '"nbformat" is 4.0'],
  ['```json\n{}\n```', 'found "```json'],
  ['{"nbformat": 4, "cells": [{"cell_type": "code", "source": 1}]}', 'cells[0].source'],
  ['['.repeat(100_000), 'nested'],
  [Buffer.from('{"a": "\xe9"}', 'latin1'), 'not UTF-8'],
])('a broken file says what is wrong (%#)', (source, problem) => {
  expect(() => parseNotebook(source, 'file')).toThrow(
    expect.objectContaining({ code: 'INVALID_NOTEBOOK', message: expect.stringContaining(problem) }),
  );
});

test('the parser agrees with JSON.parse, on good text and on damaged text', async () => {
  const outcome = (parse, text) => {
    try {
      return JSON.stringify(JSON.parse(JSON.stringify(parse(text))));
    } catch (error) {
      return error.name;
    }
  };
  await fc.assert(
    fc.property(
      fc.json(),
      fc.nat(),
      fc.constantFrom('', '"', '\\', ',', ' ', '\n', '}', '0', '-', 'e'),
      fc.nat(1),
      (text, place, mark, cut) => {
        const at = place % text.length;
        const damaged = text.slice(0, at) + mark + text.slice(at + cut);
        expect(outcome(parseExact, damaged)).toBe(outcome(JSON.parse, damaged));
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
});
