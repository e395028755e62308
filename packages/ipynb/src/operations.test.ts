import { expect, test } from 'vitest';
import {
  applyOperations,
  declaredParameters,
  expandPath,
  parseParameters,
  prepareRun,
  replaceContent,
  textOf,
} from './index.ts';

const ran = { execution_count: 1, outputs: [{ output_type: 'stream', name: 'stdout', text: 'x' }] };
const notebook = {
  nbformat: 4,
  nbformat_minor: 5,
  metadata: { title: 'old' },
  cells: [
    { id: 'a', cell_type: 'code', source: 'aaa\r\nb', metadata: { kept: 1, gone: 2 }, ...ran },
    { id: 'm', cell_type: 'markdown', source: ['text'], metadata: {}, attachments: {} },
  ],
};
const apply = (...operations) => applyOperations(notebook, operations).notebook;

test('a change of source clears the outputs, and other changes keep them', () => {
  expect(apply({ op: 'replace', cell_id: 'a', source: 'new' }).cells[0]).toMatchObject({
    id: 'a',
    source: 'new',
    outputs: [],
    execution_count: null,
  });
  const changed = apply(
    { op: 'set_tags', index: 0, tags: ['t', 't'] },
    { op: 'set_metadata', index: 0, metadata: { gone: null, added: 3 } },
  );
  expect(changed.cells[0]).toEqual({ ...notebook.cells[0], metadata: { kept: 1, added: 3, tags: ['t'] } });
});

test('an empty text is omitted in an operation that has no use for it', () => {
  const deletion = { op: 'delete', cell_id: 'a' };
  expect(apply({ ...deletion, source: '', new_string: '' }).cells).toEqual([notebook.cells[1]]);
  expect(() => apply({ ...deletion, source: 'a' })).toThrow(/delete does not take this argument/);
});

test('a change of type leaves only the fields of the new type', () => {
  expect(
    apply(
      { op: 'set_type', index: 0, cell_type: 'raw' },
      { op: 'set_type', index: 1, cell_type: 'code' },
    ).cells.map(Object.keys),
  ).toEqual([
    ['id', 'cell_type', 'source', 'metadata'],
    ['id', 'cell_type', 'source', 'metadata', 'execution_count', 'outputs'],
  ]);
});

test('with no cell named, outputs and metadata are those of the notebook', () => {
  expect(apply({ op: 'clear_outputs' }, { op: 'set_metadata', metadata: { title: 'new' } })).toMatchObject({
    metadata: { title: 'new' },
    cells: [{ outputs: [] }, { id: 'm' }],
  });
});

test('edit can replace every match, and takes plain newlines for CRLF', () => {
  const source = (operation) => apply({ op: 'edit', index: 0, ...operation }).cells[0].source;
  expect(source({ old_string: 'a', new_string: 'z', replace_all: true })).toBe('zzz\r\nb');
  expect(source({ old_string: 'a\nb', new_string: 'c\nd' })).toBe('aac\r\nd');
});

test.each([
  [{ op: 'edit', index: 0, old_string: 'aa', new_string: '' }, 'old_string'],
  [{ op: 'edit', index: 0, old_string: 'q', new_string: '' }, 'old_string'],
  [{ op: 'edit', index: 0, old_string: 'b' }, 'new_string'],
  [{ op: 'delete' }, 'cell_id'],
  [{ op: 'delete', cell_id: 'nobody' }, 'cell_id'],
  [{ op: 'delete', cell_id: 'a', index: 1 }, 'index'],
  [{ op: 'delete', index: 0, source: 'x' }, 'source'],
  [{ op: 'insert', index: 3, source: '' }, 'index'],
  [{ op: 'move', index: 0, to_index: 2 }, 'to_index'],
  [{ op: 'set_tags', index: 0, tags: ['a,b'] }, 'tags[0]'],
  [{ op: 'set_metadata', index: 0, metadata: { collapsed: 'yes' } }, 'collapsed'],
  [{ op: 'set_metadata', metadata: { kernelspec: { name: 'x' } } }, 'display_name'],
])('%j is refused, naming %s', (operation, argument) => {
  expect(() => apply(operation)).toThrow(argument);
});

test.each([
  [{ cells: [{ cell_type: 'code', source: '', colour: 1 }] }, 'colour'],
  [{ cells: [{ cell_type: 'code', source: '', outputs: [{ output_type: 'error' }] }] }, 'outputs[0].ename'],
  [{ cells: [{ cell_type: 'markdown', source: '', id: 'a b' }] }, 'cells[0].id'],
  [{ cells: [], extra: 1 }, 'extra'],
])('content that nbformat would refuse is refused (%#)', (content, problem) => {
  expect(() => replaceContent(notebook, content)).toThrow(problem);
});

test('declared parameters are read with their types, defaults and help', () => {
  const source =
    '# About\na: "list[int]" = [  # ignored\n  1,\n]  # Sizes\nb = "x = #1" # type: str Label\nif a == 1: pass\nrate <- 2';
  expect(declaredParameters({ cells: [{ source, metadata: { tags: ['parameters'] } }] })).toEqual([
    { name: 'a', type: 'list[int]', default: '[1,]', help: 'Sizes' },
    { name: 'b', type: 'str', default: '"x = #1"', help: 'Label' },
    { name: 'rate', default: '2' },
  ]);
});

test.each([
  ['a = "x;y"; b = [1, 2];', { a: '"x;y"', b: '[1, 2]' }],
  ['import os; a = 1\r\nb = 2', { a: '1', b: '2' }],
  ['a, b = 1, (2, 3)', { a: '1', b: '(2, 3)' }],
  ['a = b = 0', { a: '0', b: '0' }],
  ['url=page.id=1', { url: 'page.id=1' }],
  ['if a:\n  b = 1; c = 2', {}],
])('%j declares %j', (source, expected) => {
  const declared = declaredParameters({ cells: [{ source, metadata: { tags: ['parameters'] } }] });
  expect(Object.fromEntries(declared.map((one) => [one.name, one.default]))).toEqual(expected);
});

test.each(['Parameters', ' parameters '])('a cell tagged %j takes the parameters after it', (tag) => {
  const cells = [{ cell_type: 'code', source: 'n = 1', metadata: { tags: [tag] } }];
  const prepared = prepareRun({ cells }, { parameters: { n: 2 }, language: 'python' });
  expect(prepared.notebook.cells.map(({ source }) => textOf(source))).toEqual([
    'n = 1',
    '# Parameters\nn = 2\n',
  ]);
  expect(prepared.warnings).toEqual([]);
});

test('paths take parameters as Python would print them', () => {
  const parameters = parseParameters('{"f": 1.0, "t": true, "m": {"k": ["v"]}}');
  expect(expandPath('{f}-{t}-{m[k][0]}-{pm[run_uuid]}-{{x}}', 'path', parameters, 'U')).toBe(
    '1.0-True-v-U-{x}',
  );
  expect(() => expandPath('{constructor}', 'path', parameters, 'U')).toThrow('names no parameter');
});

test('numbers that JSON lacks are written as Python can read them', () => {
  const { cells } = prepareRun(notebook, {
    parameters: parseParameters('{"a": [NaN, -Infinity]}'),
    language: 'python',
  }).notebook;
  expect(textOf(cells[0].source)).toBe("# Parameters\na = [float('nan'), float('-inf')]\n");
});
