// Compares execute_notebook with Papermill on Papermill's own test notebooks, which are in $CORPORA/papermill.
import { deepStrictEqual } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { compareWithPapermill } from './differential.ts';
import { findPython, startNotebookStack, validateWithNbformat } from './kit.ts';

if (!process.env.CORPORA) throw new Error('Set CORPORA to the folder that holds papermill/.');
const folder = join(process.env.CORPORA, 'papermill');
const cases = readdirSync(folder)
  .filter((file) => file.endsWith('.ipynb'))
  .flatMap((file) => {
    const name = basename(file, '.ipynb');
    const text = readFileSync(join(folder, file), 'utf8');
    const parameters = '{"msg": "h\\u00e9llo \\"you\\"", "a": 1.0, "var": [1, null]}';
    return [
      { name, text, options: {} },
      { name: `${name}-parameters`, text, options: { parameters, kernel_name: 'python3', hide_input: true } },
      { name: `${name}-prepared`, text, options: { parameters, prepare_only: true, kernel_name: 'python3' } },
    ];
  });

const stack = await startNotebookStack();
try {
  const client = await stack.connect();
  const python = await findPython();
  const results = await compareWithPapermill(client, python, cases);
  let equal = 0;
  for (const { name, code, ours, theirs } of results) {
    try {
      deepStrictEqual(ours, theirs);
      equal++;
      console.log(`same     ${name}: ${code ?? (ours.failed ? 'both fail' : 'both succeed')}`);
    } catch (error) {
      console.log(`DIFFERS  ${name}\n${error.message}`);
    }
  }
  validateWithNbformat(
    python,
    results.flatMap(({ text }) => text ?? []),
  );
  console.log(`${equal} of ${results.length} runs equal Papermill's, and nbformat takes every file written.`);
  process.exitCode = equal === results.length && equal > 0 ? 0 : 1;
} finally {
  await stack.stop();
}
