import type { NotebookResult } from '@scratchwork/contracts';
import type { Cell } from '@scratchwork/ipynb';
import type { OutputStore } from '../outputs/store.ts';
import { showOutputs } from '../outputs/view.ts';
import type { Step } from './step.ts';

export type ReportMode = 'minimal' | 'summary' | 'full';

/** Where a cell is in the caller's notebook, and in the output, which has further cells. */
export interface Place {
  index?: number;
  output_index?: number;
}

interface ReportOptions {
  mode: ReportMode;
  budget: number;
  placeOf: (cell: Cell) => Place;
  store: OutputStore;
}

const SMALLEST_SHARE = 400;
const SUMMARY_SHARE = 1200;

/** As many of the first and last cells as can each have a useful share of the budget. */
export function withinBudget<Item>(cells: readonly Item[], budget: number): Item[] {
  const most = Math.floor(budget / SMALLEST_SHARE);
  return cells.toSpliced(Math.floor(most / 3), Math.max(0, cells.length - most));
}

/**
 * `summary` shows a little of each cell that has output, and `full` as much as fits of every cell that
 * ran. Where there are too many cells for the budget, the first and last are shown.
 */
export async function buildReport(
  steps: readonly Step[],
  { mode, budget, placeOf, store }: ReportOptions,
): Promise<{ report: NotebookResult['report']; leftOut: number }> {
  if (mode === 'minimal') return { report: [], leftOut: 0 };
  const hasOutput = ({ run }: Step): boolean => (run?.area.outputs.length ?? 0) > 0;
  const wanted = steps.filter((step) =>
    mode === 'full' ? step.run : hasOutput(step) || step.status !== 'completed',
  );
  const shown = withinBudget(wanted, budget);
  const share = Math.min(
    budget / Math.max(1, shown.filter(hasOutput).length),
    mode === 'summary' ? SUMMARY_SHARE : budget,
  );
  const report: NotebookResult['report'] = [];
  for (const { cell, run, status, span } of shown) {
    const outputs = await showOutputs(run?.area.outputs ?? [], { budget: share, store });
    report.push({ ...placeOf(cell), id: cell.id, status, duration: span.seconds, ...outputs });
  }
  return { report, leftOut: wanted.length - shown.length };
}
