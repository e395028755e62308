import { fieldsOf } from '../json/value.ts';
import { type Cell, type Notebook, newCell, newCellId, type Output, tagsOf } from '../notebook.ts';

export const ERROR_MARKER_TAG = 'papermill-error-cell-tag';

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

/** Adds Papermill's banner and anchor. Their wording is part of its file format. */
export function markFailure(notebook: Notebook, { id, execution_count: count }: Cell): Notebook {
  const index = notebook.cells.findIndex((cell) => cell.id === id);
  if (index < 0) return notebook;
  const style = 'style="color:red; font-family:Helvetica Neue, Helvetica, Arial, sans-serif; font-size:2em;"';
  const marker = (source: string): Cell =>
    newCell('markdown', source, { tags: [ERROR_MARKER_TAG] }, newCellId());
  const link = `<a href="#papermill-error-cell">In [${typeof count === 'number' ? count : 'None'}]</a>`;
  const banner = marker(`<span ${style}>An Exception was encountered at '${link}'.</span>`);
  const anchor = marker(
    `<span id="papermill-error-cell" ${style}>Execution using papermill encountered an exception here and stopped:</span>`,
  );
  return { ...notebook, cells: [banner, ...notebook.cells.toSpliced(index, 0, anchor)] };
}
