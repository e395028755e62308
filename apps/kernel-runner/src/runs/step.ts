import { type Cell, storedOutput, tagsOf, textOf, withMetadata } from '@scratchwork/ipynb';
import type { CellRun } from './cell.ts';
import { Span } from './clock.ts';

export function isRunnable(cell: Cell): boolean {
  return (
    cell.cell_type === 'code' && textOf(cell.source).trim() !== '' && !tagsOf(cell).includes('skip-execution')
  );
}

/** The execution of one cell within a notebook run. */
export class Step {
  readonly cell: Cell;
  /** Absent for a cell with nothing to run. */
  readonly run: CellRun | undefined;
  readonly span = new Span();
  status: 'running' | 'completed' | 'failed' = 'running';

  constructor(cell: Cell, run: CellRun | undefined) {
    this.cell = cell;
    this.run = run;
  }

  end(): void {
    const isExpected = !this.run?.outcome?.stop && tagsOf(this.cell).includes('raises-exception');
    this.status = this.run?.error && !isExpected ? 'failed' : 'completed';
    this.span.end();
  }

  readonly applyTo = (cell: Cell): Cell => {
    const papermill = { ...this.span.times, status: this.status, exception: this.status === 'failed' };
    if (!this.run) return withMetadata(cell, { papermill });
    const { count, area, timings } = this.run;
    const filled = { ...cell, execution_count: count, outputs: area.outputs.map(storedOutput) };
    return withMetadata(filled, { papermill, execution: { ...timings } });
  };
}
