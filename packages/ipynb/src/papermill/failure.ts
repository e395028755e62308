import { fieldsOf } from '../json/value.ts';
import { type Cell, type Notebook, newCell, newCellId, type Output, tagsOf, textOf } from '../notebook.ts';

const ERROR_MARKER_TAG = 'papermill-error-cell-tag';

export interface Failure {
  cell: Cell;
  /** Absent where the kernel reported an error and displayed none. */
  error?: Output;
}

function isCleanExit({ ename, evalue }: Output): boolean {
  return ename === 'SystemExit' && (evalue === '' || evalue === '0');
}

/** The cell that Papermill blames for a run, if any: the last that shows an error. */
export function findFailure(cells: readonly Cell[], allowTaggedErrors: boolean): Failure | undefined {
  let failure: Failure | undefined;
  for (const cell of cells) {
    const hasFailed = fieldsOf(cell.metadata?.papermill).exception === true;
    if (allowTaggedErrors && !hasFailed && tagsOf(cell).includes('raises-exception')) continue;
    const errors = (cell.outputs ?? []).filter((output) => output.output_type === 'error');
    const error = errors.find((output) => !isCleanExit(output));
    if (error) failure = { cell, error };
    else if (hasFailed && errors.length === 0) failure ??= { cell };
  }
  return failure;
}

/** Adds Papermill's banner and anchor. Their wording is part of its file format, unless we stopped the run for `reason`. */
export function markFailure(
  notebook: Notebook,
  { id, execution_count: count }: Cell,
  reason?: string,
): Notebook {
  const index = notebook.cells.findIndex((cell) => cell.id === id);
  if (index < 0) return notebook;
  const style = 'style="color:red; font-family:Helvetica Neue, Helvetica, Arial, sans-serif; font-size:2em;"';
  const marker = (source: string): Cell =>
    newCell('markdown', source, { tags: [ERROR_MARKER_TAG] }, newCellId());
  const link = `<a href="#papermill-error-cell">In [${typeof count === 'number' ? count : 'None'}]</a>`;
  const [above, here] =
    reason === undefined
      ? [
          `An Exception was encountered at '${link}'.`,
          'Execution using papermill encountered an exception here and stopped:',
        ]
      : [
          `The run ended at '${link}'. ${reason.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}`,
          'The run ended here:',
        ];
  const banner = marker(`<span ${style}>${above}</span>`);
  const anchor = marker(`<span id="papermill-error-cell" ${style}>${here}</span>`);
  return { ...notebook, cells: [banner, ...notebook.cells.toSpliced(index, 0, anchor)] };
}

export function isFailureMarker(cell: Cell): boolean {
  return tagsOf(cell).includes(ERROR_MARKER_TAG);
}

/** Why a run of the whole notebook did not succeed. */
export interface RunEnding {
  /** Of the cell at fault. A run that ended between cells has none. */
  index?: number;
  /** The error's name. It is empty, as is `message`, if the cell no longer has the error output. */
  name: string;
  message: string;
}

/** How the notebook's last run ended, unless it succeeded or there was none. */
export function runEnding({ cells, metadata }: Notebook): RunEnding | undefined {
  const { exception, stopped } = fieldsOf(metadata?.papermill);
  if (exception !== true && !cells.some(isFailureMarker)) return undefined;
  const failure = findFailure(cells, false);
  const failed = cells.findIndex((cell) => fieldsOf(cell.metadata?.papermill).status === 'failed');
  if (stopped && exception) {
    const { name, message } = fieldsOf(stopped);
    return { index: failed < 0 ? undefined : failed, name: textOf(name), message: textOf(message) };
  }
  if (!failure) return undefined;
  const { ename, evalue } = fieldsOf(failure.error);
  return { index: cells.indexOf(failure.cell), name: textOf(ename), message: textOf(evalue) };
}
