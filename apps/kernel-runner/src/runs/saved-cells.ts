import { type Author, ToolError } from '@scratchwork/contracts';
import { type Cell, type Fields, findAgain, type Notebook, storedOutput } from '@scratchwork/ipynb';
import type { NotebookStore } from '../files/notebook-store.ts';
import type { Message } from '../jupyter/messages.ts';
import type { Kernel } from '../kernels/kernel.ts';
import { displayIdOf, displayOf } from '../outputs/area.ts';
import { type CellRun, stopOutput } from './cell.ts';

/** A cell as it was when its run began. */
export interface CellAddress {
  path: string;
  index: number;
  cell: Cell;
  /** Who ran it. */
  author: Author;
}

/** Where in a file a display is. */
interface Link extends CellAddress {
  count: number | null;
  positions: readonly number[];
}

const MAX_DISPLAYS = 1000;
const FLUSH_MS = 250;

/** Changes a cell in the latest state of its notebook, unless it was edited or deleted meanwhile. */
function changeCell(
  notebook: Notebook,
  { cell, index }: CellAddress,
  change: (cell: Cell) => Cell,
): Notebook {
  const position = findAgain(notebook, cell, index);
  if (position === undefined) return notebook;
  return { ...notebook, cells: notebook.cells.with(position, change(notebook.cells[position] as Cell)) };
}

function withDisplay(cell: Cell, { count, positions }: Link, display: Fields): Cell {
  if (cell.execution_count !== count) return cell;
  const outputs = cell.outputs?.map((output, position) =>
    positions.includes(position) && 'data' in output ? storedOutput({ ...output, ...display }) : output,
  );
  return { ...cell, outputs };
}

/** Saves the cells that one kernel runs singly, and keeps their displays current when later code updates them. */
export class SavedCells {
  static readonly #byKernel = new WeakMap<Kernel, SavedCells>();
  readonly #notebooks: NotebookStore;
  readonly #links = new Map<string, Link[]>();
  readonly #updates = new Map<string, Fields>();
  #timer: NodeJS.Timeout | undefined;

  private constructor(kernel: Kernel, notebooks: NotebookStore) {
    this.#notebooks = notebooks;
    kernel.displayListeners.add((message) => this.#note(message));
  }

  static of(kernel: Kernel, notebooks: NotebookStore): SavedCells {
    const saved = SavedCells.#byKernel.get(kernel) ?? new SavedCells(kernel, notebooks);
    SavedCells.#byKernel.set(kernel, saved);
    return saved;
  }

  async save(
    address: CellAddress,
    { area, count, outcome }: CellRun,
  ): Promise<{ revision?: string; problem?: string }> {
    let problem: string | undefined = 'The cell was edited or deleted while it ran.';
    // Add the reason for a stop as an output, since a dead kernel sends nothing, and a timeout only a bare interrupt.
    const outputs = outcome?.stop ? [...area.outputs, stopOutput(outcome.stop)] : area.outputs;
    const fill = (cell: Cell): Cell => {
      problem = undefined;
      return { ...cell, execution_count: count, outputs: outputs.map(storedOutput) };
    };
    try {
      const { revision } = await this.#notebooks.merge(
        address.path,
        (notebook) => changeCell(notebook, address, fill),
        address.author,
      );
      for (const [id, positions] of area.displays) this.#link(id, { ...address, count, positions });
      return { revision, problem };
    } catch (error) {
      if (error instanceof ToolError) return { problem: error.message };
      throw error;
    }
  }

  /** Writes the updates that have come in. One whose notebook has gone is of no more use. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const changes = [...this.#updates].flatMap(([id, display]) =>
      (this.#links.get(id) ?? []).map((link) => ({ link, display })),
    );
    this.#updates.clear();
    for (const [path, ofPath] of Map.groupBy(changes, ({ link }) => link.path)) {
      const apply = (notebook: Notebook): Notebook =>
        ofPath.reduce(
          (state, { link, display }) => changeCell(state, link, (cell) => withDisplay(cell, link, display)),
          notebook,
        );
      const author = ofPath.at(-1)?.link.author;
      if (author) await this.#notebooks.merge(path, apply, author).catch(() => {});
    }
  }

  #link(id: string, link: Link): void {
    // Without its outputs, which may be large.
    const cell = { cell_type: 'code', id: link.cell.id, source: link.cell.source };
    this.#links.set(id, [...(this.#links.get(id) ?? []).slice(-MAX_DISPLAYS), { ...link, cell }]);
    if (this.#links.size > MAX_DISPLAYS) this.#links.delete(this.#links.keys().next().value ?? '');
  }

  #note(message: Message): void {
    const id = displayIdOf(message);
    if (id === undefined || !this.#links.has(id)) return;
    this.#updates.set(id, displayOf(message.content));
    this.#timer ??= setTimeout(() => void this.flush(), FLUSH_MS);
  }
}
