import { KeyedQueue, type Logger } from '@scratchwork/service-kit';
import { type PadFilters, padMatcher } from '../../pads/filters.ts';
import { cellDigest } from '../../search/documents.ts';
import { nearestPassage, packChunks, unpackChunks } from '../../search/vectors.ts';
import type {
  Candidate,
  Candidates,
  ComingVector,
  PadUpdate,
  Place,
  QueryVector,
  QueuedSlice,
  Scope,
  SearchIndex,
  Slice,
  SliceVectors,
  StalePad,
  WantedWords,
} from '../../store/search-index.ts';
import type { Tuning } from '../../tuning.ts';
import type { CommittedState } from '../committed-state.ts';
import { filter } from '../tables/filter.ts';
import { isDamage, TableFolder } from '../tables/table-folder.ts';
import { candidateOf, findCandidates, type Selection, selectionOf } from './candidates.ts';
import { dropFormat1, FORMAT_1, format1Vectors } from './format-1.ts';
import { highest } from './highest.ts';
import { namesInPads, namesWithoutVectors, sampleOf, slicesWithKeys } from './lookups.ts';
import { NO_EPOCH, recentSlice, rowsFor, type StoredSlice, wordScorer } from './recent.ts';
import { SliceStore } from './slice-store.ts';
import { type Hits, SliceTable } from './slice-table.ts';
import { Waiting } from './waiting.ts';

interface Parts {
  folder: TableFolder;
  pads: CommittedState;
  tuning: Tuning;
  log: Logger;
}

const PADS_PER_READ = 50;
const SLICES_PER_READ = 2000;

/**
 * A space's search index, in its `search` folder. No work queue is stored: it is derived from the pads and the slices.
 */
export class LanceIndex implements SearchIndex {
  readonly #parts: Parts;
  readonly #turns = new KeyedQueue();
  /** The pads that need indexing, by uid, each with the time at which it changed. */
  readonly #stale = new Map<number, number>();
  #waiting = new Waiting();
  #store: SliceStore;
  #hasFormat1: boolean;

  private constructor(parts: Parts, store: SliceStore, hasFormat1: boolean) {
    this.#parts = parts;
    this.#store = store;
    this.#hasFormat1 = hasFormat1;
  }

  static async open(path: string, pads: CommittedState, tuning: Tuning, log: Logger): Promise<LanceIndex> {
    const folder = await TableFolder.open(path, log);
    const hasFormat1 = (await folder.series(FORMAT_1)).length > 0;
    const index = new LanceIndex(
      { folder, pads, tuning, log },
      await SliceStore.open(folder, tuning, log),
      hasFormat1,
    );
    await index.#guarded(() => index.#findWaiting());
    return index;
  }

