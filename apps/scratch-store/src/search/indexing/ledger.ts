import { KeyedQueue, type Logger } from '@scratchwork/service-kit';
import type { PadSource } from '../../pads/model.ts';
import { RowStore } from '../store/row-store.ts';
import { isLive, release } from '../store/segment.ts';
import { Worker } from '../worker.ts';
import { type IndexedCell, type IndexedPad, NOT_INDEXED } from './entries.ts';
import { layoutRow, restorePad } from './layout.ts';

/** What a killed process had not saved is simply indexed again. */
const SAVE_DELAY_MS = 5000;
const MOST_UNSAVED_BYTES = 4 * 2 ** 20;

/** The lasting copy of an index whose folder is only a working copy. */
export interface IndexCopy {
  /** How long changes gather before they are saved. */
  delayMs: number;
  /** Fills the folder. */
  restore(): Promise<void>;
  /** The folder must not change while this runs. */
  save(): Promise<void>;
}

/** What is indexed of each pad. It holds no text, and is saved in the background. */
export class Ledger {
  readonly rows: RowStore;
  /** Runs for a cell that was removed. */
  onRemoved: (cell: IndexedCell) => void = () => {};
  /** Runs for a pad that lost slices to damage. */
  onDamaged: (uid: number) => void = () => {};
  readonly #pads = new Map<number, IndexedPad>();
  readonly #unsaved = new Set<IndexedPad>();
  readonly #saver: Worker;
  readonly #saves = new KeyedQueue();
  readonly #copy: IndexCopy | undefined;
  readonly #report: (error: unknown) => void;

  private constructor(rows: RowStore, log: Logger, copy: IndexCopy | undefined) {
    this.#copy = copy;
    this.rows = rows;
    this.#report = (error) => log.warn({ err: error }, 'search.save_failed');
    const delayMs = copy?.delayMs ?? SAVE_DELAY_MS;
    this.#saver = new Worker({ step: () => this.save(), delayMs, onFailure: this.#report });
    rows.onLoss = () => this.#forgetLost();
  }

  static async open(path: string, source: PadSource, log: Logger, copy?: IndexCopy): Promise<Ledger> {
    await copy?.restore();
    const { store, found } = await RowStore.open(path, log);
    const ledger = new Ledger(store, log, copy);
    for (const { uid } of source.heads()) {
      const row = found.get(uid);
      if (row) ledger.#pads.set(uid, restorePad(row, found));
    }
    ledger.#saver.schedule();
    return ledger;
  }

  pad(uid: number): IndexedPad | undefined {
    return this.#pads.get(uid);
  }

  *cells(): Generator<IndexedCell> {
    for (const pad of this.#pads.values()) yield* pad.cells;
  }

  addPad(uid: number): IndexedPad {
    const pad = { uid, version: NOT_INDEXED, cells: [], layout: undefined };
    this.#pads.set(uid, pad);
    return pad;
  }

  removePad(uid: number): void {
    const pad = this.#pads.get(uid);
    if (!pad) return;
    for (const cell of pad.cells) this.removeCell(cell);
    if (pad.layout) release(pad.layout);
    this.#pads.delete(uid);
    this.#unsaved.delete(pad);
    this.changed();
  }

  /** The caller takes it off its pad's list. It counts as current from here on, so nothing waits for it. */
  removeCell(cell: IndexedCell): void {
    for (const slice of cell.slices) release(slice);
    cell.slices = [];
    cell.version = NOT_INDEXED;
    cell.indexedVersion = NOT_INDEXED;
    this.onRemoved(cell);
  }

  /** Asks for new rows to be saved, and with them the layout of `pad`. */
  changed(pad?: IndexedPad): void {
    if (pad) this.#unsaved.add(pad);
    this.#saver.schedule();
  }

  eraseStale(): void {
    if (this.rows.markStale()) this.#saver.hurry();
  }

  /** Call it before adding rows. It rejects, and so holds up indexing, while memory is full and saving fails. */
  async makeRoom(): Promise<void> {
    if (this.rows.unsavedBytes >= MOST_UNSAVED_BYTES) await this.save();
  }

  async close(): Promise<void> {
    await this.#saver.close();
    await this.save().catch(this.#report);
    await this.rows.close();
  }

  /** Resolves to whether waste remains to be freed. */
  save(): Promise<boolean> {
    return this.#saves.run('', async () => {
      const isWasteful = await this.#flush();
      await this.#copy?.save();
      return isWasteful;
    });
  }

  #flush(): Promise<boolean> {
    return this.rows.flush(() => {
      for (const pad of this.#unsaved) {
        if (pad.layout) release(pad.layout);
        pad.layout = this.rows.add(layoutRow(pad));
      }
      this.#unsaved.clear();
    });
  }

  #forgetLost(): void {
    for (const pad of this.#pads.values()) {
      const damaged = pad.cells.filter(({ slices }) => !slices.every(isLive));
      for (const cell of damaged) {
        cell.slices = cell.slices.filter(isLive);
        cell.indexedVersion = NOT_INDEXED;
      }
      if (pad.layout && !isLive(pad.layout)) this.changed(pad);
      if (damaged.length === 0) continue;
      pad.version = NOT_INDEXED;
      this.onDamaged(pad.uid);
    }
    this.changed();
  }
}
