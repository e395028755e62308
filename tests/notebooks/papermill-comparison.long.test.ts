import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { compareWithPapermill } from './differential.ts';
import { code, markdown, notebook } from './documents.ts';
import { findPython, startNotebookStack, validateWithNbformat } from './kit.ts';

let stack;
let client;
let python;
beforeAll(async () => {
  stack = await startNotebookStack();
  client = await stack.connect();
  python = await findPython();
}, 600_000);
afterAll(() => stack.stop());

async function expectSame(cases) {
  const results = await compareWithPapermill(client, python, cases);
  for (const { name, ours, theirs } of results) expect.soft(ours, name).toEqual(theirs);
  validateWithNbformat(
    python,
    results.flatMap(({ text }) => text ?? []),
  );
  return results;
}

describe("the result equals Papermill's", () => {
  test('for parameters of every type in every language', async () => {
    const values = {
      scalars: String.raw`{"t": true, "f": false, "zero": -0, "edge": 2147483647, "over": 2147483648, "under": -2147483649, "huge": 123456789012345678901234567890,
        "one": 1.0, "tiny": 1e-7, "small": 0.0001, "big": 1e16, "below": 9999999999999998.0, "minus": -0.0, "pi": 3.14159, "_lead": 1, "2": 2, "1": 1,
        "empty": "", "word": "a-b/c.d", "text": "it's \"q\" \\ $HOME ${'`'} \n\r\t\u0000\u007f é € 😀"}`,
      null: '{"n": null}',
      lists: '{"none": [], "mixed": [1, 2.5, "x y", [true, []]]}',
      maps: String.raw`{"none": {}, "nested": {"z": 1, "10": {"it's \"k\"": [2.0]}, "9": "é"}}`,
    };
    const languages = [
      'python',
      'R',
      'julia',
      'scala',
      'matlab',
      '.net-csharp',
      '.net-fsharp',
      '.net-powershell',
      'bash',
      'cobol',
    ];
    const kernels = [
      ...languages.map((language) => ['other', language]),
      ...['pysparkkernel', 'sparkkernel', 'sparkrkernel'].map((name) => [name, 'julia']),
    ];
    const cases = kernels.flatMap(([kernel, language], index) =>
      Object.entries(values).map(([kind, parameters]) => ({
        name: `${index}${language}-${kind}`,
        text: notebook([code('', 'parameters')], kernel, language),
        options: { parameters, prepare_only: true },
      })),
    );
    const refused = (await expectSame(cases)).filter((result) => result.code).map(({ name }) => name);
    expect(refused).toEqual([
      '5.net-csharp-null',
      '8bash-maps',
      ...['scalars', 'null', 'lists', 'maps'].map((kind) => `9cobol-${kind}`),
    ]);
  });

  test('for runs that succeed and fail in each way', { timeout: 300_000 }, async () => {
    const widgets = `import ipywidgets as w
out = w.Output(layout=w.Layout(width="1px"))
display(out, w.Image(value=b"abc", layout=w.Layout(width="2px")))
with out: print("inside")`;
    const version3 = JSON.stringify({
      metadata: { name: 'old' },
      nbformat: 3,
      nbformat_minor: 0,
      worksheets: [
        {
          metadata: {},
          cells: [
            { cell_type: 'heading', level: 2, metadata: {}, source: ['Old'] },
            {
              cell_type: 'code',
              collapsed: false,
              language: 'python',
              metadata: {},
              input: ['x = 1\n', 'x'],
              outputs: [],
            },
          ],
        },
      ],
    });
    const results = await expectSame([
      {
        name: 'rich',
        options: { parameters: '{"n": 2.0, "extra": "é"}', hide_input: true },
        text: notebook([
          markdown('stale', 'papermill-error-cell-tag'),
          code('n = 1', 'parameters'),
          markdown('# Title\n\ntext'),
          code('n = 0', 'injected-parameters'),
          code(
            'import os, sys\nprint(n, extra, os.getcwd(), flush=True)\nprint("e", file=sys.stderr)\nh = display("a", display_id=True)\nn',
          ),
          code(' \n'),
          code('1/0', 'skip-execution'),
          code(
            'from IPython.display import clear_output\nprint("gone")\nclear_output(wait=True)\nh.update("b")\ndisplay({"application/json": {"x": 1.0}, "image/svg+xml": "<svg>\\n</svg>"}, raw=True)',
          ),
          code(widgets),
        ]),
      },
      {
        name: 'error',
        options: { parameters: '{"top": 1}' },
        text: notebook([code('print(top)'), code('input()'), markdown('later'), code('2')]),
      },
      {
        name: 'tagged',
        options: {},
        text: notebook([code('1/0', 'raises-exception'), code('[][0]', 'raises-exception'), code('3')]),
      },
      {
        name: 'exit',
        options: {},
        text: notebook([
          code('import warnings; warnings.simplefilter("ignore"); raise SystemExit(0)'),
          code('2'),
        ]),
      },
      {
        name: 'bash',
        options: { parameters: '{"who": "a b"}' },
        text: notebook([code('who=x', 'parameters'), code('echo "$who"')], 'bash', 'bash'),
      },
      { name: 'version3', options: { kernel_name: 'python3' }, text: version3 },
    ]);
    expect(results.map(({ ours }) => ours.failed)).toEqual([false, true, true, false, false, false]);
  });
});
