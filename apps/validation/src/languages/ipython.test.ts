import { expect, test } from 'vitest';
import { checkCell } from '../check-cell.ts';

const check = (content) => checkCell({ cell_id: 'a', cell_index: 0, language: 'py', content }, []);

test.each([
  '%matplotlib inline\n!echo ready\nprint(1)\n',
  "!echo it's (open\n!!ls\n%time a = 1",
  'for name in names:\n    !cat {name}\nelse:\n    %cd ..',
  '!pip install a \\\n  b \\\n  c\nimport a',
  'files = !ls *.csv\na, b["c"] = %timeit -o f()',
  'len?\nos.path.join??\n?len\n??len\nnp.*load*?',
  '%%time\nawait f()\n%who',
  '\n%%capture out\n!make',
  '/print 1\n,print a b\n;print a b',
  'pip install pandas==2.2',
  'cd ../data',
  '>>> if a:\n...     b()\n...\n>>> c()',
  'In [1]: def f():\n   ...:     return 1',
  '%env A=1\nb = (7\n%c\n!= 1)\nd = """\n!e (\n"""',
])('%j is valid, with a word on where it runs', async (content) => {
  const { errors, checked, warnings } = await check(content);
  expect({ errors, checked }).toEqual({ errors: [], checked: true });
  expect(warnings[0].message).toContain('IPython');
});

test.each([
  ['%matplotlib inline\na = $', '2:5'],
  ['%%time\nreturn 1', '2:1'],
  ['>>> a = 1\n>>> b = $\n>>> c', '2:9'],
  ['a = 1\n// a comment', '2:1'],
  ['print(!ls)', '1:7'],
  ['a = b ? c : d', '1:7'],
  ['a = 1\n  !ls', '2:1'],
])('%j is refused at %s', async (content, place) => {
  const [{ details }] = (await check(content)).errors;
  expect(`${details.line}:${details.column}`).toBe(place);
});

test('a cell magic of another language leaves the cell unchecked', async () => {
  expect(await check('%%bash\nfor a in b; do c; done')).toMatchObject({
    valid: true,
    checked: false,
    details: { reason: expect.stringContaining('%%bash') },
  });
});
