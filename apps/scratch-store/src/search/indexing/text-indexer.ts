import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from '@scratchwork/service-kit';
import type { Content, PadSource } from '../../pads/model.ts';
import { digestOf } from '../digest.ts';
import { EMPTY_ROW } from '../store/rows.ts';
import { isLive, release, type Slot } from '../store/segment.ts';
import { slicesOf } from '../text/slices.ts';
import { termsOf } from '../text/words.ts';
import { Worker } from '../worker.ts';
import { type Document, documentsOf } from './documents.ts';
import { type IndexedCell, isCurrent, NOT_INDEXED } from './entries.ts';
import type { Ledger } from './ledger.ts';

interface TextIndexerOptions {
  pads: PadSource;
  ledger: Ledger;
  log: Logger;
  onIndexed: (cell: IndexedCell) => void;
  onProgress: () => void;
}

/** Lets a burst of writes to a pad cost one comparison. A search does not wait this out. */
const GATHER_MS = 100;
const LONG_CELL_BYTES = 64 * 1024;
/** How long indexing may keep calls waiting. */
const TURN_MS = 2;

function lengthOf(content: Content): number {
  return 'text' in content ? content.text.length : content.bytes;
}

/** Makes text findable by keyword. Long cells have a worker of their own, so that they hold up nothing else. */
export class TextIndexer {
  readonly #options: TextIndexerOptions;
  /** Pads written since opening, which go first. */
  readonly #written = new Set<number>();
  readonly #behind = new Set<number>();
  readonly #longCells = new Map<IndexedCell, number>();
  readonly #workers: Record<'pads' | 'longCells', Worker>;
  #turnEndsAt = 0;
  #isClosed = false;

  constructor(options: TextIndexerOptions) {
    const { pads, ledger, log, onProgress: onStep } = options;
    const onFailure = (error: unknown): void => log.warn({ err: error }, 'search.indexing_failed');
    this.#options = options;
    this.#workers = {
      pads: new Worker({ step: () => this.#nextPad(), delayMs: GATHER_MS, onStep, onFailure }),
      longCells: new Worker({ step: () => this.#nextLongCell(), delayMs: 0, onStep, onFailure }),
    };
    const enqueue = (uid: number): void => {
      this.#written.add(uid);
      this.#workers.pads.schedule();
    };
    pads.onChange(enqueue);
    ledger.onDamaged = enqueue;
    for (const { uid, version } of pads.heads())
      if (ledger.pad(uid)?.version !== version) this.#behind.add(uid);
    this.#workers.pads.schedule();
  }

  /** Cells of listed pads whose text is not indexed yet. */
  get waiting(): Iterable<IndexedCell> {
    return this.#longCells.keys();
  }

  isStuck(worker: 'pads' | 'longCells'): boolean {
    return this.#workers[worker].isBackingOff;
  }

  hurry(): void {
    if (this.#written.size + this.#behind.size > 0) this.#workers.pads.hurry();
    if (this.#longCells.size > 0) this.#workers.longCells.hurry();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(Object.values(this.#workers).map((worker) => worker.close()));
  }

  async #nextPad(): Promise<boolean> {
    // Only those waiting now, so that a pad under constant writes is not compared again without a pause.
    const uids = this.#written.size > 0 ? [...this.#written] : [...this.#behind.values().take(1)];
    for (const uid of uids) {
      if (this.#isClosed) break;
      this.#written.delete(uid);
      this.#behind.delete(uid);
      try {
        await this.#options.pads.holding(() => this.#compare(uid));
      } catch (error) {
        this.#behind.add(uid);
        throw error;
      }
      await this.#pause();
    }
    return this.#behind.size > 0;
  }

  async #compare(uid: number): Promise<void> {
    const { pads, ledger } = this.#options;
    const source = await pads.load(uid);
    if (!source) return ledger.removePad(uid);
    const pad = ledger.pad(uid) ?? ledger.addPad(uid);
    const documents = documentsOf(source);
    const former = new Map(pad.cells.map((cell) => [cell.id, cell]));
    pad.cells = documents.map(({ id, version }) => {
      const cell = former.get(id) ?? { pad, id, version, indexedVersion: NOT_INDEXED, slices: [] };
      cell.version = version;
      former.delete(id);
      return cell;
    });
    for (const cell of former.values()) ledger.removeCell(cell);
    ledger.changed(pad);
    for (const [index, cell] of pad.cells.entries()) {
      if (isCurrent(cell)) continue;
      const document = documents[index] as Document;
      if (lengthOf(document.content) < LONG_CELL_BYTES) await this.#index(cell, document);
      else this.#longCells.set(cell, lengthOf(document.content));
      if (this.#isClosed) return;
    }
    pad.version = source.head.version;
    ledger.changed(pad);
    if (this.#longCells.size > 0) this.#workers.longCells.schedule();
  }

  async #nextLongCell(): Promise<boolean> {
    const { pads } = this.#options;
    const [shortest] = [...this.#longCells].sort(([, a], [, b]) => a - b);
    if (!shortest) return false;
    const [cell] = shortest;
    const { version } = cell;
    try {
      await pads.holding(async () => {
        const source = isCurrent(cell) ? undefined : await pads.load(cell.pad.uid);
        const document = source && documentsOf(source).find(({ id }) => id === cell.id);
        if (document?.version === version) await this.#index(cell, document);
      });
    } catch (error) {
      this.#longCells.set(cell, Number.MAX_SAFE_INTEGER);
      throw error;
    }
    // If it is still not current, its pad has changed, and comparing that lists it again.
    if (cell.version === version || isCurrent(cell)) this.#longCells.delete(cell);
    return true;
  }

  /** Slices whose text is unchanged are kept, with their vectors. */
  async #index(cell: IndexedCell, { version, content }: Document): Promise<void> {
    const { pads, ledger, onIndexed } = this.#options;
    const isWanted = (): boolean => cell.version === version && !isCurrent(cell) && !this.#isClosed;
    const reusable = new Map(cell.slices.map((slice) => [slice.key, slice]));
    const slices = new Map<number, Slot>();
    try {
      for (const text of slicesOf(await pads.textOf(content))) {
        await this.#pause();
        if (!isWanted()) return;
        const key = digestOf(`${cell.pad.uid} ${cell.id} ${text}`);
        if (slices.has(key)) continue;
        slices.set(key, reusable.get(key) ?? (await this.#addSlice(key, cell.id, text)));
      }
      if (!isWanted()) return;
      if (![...slices.values()].every(isLive))
        throw new Error('Slices were lost while their cell was indexed.');
      for (const slice of cell.slices) if (!slices.has(slice.key)) release(slice);
      cell.slices = [...slices.values()];
      cell.indexedVersion = version;
      slices.clear();
      ledger.changed(cell.pad);
      onIndexed(cell);
    } finally {
      for (const [key, slice] of slices) if (!reusable.has(key)) release(slice);
    }
  }

  async #addSlice(key: number, cell: string, text: string): Promise<Slot> {
    const { ledger } = this.#options;
    await ledger.makeRoom();
    const terms = new Uint8Array(termsOf(text).buffer);
    return ledger.rows.add({ ...EMPTY_ROW, key, cell, terms, text: Buffer.from(text) });
  }

  async #pause(): Promise<void> {
    if (performance.now() < this.#turnEndsAt) return;
    this.#options.onProgress();
    await nextTurn();
    this.#turnEndsAt = performance.now() + TURN_MS;
  }
}
