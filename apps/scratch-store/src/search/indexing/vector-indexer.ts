import { ToolError } from '@scratchwork/contracts';
import type { Logger } from '@scratchwork/service-kit';
import type { ModelLink } from '../model-link.ts';
import { NO_MODEL, ROW_COLUMNS, type Row, textOf } from '../store/rows.ts';
import { isLive, type Slot } from '../store/segment.ts';
import { encodeChunks } from '../vectors.ts';
import { Worker } from '../worker.ts';
import { type IndexedCell, isCurrent } from './entries.ts';
import type { Ledger } from './ledger.ts';

interface VectorIndexerOptions {
  ledger: Ledger;
  link: ModelLink;
  log: Logger;
  onProgress: () => void;
}

// A tenant has one small call under way at a time, and the embedder serves calls in turn, so tenants share it.
/** A batch costs less than its cells one by one. A search does not wait for it to gather. */
const GATHER_MS = 500;
const SHORT_CELLS_PER_BATCH = 32;
const LONG_SLICES_PER_BATCH = 4;

/** Embeds the slices that have no vectors from the current model. */
export class VectorIndexer {
  readonly #options: VectorIndexerOptions;
  /** Cells of one slice: those written since opening go ahead of the rest. */
  readonly #written = new Set<IndexedCell>();
  readonly #behind = new Set<IndexedCell>();
  /** Cells of several slices, which take turns. */
  readonly #long = new Set<IndexedCell>();
  readonly #worker: Worker;

  constructor(options: VectorIndexerOptions) {
    const { ledger, link, log, onProgress: onStep } = options;
    const onFailure = (error: unknown): void => {
      // The embedding service and the supervisor report their own trouble.
      const isOutage = error instanceof ToolError && error.code === 'UNAVAILABLE';
      log[isOutage ? 'debug' : 'warn']({ err: error }, 'search.embedding_failed');
    };
    this.#options = options;
    this.#worker = new Worker({ step: () => this.#nextBatch(), delayMs: GATHER_MS, onStep, onFailure });
    ledger.onRemoved = (cell) => this.#dequeue(cell);
    link.onNewModel = () => this.#survey();
    this.#survey();
  }

  get waiting(): IndexedCell[] {
    return [...this.#written, ...this.#behind, ...this.#long];
  }

  get isStuck(): boolean {
    return this.#worker.isBackingOff;
  }

  lacksVectors(cell: IndexedCell): boolean {
    return cell.slices.some((slice) => this.#lacksVector(slice));
  }

  add(cell: IndexedCell): void {
    this.#dequeue(cell);
    this.#enqueue(cell, this.#written);
    this.#worker.schedule();
  }

  hurry(): void {
    this.#worker.hurry();
  }

  close(): Promise<void> {
    return this.#worker.close();
  }

  /** Until the model is known, any vector will do. */
  #lacksVector({ model }: Slot): boolean {
    return model === NO_MODEL || model !== (this.#options.link.model ?? model);
  }

  #survey(): void {
    let isEmpty = true;
    for (const cell of this.#options.ledger.cells()) {
      isEmpty = false;
      if (!this.#written.has(cell)) this.#enqueue(cell, this.#behind);
    }
    // An empty index has no reason to start the embedding service.
    if (!isEmpty) this.#worker.schedule();
  }

  #enqueue(cell: IndexedCell, queue: Set<IndexedCell>): void {
    if (isCurrent(cell) && this.lacksVectors(cell)) (cell.slices.length > 1 ? this.#long : queue).add(cell);
  }

  #dequeue(cell: IndexedCell): void {
    for (const queue of [this.#written, this.#behind, this.#long]) queue.delete(cell);
  }

  #pickBatch(): Map<Slot, IndexedCell> {
    const batch = new Map<Slot, IndexedCell>();
    const pick = (cell: IndexedCell): boolean => {
      const slice = cell.slices.find((candidate) => this.#lacksVector(candidate) && !batch.has(candidate));
      if (slice) batch.set(slice, cell);
      else if (!this.lacksVectors(cell)) this.#dequeue(cell);
      return slice !== undefined;
    };
    for (const queue of [this.#written, this.#behind]) {
      for (const cell of queue.values().take(SHORT_CELLS_PER_BATCH - batch.size)) pick(cell);
    }
    let turns = LONG_SLICES_PER_BATCH;
    // A cell that is put back is met again by this same loop.
    for (const cell of this.#long) {
      if (pick(cell) && this.#long.delete(cell)) this.#long.add(cell);
      if (--turns === 0) break;
    }
    return batch;
  }

  async #nextBatch(): Promise<boolean> {
    const { ledger, link } = this.#options;
    await link.expectReady();
    await ledger.makeRoom();
    const batch = this.#pickBatch();
    if (batch.size > 0) await this.#embed([...batch.keys()]);
    for (const cell of batch.values()) if (!this.lacksVectors(cell)) this.#dequeue(cell);
    return this.#written.size + this.#behind.size + this.#long.size > 0;
  }

  async #embed(slices: Slot[]): Promise<void> {
    const { ledger, link } = this.#options;
    const byKey = await ledger.rows.reading(() => ledger.rows.read(ROW_COLUMNS, slices));
    const rows = slices.map(({ key }) => byKey.get(key) as Row);
    const { model, passages } = await link.passages(rows.map(textOf));
    for (const [index, slice] of slices.entries()) {
      if (!isLive(slice)) continue;
      ledger.rows.replace(slice, { ...(rows[index] as Row), model, ...encodeChunks(passages[index] ?? []) });
    }
    ledger.changed();
  }
}
