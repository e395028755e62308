import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { readText } from './kit.ts';

const REFERENCE = fileURLToPath(new URL('papermill-reference.py', import.meta.url));
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{6})?(Z|\+00:00)$/;

/** Each stream's text in one output, since how it is cut into messages depends on timing. */
function mergeStreams(outputs) {
  const isFirst = (output) =>
    output.output_type !== 'stream' || outputs.find(({ name }) => name === output.name) === output;
  const wholeText = (name) => outputs.flatMap((output) => (output.name === name ? output.text : [])).join('');
  return outputs
    .filter(isFirst)
    .map((output) =>
      output.output_type === 'stream' ? { ...output, text: wholeText(output.name) } : output,
    );
}

/** A written notebook without what may differ: times, new ids, the version, paths, tracebacks, stream chunks. */
function mask(text, inputText, folder) {
  const models = new Map();
  const modelName = (id) => models.get(id) ?? models.set(id, `model${models.size}`).get(id);
  const widgets =
    JSON.parse(text).metadata.widgets?.['application/vnd.jupyter.widget-state+json'].state ?? {};
  for (const [id] of Object.entries(widgets).sort(([, a], [, b]) =>
    `${a.model_name}${a.state.width}`.localeCompare(`${b.model_name}${b.state.width}`),
  ))
    modelName(id);
  const plain = text
    .replaceAll(folder, '<folder>')
    .replace(/(?<![\da-f])[\da-f]{32}(?![\da-f])/g, (id) => models.get(id) ?? id);
  return JSON.parse(plain, (key, value, { source } = {}) => {
    if (typeof value === 'string' && TIME.test(value))
      return value.endsWith('Z') ? '<time>Z' : '<time>+00:00';
    if (key === 'id' && !inputText.includes(`"${value}"`)) return '<new id>';
    if (key === 'duration') return value === null ? null : '<duration>';
    if (key === 'traceback' || key === 'input_path' || key === 'output_path') return `<${key}>`;
    if (key === 'papermill' && 'version' in value) return { ...value, version: '<version>' };
    if (key === 'outputs') return mergeStreams(value);
    // Python tells integers of any size from floats, and so must we.
    if (typeof value === 'number') return /^-?\d+$/.test(source) ? BigInt(source) : value;
    return value;
  });
}

async function runPapermill(python, cases, folder) {
  const jobs = cases.map(({ name, text, options }) => {
    writeFileSync(join(folder, `${name}.ipynb`), text);
    return { input: join(folder, `${name}.ipynb`), output: join(folder, `${name}.out.ipynb`), ...options };
  });
  const verdicts = join(folder, 'failures.json');
  const running = promisify(execFile)(python, [REFERENCE, verdicts], {
    env: { ...process.env, IPYTHONDIR: folder },
  });
  running.child.stdin.end(JSON.stringify(jobs));
  await running;
  return JSON.parse(readFileSync(verdicts, 'utf8')).map((failed, index) => ({
    failed,
    text: existsSync(jobs[index].output) ? readFileSync(jobs[index].output, 'utf8') : undefined,
  }));
}

async function runOurs(client, cases) {
  const results = [];
  for (const { name, text, options } of cases) {
    const paths = { input_path: `${name}.ipynb`, output_path: `${name}.out.ipynb` };
    await client.call('write_data_file', { path: paths.input_path, content: text });
    const { isError, content } = await client.callRaw('execute_notebook', { ...paths, ...options });
    let result = JSON.parse(content[0].text);
    while (result.status === 'running') {
      result = (await client.call('manage_async_job', { action: 'status', job_id: result.job_id, wait: 40 }))
        .result;
    }
    results.push({
      failed: result.status !== 'success',
      code: result.error?.code,
      text: isError ? undefined : await readText(client, paths.output_path),
    });
  }
  return results;
}

/**
 * Gives each case, `{name, text, options}`, to Papermill and to the server. `ours` and `theirs` must be
 * equal. Where we refuse a case outright, only Papermill's failure is compared.
 */
export async function compareWithPapermill(client, python, cases) {
  const folder = mkdtempSync(join(tmpdir(), 'sw-papermill-'));
  try {
    const [theirs, ours] = await Promise.all([runPapermill(python, cases, folder), runOurs(client, cases)]);
    return cases.map(({ name, text: input }, index) => {
      const { text, code } = ours[index];
      const shape = (side, root) => ({
        failed: side.failed,
        notebook: text && side.text && mask(side.text, input, root),
      });
      return {
        name,
        code,
        text,
        ours: shape(ours[index], '/workspace'),
        theirs: shape(theirs[index], folder),
      };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
