import { expect, test } from 'vitest';
import { composeNotebook } from '../compose.ts';
import { type Notebook, textOf } from '../notebook.ts';
import { parameterFields, parametersFrom } from './form.ts';
import { parseParameters } from './parameters.ts';
import { prepareRun } from './prepare.ts';
import { readLiteral } from './read-literal.ts';

const SOURCE = `year = "2024"
rate = 2.0
account = 812345678901234567891
is_draft = False
regions = ['north', "süd",]
start = date.today()
code: str = None`;
const input = composeNotebook('python3', [{ source: SOURCE, tags: ['parameters'] }]);

function run(notebook: Notebook, typed: Record<string, string>): Notebook {
  const parameters = parseParameters(
    parametersFrom(parameterFields(notebook), new Map(Object.entries(typed))),
  );
  const paths = { inputPath: 'a.ipynb', outputPath: 'b.ipynb' };
  return prepareRun(notebook, {
    parameters,
    kernelName: 'python3',
    language: 'python',
    hideInput: false,
    ...paths,
  }).notebook;
}
const injected = ({ cells }: Notebook): string[] => textOf(cells[1]?.source).split('\n').slice(1, -1);
const shown = (notebook: Notebook) =>
  Object.fromEntries(parameterFields(notebook).map((one) => [one.name, one.shown]));

test.each([
  ['year', '2025', '"2025"'],
  ['year', '', '""'],
  ['year', ' True ', '" True "'],
  ['year', 'C:\\new "é"', '"C:\\\\new \\"\\xe9\\""'],
  ['rate', '3', '3.0'],
  ['rate', '.5', '0.5'],
  ['account', '912345678901234567891', '912345678901234567891'],
  ['account', '2.0', '2.0'],
  ['is_draft', 'True', 'True'],
  ['regions', "['a', 1.0, None]", '["a", 1.0, None]'],
  ['start', '2024-01-31', '"2024-01-31"'],
  ['code', '007', '"007"'],
  ['code', '7', '"7"'],
])('%s typed as %j runs as %s, and again from the result', (name, typed, code) => {
  const result = run(input, { [name]: typed });
  expect(injected(result)).toEqual([`${name} = ${code}`]);
  const other = name === 'rate' ? 'account' : 'rate';
  expect(injected(run(result, { [other]: '9.5' })).sort()).toEqual(
    [`${name} = ${code}`, `${other} = 9.5`].sort(),
  );
});

test.each([
  ['rate', '1,5', 'rate must be a number.'],
  ['rate', '', 'rate must be a number.'],
  ['is_draft', 'yes', 'is_draft must be True or False.'],
  ['regions', 'north', 'regions must be a list'],
])('%s typed as %j is refused', (name, typed, message) => {
  expect(() => run(input, { [name]: typed })).toThrow(message);
});

test('a result shows the values that it would run with, also once its injected cell is edited', () => {
  expect(shown(input)).toMatchObject({ year: '2024', rate: '2.0', start: 'date.today()' });
  const result = run(input, { year: '2025', rate: '3' });
  expect(shown(result)).toMatchObject({ year: '2025', rate: '3.0', account: '812345678901234567891' });
  expect(injected(run(result, { year: '2024' }))).toEqual(['year = "2024"', 'rate = 3.0']);

  const cells = result.cells.map((cell, index) =>
    index === 1 ? { ...cell, source: 'year = "1999"\nextra = f()' } : cell,
  );
  const edited = { ...result, cells };
  expect(shown(edited)).toMatchObject({ year: '1999', rate: '2.0', extra: 'f()' });
  expect(run(edited, {}).cells[1]?.source).toEqual(['year = "1999"\n', 'extra = f()']);
  expect(() => run(edited, { rate: '1' })).toThrow('extra is worked out in the injected cell');
});

test.each([
  ['1_000', '1000'],
  ['r"a\\n"', '"a\\\\n"'],
  ['"\\U0001f600, ]"', '"😀, ]"'],
  ['f"{a}"', undefined],
  ['"a" "b"', undefined],
  ['1-2', undefined],
])('the literal %s is %s', (code, json) => expect(readLiteral(code)).toBe(json));

test('a parameter whose default has no type keeps the type of the value that it was last given', () => {
  const notebook = composeNotebook('python3', [
    { source: 'year = None', tags: ['parameters'] },
    { source: '# Parameters\nyear = "2024"', tags: ['injected-parameters'] },
  ]);
  expect(injected(run(notebook, { year: '2025' }))).toEqual(['year = "2025"']);
});