  findStalePads(): void {
    for (const uid of [...this.#parts.pads.headsByUid.keys(), ...this.#store.state.pads.keys()])
      this.notePad(uid);
  }

  /** Call it for each pad that a commit has touched. */
  notePad(uid: number): void {
    const head = this.#parts.pads.kept(uid);
    if (head?.version === this.#store.state.pads.get(uid)?.version) this.#stale.delete(uid);
    else this.#stale.set(uid, head?.updatedAt ?? Date.now());
  }

  async stalePads(filters: PadFilters, limit = Infinity): Promise<StalePad[]> {
    const stale = this.#stale.keys().filter(this.#padTest(filters));
    const newest = highest(stale, limit, (uid) => this.#stale.get(uid) ?? 0);
    return newest.map((uid) => ({
      uid,
      changedAt: this.#stale.get(uid) ?? 0,
      cellCount: this.#parts.pads.kept(uid)?.cellCount,
    }));
  }

  async updatePad(uid: number, update: (claim: PadUpdate) => Promise<void>): Promise<boolean> {
    if (!this.#stale.has(uid)) return true;
    const slices = await this.#guarded(() => namesInPads(this.#store, [uid]));
    const store = this.#store;
    const { pads } = store.state;
    await update({
      version: pads.get(uid)?.version ?? 0,
      slices,
      add: async (added, priority) => {
        await this.#guarded(() => store.makeRoom(added.reduce((rows, slice) => rows + rowsFor(slice), 0)));
        // Register the pad before adding slices, so that they are removed if the pad is deleted before indexing
        // finishes.
        if (!pads.has(uid)) pads.set(uid, { version: 0, order: new Int32Array() });
        for (const { text, ...names } of added) {
          store.set(names.key, recentSlice({ ...names, text, epoch: NO_EPOCH, chunks: new Int16Array() }));
          this.#waiting.add(names, priority);
        }
        store.changed();
      },
      finish: async (removedKeys, indexed) => {
        for (const key of removedKeys) {
          store.set(key, null);
          this.#waiting.delete(key);
        }
        if (indexed) pads.set(uid, indexed);
        else pads.delete(uid);
        store.changed();
        this.notePad(uid);
      },
    });
    return true;
  }

  useModel(model: number): Promise<void> {
    return this.#turns.run('model', async () => {
      const { state } = this.#store;
      if (state.model === model) return;
      const hadOther = state.model !== undefined;
      Object.assign(state, { model, epoch: state.epoch + 1, trainedVectors: 0 });
      if (hadOther) await this.#guarded(() => this.#findWaiting());
      this.#store.changed();
    });
  }

  async nextToEmbed(filters: PadFilters, limit: number): Promise<QueuedSlice[]> {
    const passes = this.#padTest(filters);
    return this.#waiting.next(limit, ({ pad }) => passes(pad));
  }

  async cellsToEmbed(filters: PadFilters): Promise<number> {
    return this.#waiting.countCells(this.#padTest(filters));
  }

  async embedNext(limit: number, embed: (slices: Slice[]) => Promise<SliceVectors[]>): Promise<boolean> {
    if (this.#hasFormat1) return this.#takeOverFormat1();
    const claimed = this.#waiting.next(limit, ({ isClaimed }) => !isClaimed);
    if (claimed.length === 0) return false;
    for (const slice of claimed) slice.isClaimed = true;
    try {
      await this.#giveVectors(
        claimed.map(({ key }) => key),
        embed,
      );
    } finally {
      for (const slice of claimed) slice.isClaimed = false;
    }
    return true;
  }

  async restoreVectors(vectors: readonly SliceVectors[]): Promise<void> {
    if (this.#store.state.model === undefined && vectors[0]) await this.useModel(vectors[0].model);
    await this.#giveVectors(
      vectors.map(({ key }) => key),
      async () => vectors,
    );
  }

  async *allVectors(): AsyncGenerator<SliceVectors> {
    const { state } = this.#store;
    for (const uids = [...state.pads.keys()]; uids.length > 0; ) {
      const pads = uids.splice(0, PADS_PER_READ);
      const keys = (await this.#guarded(() => namesInPads(this.#store, pads))).map(({ key }) => key);
      while (keys.length > 0) {
        for (const { key, epoch, chunks } of await this.#slices(keys.splice(0, SLICES_PER_READ)))
          if (state.model && epoch === state.epoch)
            yield { key, model: state.model, chunks: unpackChunks(chunks, state.dimensions) };
      }
    }
    for await (const vectors of format1Vectors(this.#parts.folder)) yield* vectors;
  }

  byWords(
    wanted: readonly WantedWords[],
    scope: Scope,
    limit: number,
    query: ComingVector,
  ): Promise<Candidates> {
    return this.#guarded(() =>
      findCandidates(this.#store, {
        selection: selectionOf(scope, this.#parts.pads),
        limit,
        query,
        inTable: (table, where) => table.byWords(wanted, where, limit),
        scoreOf: wordScorer(wanted),
      }),
    );
  }

  async byMeaning(query: QueryVector, scope: Scope, limit: number): Promise<Candidates> {
    const { model, epoch } = this.#store.state;
    if (query.model !== model) return { found: [], isFull: false };
    const { pads, tuning } = this.#parts;
    const selection = selectionOf(scope, pads);
    const { cells } = selection;
    // Search a small scope exactly, since the vector index would find few of its vectors in the partitions that it
    // visits.
    const share =
      cells === undefined
        ? 1
        : cells <= tuning.exactVectors
          ? 0
          : cells / (pads.totals.cells + pads.evictedTotals.cells);
    return this.#guarded(() =>
      findCandidates(this.#store, {
        selection,
        limit,
        query,
        inTable: (table, where) => table.byMeaning(query.vector, epoch, where, share, limit),
        scoreOf: (slice) =>
          (slice.epoch === epoch ? nearestPassage(slice.chunks, query.vector)?.cosine : undefined) ??
          -Infinity,
      }),
    );
  }

  atPlaces(places: readonly Place[], limit: number, query?: QueryVector): Promise<Candidates> {
    const pads = [...new Set(places.map(({ pad }) => pad))];
    const digests = places.flatMap(({ pad, place }) => this.#store.state.pads.get(pad)?.order[place] ?? []);
    const selection: Selection = {
      where: [filter.oneOf('pad', pads), filter.oneOf('digest', digests)],
      has: ({ pad, cell }) => pads.includes(pad) && digests.includes(cellDigest(cell)),
    };
    const inTable = async (table: SliceTable, where = filter.all()): Promise<Hits> => ({
      slices: await table.slices(where, limit),
      isFull: false,
    });
    return this.#guarded(() =>
      findCandidates(this.#store, { selection, limit, query, inTable, scoreOf: () => 1 }),
    );
  }

  async byKeys(keys: readonly number[], query?: QueryVector): Promise<Candidate[]> {
    return (await this.#slices(keys)).map((slice) => candidateOf(slice, this.#store.state, query));
  }

  sample(size: number): Promise<{ texts: string[]; total: number }> {
    return this.#guarded(() => sampleOf(this.#store, size));
  }

  eraseSoon(): void {
    this.#store.eraseSoon();
  }

  async tidy(erase: boolean): Promise<void> {
    if (this.#hasFormat1) await this.#takeOverFormat1();
    await this.#guarded(() => this.#store.tidy(erase));
  }

  close(): Promise<void> {
    return this.#store.close();
  }

  /** Makes a test of pads against the filters. A deleted pad passes, since its slices still have to be removed. */
  #padTest(filters: PadFilters): (uid: number) => boolean {
    const passes = padMatcher(filters);
    return (uid) => {
      const head = this.#parts.pads.kept(uid);
      return !head || passes(head);
    };
  }

  #slices(keys: readonly number[]): Promise<StoredSlice[]> {
    return this.#guarded(() => slicesWithKeys(this.#store, keys));
  }

  async #giveVectors(
    keys: number[],
    embed: (slices: Slice[]) => Promise<readonly SliceVectors[]>,
  ): Promise<void> {
    const waiting = keys.filter((key) => this.#waiting.has(key));
    const slices = await this.#slices(waiting);
    const byKey = new Map(slices.map((slice) => [slice.key, slice]));
    for (const key of waiting) if (!byKey.has(key)) this.#waiting.delete(key);
    const vectors = await embed(slices);
    await this.#guarded(() => this.#store.makeRoom(vectors.length));
    const { state } = this.#store;
    for (const { key, model, chunks } of vectors) {
      const slice = byKey.get(key);
      // Skip the vectors of a slice that was removed while it was being embedded, or that another model made.
      if (!slice || model !== state.model || !this.#waiting.delete(key)) continue;
      state.dimensions = chunks[0]?.vector.length ?? state.dimensions;
      this.#store.set(key, recentSlice({ ...slice, epoch: state.epoch, chunks: packChunks(chunks) }));
    }
    this.#store.changed();
  }

  async #findWaiting(): Promise<void> {
    // Queue them at the lowest priority, so that new writes are embedded first.
    for (const slice of await namesWithoutVectors(this.#store)) this.#waiting.add(slice, 0);
  }

  /** Reuses the vectors of a format 1 index. Resolves to false if some pad has no slices yet to attach them to. */
  #takeOverFormat1(): Promise<boolean> {
    const { folder } = this.#parts;
    return this.#turns.run(FORMAT_1, async () => {
      if (this.#stale.keys().some((uid) => !this.#store.state.pads.get(uid)?.version)) return false;
      for await (const vectors of format1Vectors(folder)) await this.restoreVectors(vectors);
      await this.#store.tidy(false);
      await dropFormat1(folder);
      this.#hasFormat1 = false;
      return true;
    });
  }

  /** If the work fails because the table is damaged, starts the index afresh and runs the work on that. */
  async #guarded<Result>(work: () => Promise<Result>): Promise<Result> {
    const store = this.#store;
    try {
      return await work();
    } catch (error) {
      await this.#turns.run('repair', () => (this.#store === store ? this.#repair(error) : undefined));
      return work();
    }
  }

  async #repair(error: unknown): Promise<void> {
    const { folder, tuning, log } = this.#parts;
    const { table } = this.#store.state;
    if (!table || !isDamage(error) || (await SliceTable.isWhole(folder, table))) throw error;
    log.warn({ err: error }, 'search.index_damaged');
    await this.#store.close();
    this.#store = await SliceStore.open(folder, tuning, log, true);
    this.#waiting = new Waiting();
    this.findStalePads();
  }
}
