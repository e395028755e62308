import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { ToolError } from '@scratchwork/contracts';
import { KeyedQueue, type Logger, untilAborted } from '@scratchwork/service-kit';
import pLimit from 'p-limit';
import { Activity } from '../activity.ts';
import type { PadFilters } from '../pads/filters.ts';
import type { SpaceStore } from '../store/pad-store.ts';
import type { SearchIndex, Slice, SliceVectors } from '../store/search-index.ts';
import { Worker } from '../worker.ts';
import type { ModelLink } from './model-link.ts';
import { updateSlices } from './pad-slices.ts';

interface Parts {
  store: SpaceStore;
  index: SearchIndex;
  link: ModelLink;
  log: Logger;
}

/**
 * How long to gather work before starting, so that a burst of writes costs one update and one batch. A search does not
 * wait out these delays.
 */
const GATHER_MS = { text: 100, vectors: 500 };
const PADS_PER_STEP = 8;
/** A new note waits for the batch that is under way, so a batch takes only a fraction of a second. */
const BATCH = { slices: 16, characters: 6000 };
/** How often a search looks whether another process has finished what it waits for. */
const POLL_MS = 20;
/** A search waits for changes this recent even if there is a long backlog, since the newest are indexed first. */
const FRESH_MS = 2000;

// Concurrency limits that all spaces share. In PostgreSQL each running task holds a connection.
const updates = pLimit(6);
const batches = pLimit(3);

interface AwaitedVectors {
  keys: number[];
  /** Waits for what has not come yet. Resolves to the number of cells that still lack vectors. */
  finish: () => Promise<number>;
}

/**
 * The queued items that are worth waiting for: all if there are at most `few`, or else the fresh ones among the first
 * `few`.
 */
function soon<Item>(items: readonly Item[], few: number, timeOf: (item: Item) => number): readonly Item[] {
  return items.length <= few
    ? items
    : items.slice(0, few).filter((item) => timeOf(item) > Date.now() - FRESH_MS);
}

/** Waits for the work, but not past the deadline. */
async function until(deadline: number, signal: AbortSignal, work: Promise<unknown>): Promise<void> {
  const late = Promise.withResolvers<void>();
  const timer = setTimeout(late.resolve, Math.max(0, deadline - Date.now()));
  await untilAborted(Promise.race([work, late.promise]), signal).finally(() => clearTimeout(timer));
}

/** Keeps one space's index up with its pads, in the background: words first, then vectors, the newest first. */
export class Indexer {
  /** The slices that this process has added or removed. */
  changes = 0;
  readonly #parts: Parts;
  readonly #padTurns = new KeyedQueue();
  readonly #running = new Activity();
  readonly #closing = new AbortController();
  readonly #progress = new EventEmitter().setMaxListeners(0);
  readonly #text: Worker;
  /** Two, so that the model has a batch to run while the other is stored. */
  readonly #embedders: Worker[];
  #pauses = 0;

  constructor(parts: Parts) {
    const { log, store } = parts;
    const worker = (step: () => Promise<boolean>, delayMs: number, event: string): Worker => {
      const onFailure = (thrown: unknown): void => {
        const error = store.explain?.(thrown) ?? thrown;
        // The model's and the database's outages are reported elsewhere, and a stop is no failure.
        const isExpected =
          error instanceof ToolError ? error.code === 'UNAVAILABLE' : (error as Error).name === 'AbortError';
        log[isExpected ? 'debug' : 'warn']({ err: error }, event);
      };
      return new Worker({ step, delayMs, onFailure });
    };
    this.#parts = parts;
    this.#text = worker(() => this.#nextPads(), GATHER_MS.text, 'search.indexing_failed');
    this.#embedders = [1, 2].map(() =>
      worker(() => this.#nextBatch(), GATHER_MS.vectors, 'search.embedding_failed'),
    );
  }

