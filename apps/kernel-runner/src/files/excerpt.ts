import { type Cell, type Notebook, parseNotebook, without } from '@scratchwork/ipynb';
import { type Shown, showOutputs } from '../outputs/view.ts';
import { revisionOf } from './version.ts';

const SUMMARY_CHARACTERS = 600;
/** An excerpt ends after the cell whose outputs pass this. */
const OUTPUT_CHARACTERS = 4_000_000;

/** The cells whose outputs a reader wants, from `start` up to but not including `end`. */
export interface Wanted {
  outputs: 'summary' | 'full' | 'none';
  start?: number;
  end?: number;
}

/** What a reader needs of a notebook, which is small however large the outputs are. */
export interface Excerpt {
  /** Every cell is there, but only those that were wanted in full have outputs. */
  notebook: Notebook;
  revision: string;
  /** By the cell's index. */
  summaries: Map<number, Shown>;
  /** Where the wanted outputs end, which may be earlier than was asked. */
  end: number;
}

export async function excerptOf(bytes: Buffer, label: string, wanted: Wanted): Promise<Excerpt> {
  const { notebook, spans } = parseNotebook(bytes, label);
  const { outputs, start = 0 } = wanted;
  let end = Math.min(wanted.end ?? Infinity, notebook.cells.length);
  let room = OUTPUT_CHARACTERS;
  const summaries: Excerpt['summaries'] = new Map();
  const cells: Cell[] = [];
  for (const [index, cell] of notebook.cells.entries()) {
    if (room < 0) end = Math.min(end, index);
    const given = index >= start && index < end ? cell.outputs : undefined;
    if (given && outputs === 'summary')
      summaries.set(index, await showOutputs(given, { budget: SUMMARY_CHARACTERS }));
    const isKept = given && outputs === 'full';
    if (isKept) room -= (spans.get(given) ?? JSON.stringify(given)).length;
    cells.push({ ...without(cell, 'attachments'), ...(cell.outputs && !isKept && { outputs: [] }) });
  }
  return { notebook: { ...notebook, cells }, revision: revisionOf(bytes), summaries, end };
}
