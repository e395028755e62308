import type { PadContents, PadHead } from '../pads/model.ts';
import { isLive } from '../pads/states.ts';
import { padCache } from '../store/pad-cache.ts';
import type { Draft } from './draft.ts';
import { PadState } from './pad-state.ts';
import { addSizes, contentsFrom, decode } from './records.ts';
import type { RowStore } from './row-store.ts';

const cache = padCache();
const WARM_BYTES = 0.8 * cache.maxSize;
const WARM_BATCH_CELLS = 1000;
const PADS_PER_SCAN = 256;
let statesOpened = 0;

export interface Totals {
  pads: number;
  cells: number;
}

/** What is on disk: every head in memory, and cells read on demand. */
export class CommittedState extends PadState {
  readonly headsByUid = new Map<number, PadHead>();
  readonly uids = new Map<string, number>();
  readonly names = new Map<string, string>();
  /** Counts live pads only. */
  readonly totals: Totals = { pads: 0, cells: 0 };
  readonly evictedTotals: Totals = { pads: 0, cells: 0 };
  readonly #rows: RowStore;
  readonly #cachePrefix = `${statesOpened++}/`;
  #warming: Promise<void> | undefined;
  #isClosed = false;

  private constructor(rows: RowStore) {
    super();
    this.#rows = rows;
  }

  static async read(rows: RowStore): Promise<CommittedState> {
    const state = new CommittedState(rows);
    const taggedCells = Map.groupBy(
      await rows.select(['brief'], { kinds: ['cell'], having: 'brief' }),
      ({ pad }) => pad,
    );
    for (const { kind, value, pad } of await rows.select(['kind', 'value'], {
      kinds: ['head', 'namespace'],
    })) {
      if (kind === 'namespace') {
        state.names.set(decode(value), decode(value));
        continue;
      }
      const cellTags = new Set(taggedCells.get(pad)?.flatMap(({ brief }) => decode<string[]>(brief)));
      const head = { ...decode<PadHead>(value), cellTags: [...cellTags] };
      state.headsByUid.set(pad, head);
      if (isLive(head)) state.uids.set(head.id, pad);
      state.#tally(pad, 1);
    }
    return state;
  }

  async contents(uid: number): Promise<PadContents | undefined> {
    for (let head = this.headsByUid.get(uid); head; head = this.headsByUid.get(uid)) {
      const contents = cache.get(this.#cachePrefix + uid) ?? (await this.#fetch([head]))[0];
      if (contents) return contents;
    }
    return undefined;
  }

  async sizes(uids: readonly number[]): Promise<Map<number, number>> {
    const sizes = new Map<number, number>();
    for (const rest = [...uids]; rest.length > 0; )
      addSizes(
        sizes,
        await this.#rows.select(['kind', 'brief', 'body', 'value'], { pads: rest.splice(0, PADS_PER_SCAN) }),
      );
    return sizes;
  }

  /** Starts to read the most recently used pads ahead. One that cannot be read is left for its own call to report. */
  warm(): void {
    this.#warming ??= this.#readAhead().catch(() => undefined);
  }

  /** Applies a draft's changes to the committed state. Call it once the draft's rows are on disk. */
  publish(draft: Draft): void {
    for (const uid of draft.headsByUid.changes.keys()) this.#tally(uid, -1);
    draft.commitMaps();
    for (const [uid, contents] of draft.changedContents) cache.set(this.#cachePrefix + uid, contents);
    for (const [uid, head] of draft.headsByUid.changes) {
      this.#tally(uid, 1);
      if (!head) cache.delete(this.#cachePrefix + uid);
    }
  }

  /** Drops this space's pads from the cache that all spaces share. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#warming;
    for (const uid of this.headsByUid.keys()) cache.delete(this.#cachePrefix + uid);
  }

  #tally(uid: number, sign: number): void {
    const head = this.kept(uid);
    if (!head) return;
    const totals = isLive(head) ? this.totals : this.evictedTotals;
    totals.pads += sign;
    totals.cells += sign * head.cellCount;
  }

  async #readAhead(): Promise<void> {
    const heads = await this.heads({ state: 'live', order: 'access' });
    while (heads.length > 0 && cache.calculatedSize < WARM_BYTES && !this.#isClosed) {
      const batch: PadHead[] = [];
      for (let cells = 0; cells < WARM_BATCH_CELLS && heads.length > 0; ) {
        batch.push(...heads.splice(-1));
        cells += 1 + (batch.at(-1)?.cellCount ?? 0);
      }
      await this.#fetch(batch);
    }
  }

  /**
   * Reads pads into the cache. Gives undefined for a pad that was committed to, or cached by another read, meanwhile.
   */
  async #fetch(heads: readonly PadHead[]): Promise<(PadContents | undefined)[]> {
    const pads = heads.map(({ uid }) => uid);
    const stored = await this.#rows.select(['kind', 'value'], { pads, kinds: ['details', 'cell', 'reader'] });
    const rowsByPad = Map.groupBy(stored, ({ pad }) => pad);
    return heads.map(({ uid, version }) => {
      // Never replace a cached copy: writes find changed cells by object identity, so every cell would look changed.
      if (this.headsByUid.get(uid)?.version !== version || cache.has(this.#cachePrefix + uid))
        return undefined;
      const contents = contentsFrom(rowsByPad.get(uid) ?? []);
      cache.set(this.#cachePrefix + uid, contents);
      return contents;
    });
  }
}