  get isBusy(): boolean {
    return [this.#text, ...this.#embedders].some(({ isBusy }) => isBusy);
  }

  /** Looks for work soon. Call it after a write. */
  schedule(): void {
    for (const worker of [this.#text, ...this.#embedders]) worker.schedule();
  }

  /** Pauses embedding until the result is disposed of. A restore uses it, since the backup brings its own vectors. */
  pauseEmbedding(): Disposable {
    this.#pauses++;
    return {
      [Symbol.dispose]: () => {
        this.#pauses--;
        this.schedule();
      },
    };
  }

  /** Resolves once every write that was made to the pad before this call is found by its words. */
  async catchUp(uid: number): Promise<void> {
    while (!(await this.#update(uid))) await sleep(POLL_MS, undefined, { signal: this.#closing.signal });
  }

  /** Indexes the words of the pads that can be done in a moment. Resolves to the number of cells left out. */
  async waitForText(filters: PadFilters, deadline: number, signal: AbortSignal): Promise<number> {
    const stale = await this.#parts.index.stalePads(filters);
    if (stale.length === 0) return 0;
    const left = new Set(stale);
    const due = soon(stale, 8 * PADS_PER_STEP, ({ changedAt }) => changedAt);
    // The worker tries a pad that failed again, and reports it.
    await until(
      deadline,
      signal,
      Promise.allSettled(due.map((pad) => this.catchUp(pad.uid).then(() => left.delete(pad)))),
    );
    this.schedule();
    return left
      .values()
      .reduce((total, { cellCount }) => total + (cellCount === undefined ? 0 : cellCount || 1), 0);
  }

  /** Starts to wait for the vectors that are about to be ready, `few` at most. */
  async awaitVectors(
    filters: PadFilters,
    few: number,
    deadline: number,
    signal: AbortSignal,
  ): Promise<AwaitedVectors> {
    const { index } = this.#parts;
    let next = await index.nextToEmbed(filters, few + 1);
    const wanted = new Set(soon(next, few, ({ priority }) => priority).map(({ key }) => key));
    const isAllWanted = wanted.size === next.length;
    const isWaiting = (): boolean => next.some(({ key }) => wanted.has(key));
    const mayCome = (): boolean =>
      Date.now() < deadline && !this.#embedders.every(({ isBackingOff }) => isBackingOff);
    if (next.length > 0 && few > 0) for (const worker of this.#embedders) worker.hurry();
    const finish = async (): Promise<number> => {
      if (isWaiting()) next = await index.nextToEmbed(filters, few + 1);
      while (isWaiting() && mayCome()) {
        await once(this.#progress, 'batch', { signal: AbortSignal.timeout(POLL_MS) }).catch(() => undefined);
        signal.throwIfAborted();
        next = await index.nextToEmbed(filters, few + 1);
      }
      // Slices written after the search began are not counted as pending. Titles are not counted as cells, so report at
      // least 1 if anything waits.
      return isAllWanted && !isWaiting()
        ? 0
        : Math.max(await index.cellsToEmbed(filters), Math.sign(next.length));
    };
    return { keys: [...wanted], finish };
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([this.#text, ...this.#embedders].map((worker) => worker.close()));
    await this.#running.drain();
  }

  #update(uid: number): Promise<boolean> {
    const { store, index } = this.#parts;
    const { signal } = this.#closing;
    const update = (): Promise<boolean> => {
      signal.throwIfAborted();
      return index.updatePad(uid, async (claim) => {
        const { source = store } = claim;
        const pad = await source.pad(uid);
        const isKept = pad && !pad.head.trashed;
        if (isKept) await updateSlices(pad, claim, source, signal);
        else await claim.finish(claim.slices.map(({ key }) => key));
        this.changes += Math.max(1, Math.abs((isKept ? pad.cells.length : 0) - claim.slices.length));
      });
    };
    return this.#running.track(() =>
      this.#padTurns.run(String(uid), () => updates(() => store.run('read', update))),
    );
  }

  async #nextPads(): Promise<boolean> {
    const stale = await this.#parts.index.stalePads({}, PADS_PER_STEP);
    const outcomes = await Promise.allSettled(stale.map(({ uid }) => this.#update(uid)));
    if (stale.length > 0) for (const worker of this.#embedders) worker.schedule();
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    return stale.length === PADS_PER_STEP && outcomes.some((outcome) => 'value' in outcome && outcome.value);
  }

  async #nextBatch(): Promise<boolean> {
    const { index, link } = this.#parts;
    // With nothing to embed, there is no reason to start the embedding service.
    if (this.#pauses > 0 || (!link.isReady && (await index.nextToEmbed({}, 1)).length === 0)) return false;
    await index.useModel(await link.readyModel());
    const hasEmbedded = await batches(() => index.embedNext(BATCH.slices, (slices) => this.#embed(slices)));
    this.#progress.emit('batch');
    return hasEmbedded;
  }

  async #embed(slices: readonly Slice[]): Promise<SliceVectors[]> {
    let characters = 0;
    const batch = slices.filter(({ text }) => {
      characters += text.length;
      return characters <= BATCH.characters;
    });
    const { link } = this.#parts;
    const texts = batch.map(({ text }) => text);
    // A blank text has no vectors, so do not call the model for a batch of only those, as is left after a restore.
    const { model, passages } = texts.some((text) => text.trim())
      ? await link.passages(texts)
      : { model: await link.readyModel(), passages: [] };
    return batch.map(({ key }, place) => ({ key, model, chunks: passages[place] ?? [] }));
  }
}
