import { type Author, ToolError } from '@scratchwork/contracts';
import { type Cell, type Notebook, textOf } from '@scratchwork/ipynb';
import { Mutex } from '@scratchwork/service-kit';
import { errorCode } from '../files/directory.ts';
import type { NotebookStore } from '../files/notebook-store.ts';

const MERGE_MS = 250;

/** Writes a run's present knowledge of a cell into whatever that cell has become in the file. */
export type CellUpdate = (cell: Cell) => Cell;

/** The file that a notebook run writes to. Each save starts from its latest bytes, so edits made meanwhile survive. */
export class OutputNotebook {
  readonly #notebooks: NotebookStore;
  readonly #path: string;
  readonly #author: Author;
  readonly #initial: Notebook;
  readonly #sources: Map<string | undefined, string>;
  readonly #all = new Map<string | undefined, CellUpdate>();
  readonly #saves = new Mutex();
  #unsaved = new Map<string | undefined, CellUpdate>();
  #timer: NodeJS.Timeout | undefined;

  constructor(notebooks: NotebookStore, path: string, initial: Notebook, author: Author) {
    this.#notebooks = notebooks;
    this.#path = path;
    this.#author = author;
    this.#initial = initial;
    this.#sources = new Map(initial.cells.map(({ id, source }) => [id, textOf(source)]));
  }

  /** Saves soon, together with whatever else changes until then. */
  update({ id }: Cell, update: CellUpdate): void {
    this.#all.set(id, update);
    this.#unsaved.set(id, update);
    // Ignore a failed save: the next one covers it, and the final one reports its error.
    this.#timer ??= setTimeout(
      () => void this.#saves.run(() => this.#save((notebook) => notebook)).catch(() => {}),
      MERGE_MS,
    );
  }

  /** The last save. Resolves to what the file holds, or to why it could not be written. */
  async finish(
    conclude: (notebook: Notebook) => Notebook,
  ): Promise<{ notebook: Notebook; problem?: ToolError }> {
    clearTimeout(this.#timer);
    try {
      return { notebook: await this.#saves.run(() => this.#save(conclude)) };
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      return { notebook: conclude(this.#merge(this.#initial, this.#all)), problem: error };
    }
  }

  #merge(notebook: Notebook, updates: ReadonlyMap<string | undefined, CellUpdate>): Notebook {
    const types = new Map(this.#initial.cells.map(({ id, cell_type }) => [id, cell_type]));
    const cells = notebook.cells.map((cell) => {
      const update = updates.get(cell.id);
      const isUnedited =
        update && cell.cell_type === types.get(cell.id) && textOf(cell.source) === this.#sources.get(cell.id);
      return isUnedited ? update(cell) : cell;
    });
    return { ...notebook, cells };
  }

  async #save(conclude: (notebook: Notebook) => Notebook): Promise<Notebook> {
    const updates = this.#unsaved;
    this.#unsaved = new Map();
    this.#timer = undefined;
    try {
      const change = (latest: Notebook): Notebook => conclude(this.#merge(latest, updates));
      return (await this.#notebooks.merge(this.#path, change, this.#author)).notebook;
    } catch (error) {
      this.#unsaved = new Map([...updates, ...this.#unsaved]);
      if (errorCode(error) !== 'NOT_FOUND') throw error;
      // The notebook's own code has deleted the output file, so create it again.
      const whole = conclude(this.#merge(this.#initial, this.#all));
      await this.#notebooks.create(this.#path, whole, false, { author: this.#author });
      return whole;
    }
  }
}
