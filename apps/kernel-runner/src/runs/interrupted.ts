import { type Cell, fieldsOf, type Notebook, withRunMetadata } from '@scratchwork/ipynb';
import { errorOutput } from '../outputs/area.ts';

const NAME = 'ServerStopped';
const MESSAGE = "The server stopped before this cell's result was saved. The cell ran in part or in whole.";

function statusOf({ metadata }: Cell): unknown {
  return fieldsOf(metadata?.papermill).status;
}

export function completedCells({ cells }: Notebook): number {
  return cells.filter((cell) => statusOf(cell) === 'completed').length;
}

/** Ends the run of a notebook that a killed service left in the middle. Later cells stay pending. */
export function endInterruptedRun(notebook: Notebook): Notebook {
  if (fieldsOf(notebook.metadata?.papermill).end_time !== null) return notebook;
  const ending = { exception: true, end_time: new Date().toISOString().replace('Z', '000+00:00') };
  const error = errorOutput({ ename: NAME, evalue: MESSAGE, traceback: [`${NAME}: ${MESSAGE}`] });
  const fail = (cell: Cell): Cell =>
    withRunMetadata(cell.outputs ? { ...cell, outputs: [...cell.outputs, error] } : cell, {
      ...ending,
      status: 'failed',
    });
  const cells = notebook.cells.map((cell) => (statusOf(cell) === 'running' ? fail(cell) : cell));
  return withRunMetadata({ ...notebook, cells }, ending);
}
