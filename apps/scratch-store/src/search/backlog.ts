import type { PadHead, PadSource } from '../pads/model.ts';
import { type IndexedCell, type IndexedPad, isCurrent, PAD_ITSELF } from './indexing/entries.ts';
import type { Ledger } from './indexing/ledger.ts';
import type { TextIndexer } from './indexing/text-indexer.ts';
import type { VectorIndexer } from './indexing/vector-indexer.ts';
import type { Progress } from './progress.ts';

export interface Indexers {
  ledger: Ledger;
  text: TextIndexer;
  vectors: VectorIndexer;
  progress: Progress;
}

/** Drops the finished items from the end of a list, and says whether none is left. */
function drain<Item>(items: Item[], isFinished: (item: Item) => boolean): boolean {
  while (items.length > 0 && isFinished(items.at(-1) as Item)) items.pop();
  return items.length === 0;
}

/** What one search has to wait for: the writes made before it began, to the pads that pass its filters. */
export class Backlog {
  readonly #pads: PadSource;
  readonly #indexers: Indexers;
  readonly #heads: Map<number, PadHead>;

  constructor(heads: Iterable<PadHead>, pads: PadSource, indexers: Indexers) {
    this.#pads = pads;
    this.#indexers = indexers;
    this.#heads = new Map();
    for (const head of heads) this.#heads.set(head.uid, head);
  }

  async waitForText(deadline: number, signal: AbortSignal): Promise<void> {
    const { text, progress } = this.#indexers;
    text.hurry();
    const heads = this.#unlisted();
    await progress.until(
      () => drain(heads, (head) => this.#isListed(head)) || text.isStuck('pads'),
      deadline,
      signal,
    );
    const cells = this.#inScope(text.waiting);
    await progress.until(() => drain(cells, isCurrent) || text.isStuck('longCells'), deadline, signal);
  }

  async waitForVectors(deadline: number, signal: AbortSignal): Promise<void> {
    const { vectors, progress } = this.#indexers;
    const cells = this.#inScope(vectors.waiting);
    if (cells.length > 0) vectors.hurry();
    const isEmbedded = (cell: IndexedCell): boolean => !vectors.lacksVectors(cell);
    await progress.until(() => drain(cells, isEmbedded) || vectors.isStuck, deadline, signal);
  }

  /** The pads that can be searched. The others may still hold replaced text. */
  searchable(): IndexedPad[] {
    const pads: IndexedPad[] = [];
    for (const head of this.#heads.values()) {
      const pad = this.#indexers.ledger.pad(head.uid);
      if (pad && this.#isListed(head)) pads.push(pad);
    }
    return pads;
  }

  /** How many cells are still waiting. A pad that has not been compared yet counts whole. */
  count(needsVectors: boolean): number {
    const { text, vectors } = this.#indexers;
    const unlisted = this.#unlisted();
    const skipped = new Set(unlisted.map(({ uid }) => uid));
    const cells = new Set([
      ...this.#inScope(text.waiting).filter((cell) => !isCurrent(cell)),
      ...(needsVectors ? this.#inScope(vectors.waiting).filter((cell) => vectors.lacksVectors(cell)) : []),
    ]);
    const waiting = [...cells].filter(({ pad }) => !skipped.has(pad.uid));
    // A title is not a cell, but while one waits the count must not say that all is done.
    const listed = waiting.filter(({ id }) => id !== PAD_ITSELF).length || Math.min(1, waiting.length);
    return unlisted.reduce((total, { cellCount }) => total + Math.max(1, cellCount), listed);
  }

  #inScope(cells: Iterable<IndexedCell>): IndexedCell[] {
    return [...cells].filter(({ pad }) => this.#heads.has(pad.uid));
  }

  #unlisted(): PadHead[] {
    return [...this.#heads.values()].filter((head) => !this.#isListed(head));
  }

  #isListed({ uid, version }: PadHead): boolean {
    const listed = this.#indexers.ledger.pad(uid)?.version ?? Number.NaN;
    if (listed === version) return true;
    const now = this.#pads.head(uid);
    // The index can be ahead of a store that was restored from a backup.
    return !now || (listed > version && listed <= now.version);
  }
}
