import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import {
  type Author,
  badArgument,
  type executeNotebook,
  type InputOf,
  quote,
  ToolError,
} from '@scratchwork/contracts';
import {
  beginRun,
  expandPath,
  kernelNameOf,
  languageOf,
  type Notebook,
  parseParameters,
  prepareRun,
} from '@scratchwork/ipynb';
import { existingFolder } from '../files/folders.ts';
import { notebookPath } from '../files/paths.ts';
import type { Waiting } from '../jobs/waiting.ts';
import type { Kernel } from '../kernels/kernel.ts';
import type { KernelPool } from '../kernels/pool.ts';
import type { WantedKernel } from '../kernels/specs.ts';
import type { Space } from '../space.ts';
import { Span } from './clock.ts';

type Options = InputOf<typeof executeNotebook>;

/** A caller's kernel, or where to get a fresh one. */
type Target =
  { kernel: Kernel } | { pool: KernelPool; name: string; folder: string; language: string; warning?: string };

/** A checked request whose output file has been written in its starting state. */
export interface Plan {
  options: Options;
  author: Author;
  inputPath: string;
  outputPath: string;
  notebook: Notebook;
  /** By cell id. Absent if the run saves in place, so that the output is the caller's notebook. */
  inputIndexes: ReadonlyMap<string | undefined, number> | undefined;
  parameterNames: string[];
  kernelName: string | undefined;
  /** Absent if the notebook is only to be prepared. */
  target: Target | undefined;
  warnings: string[];
  span: Span;
}

function checkCombination({ input_path, path, kernel_id, kernel_name, cwd }: Options): void {
  if (input_path === undefined && path === undefined)
    throw badArgument(['input_path'], 'required, but missing.');
  if (input_path !== undefined && path !== undefined && input_path !== path) {
    throw badArgument(['path'], 'this is another name for input_path; give one of them.');
  }
  if (kernel_id !== undefined && (cwd ?? kernel_name) !== undefined) {
    throw badArgument(
      [cwd === undefined ? 'kernel_name' : 'cwd'],
      'this is for a fresh kernel, so it cannot go with kernel_id.',
    );
  }
}

async function chooseTarget(
  space: Space,
  options: Options,
  inputPath: string,
  wanted: WantedKernel,
  waiting: Waiting,
): Promise<Target> {
  if (options.kernel_id !== undefined) {
    const kernel = await space.runtime.kernel(options.kernel_id);
    kernel.checkRoom();
    return { kernel };
  }
  if ((wanted.name ?? wanted.language) === undefined)
    throw badArgument(['kernel_name'], 'required, since the notebook names no kernel.', {
      hint: 'Try "python3".',
    });
  const folder = await existingFolder(space.files, options.cwd ?? posix.dirname(inputPath), 'cwd');
  const pool = await waiting.forPython(space.runtime.pool());
  const { spec, warning } = await pool.choose(wanted);
  return { pool, folder, name: spec.name, language: spec.language, warning };
}

function checkCapacity(space: Space, outputPath: string | undefined, willRun: boolean): void {
  const runs = space.jobs.active.filter(({ summary }) => summary.kind === 'notebook');
  const rival = runs.find(({ summary }) => summary.path?.normalize() === outputPath?.normalize());
  const hint = 'Wait for a run to end, or cancel one, with manage_async_job.';
  if (rival)
    throw new ToolError('CONFLICT', `Job ${rival.id} is writing to ${quote(outputPath ?? '')}.`, { hint });
  const limit = space.settings.max_notebook_runs;
  if (willRun && runs.length >= limit)
    throw new ToolError('CAPACITY_LIMIT_REACHED', `One space may run ${limit} notebooks at once.`, {
      hint,
      details: { limit },
    });
}

function* defaultOutputPaths(inputPath: string): Generator<string, never> {
  const stamp = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '_');
  const stem = `${inputPath.slice(0, -'.ipynb'.length)}_output_${stamp}`;
  yield `${stem}.ipynb`;
  for (let number = 2; ; number++) yield `${stem}_${number}.ipynb`;
}

type Prepared = Pick<Plan, 'notebook' | 'inputIndexes' | 'warnings' | 'outputPath'>;

async function writeStart(
  { notebooks }: Space,
  paths: { inputPath: string; outputPath: string | undefined; input: Notebook },
  author: Author,
  prepare: (input: Notebook, outputPath: string) => Prepared,
): Promise<Prepared> {
  const { inputPath, outputPath, input } = paths;
  if (outputPath?.normalize() === inputPath.normalize()) {
    let prepared = prepare(input, outputPath);
    await notebooks.beginRun(
      inputPath,
      (latest) => {
        prepared = prepare(latest, outputPath);
        return prepared.notebook;
      },
      author,
    );
    return { ...prepared, inputIndexes: undefined };
  }
  for (const candidates = defaultOutputPaths(inputPath); ; ) {
    const prepared = prepare(input, outputPath ?? candidates.next().value);
    if (await notebooks.create(prepared.outputPath, prepared.notebook, outputPath !== undefined, { author }))
      return prepared;
  }
}

/** Checks everything that can be checked before any file is touched, then writes the output file and calls `start`. */
export async function planRun<Started>(
  space: Space,
  options: Options,
  waiting: Waiting,
  author: Author,
  start: (plan: Plan) => Started,
): Promise<Started> {
  checkCombination(options);
  const parameters = parseParameters(options.parameters);
  const runUuid = randomUUID();
  const resolve = (given: string, argument: string): string =>
    notebookPath(expandPath(given, argument, parameters, runUuid), argument);
  const inputPath =
    options.path === undefined
      ? resolve(options.input_path ?? '', 'input_path')
      : resolve(options.path, 'path');
  const isInPlace = options.path !== undefined && options.kernel_id !== undefined;
  const outputPath =
    options.output_path === undefined
      ? isInPlace
        ? inputPath
        : undefined
      : resolve(options.output_path, 'output_path');
  const { notebook: input } = await space.notebooks.read(inputPath);
  const wanted =
    options.kernel_name === undefined
      ? { name: kernelNameOf(input), language: languageOf(input) }
      : { name: options.kernel_name };
  const target = options.prepare_only
    ? undefined
    : await chooseTarget(space, options, inputPath, wanted, waiting);
  const fresh = target && 'pool' in target ? target : undefined;
  const kernelName = target && 'kernel' in target ? target.kernel.name : (fresh?.name ?? wanted.name);
  const language = languageOf(input) ?? fresh?.language;

  // Start runs one at a time, so that no other run starts between the capacity check and this one's start.
  return space.runStarts.run(async () => {
    checkCapacity(space, outputPath, target !== undefined);
    const span = new Span();
    const prepared = await writeStart(space, { inputPath, outputPath, input }, author, (latest, path) => {
      const hideInput = options.hide_input ?? false;
      const { notebook, inputIndexes, warnings } = prepareRun(latest, {
        parameters,
        kernelName,
        language,
        inputPath,
        outputPath: path,
        hideInput,
      });
      return {
        notebook: target ? beginRun(notebook, span.times.start_time) : notebook,
        inputIndexes,
        warnings: fresh?.warning ? [fresh.warning, ...warnings] : warnings,
        outputPath: path,
      };
    });
    return start({
      ...prepared,
      options,
      author,
      inputPath,
      parameterNames: Object.keys(parameters),
      kernelName,
      target,
      span,
    });
  });
}
