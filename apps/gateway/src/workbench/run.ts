import {
  badArgument,
  type Cell,
  executeCode,
  followPadRun,
  type InputOf,
  loadPad,
  type OutputOf,
  quote,
  runPad,
  scratchRead,
  scratchReplaceCell,
  scratchRun,
  ToolError,
} from '@scratchwork/contracts';
import { type ComposedCall, compose } from '../mcp/composed.ts';
import { requireTools } from './reach.ts';
import { readPad } from './read-pad.ts';
import { fingerprintOf, keepOutputs } from './saved-outputs.ts';

type Input = InputOf<typeof scratchRun>;

/** Prose and data. Whether any other language can run depends on the kernels that are installed. */
const NOT_CODE = new Set([
  'md',
  'txt',
  'json',
  'jsonl',
  'yaml',
  'yml',
  'toml',
  'ini',
  'csv',
  'tsv',
  'xml',
  'html',
  'css',
  'svg',
  'mermaid',
  'diff',
  'log',
]);

/**
 * Picks the cells to run from a read without content, so that large notes and data do not count against the read's
 * limit.
 */
async function chooseCells({ scratch_id, cell_ids }: Input, call: ComposedCall): Promise<string[]> {
  const { scratchpad } = await call.services.call(
    loadPad,
    { scratch_id, cell_ids, max_chars: 0, include_metadata: false },
    call.options,
  );
  const isCode = ({ language }: Cell): boolean => !NOT_CODE.has(language);
  const stranger = cell_ids && scratchpad.cells.find((cell) => !isCode(cell));
  if (stranger)
    throw badArgument(
      ['cell_ids'],
      `the cell ${quote(stranger.cell_id)} holds ${stranger.language}, not code.`,
    );
  const code = scratchpad.cells.filter(
    (cell) => cell_ids || (isCode(cell) && !cell.tags?.includes('skip-execution')),
  );
  if (code.length > 0) return code.map(({ cell_id }) => cell_id);
  throw badArgument(['scratch_id'], 'the pad has no code cell to run.', {
    hint: 'Add one in the language "py" with scratch_append_cell.',
  });
}

async function start(input: Input, call: ComposedCall): Promise<OutputOf<typeof runPad>> {
  const { scratch_id, kernel_id, timeout } = input;
  const request = { scratch_id, cell_ids: await chooseCells(input, call), include_metadata: false };
  const pad = await readPad(request, call, 'Run fewer at a time, with cell_ids.');
  const cells = pad.cells.map((cell) => {
    const { cell_id, language, content } = cell;
    return { cell_id, language, content, fingerprint: fingerprintOf(pad, cell) };
  });
  const are_named = input.cell_ids !== undefined;
  return call.services.call(
    runPad,
    { scratch_id, created_at: pad.created_at, cells, are_named, kernel_id, timeout },
    call.options,
  );
}

export const runPadCells = compose(scratchRun, async (input, call) => {
  const { scratch_id, job_id, save_outputs } = input;
  requireTools(call, scratchRead, executeCode, ...(save_outputs ? [scratchReplaceCell] : []));
  const run = await (job_id === undefined
    ? start(input, call)
    : call.services.call(followPadRun, { scratch_id, job_id }, call.options));
  const { fingerprints, ...result } = run;
  if (!save_outputs) return result;
  const report = (saved: boolean, warning: string | undefined): OutputOf<typeof scratchRun> => ({
    ...result,
    saved,
    warnings: warning ? [...(result.warnings ?? []), warning] : result.warnings,
  });
  if (run.status === 'running')
    return report(
      false,
      'Nothing is saved until a call with this job_id and save_outputs finds the run ended.',
    );
  try {
    return report(true, await keepOutputs(run, call));
  } catch (error) {
    // The code has run, so its results matter more than this failure.
    if (!(error instanceof ToolError) || call.options.signal?.aborted) throw error;
    return report(false, `The outputs were not saved. ${error.message} A call with this job_id tries again.`);
  }
});
