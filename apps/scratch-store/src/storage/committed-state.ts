import { LRUCache } from 'lru-cache';
import type { PadContents, PadHead, StoredCell } from '../pads/model.ts';
import { jsonLength, metadataLength } from '../pads/sizes.ts';
import type { Draft } from './draft.ts';
import type { Ledger } from './ledger.ts';
import { PadState } from './pad-state.ts';
import { contentsFrom, decode } from './records.ts';

const CACHE_BYTES = 80 * 1024 * 1024;
const WARM_BYTES = 0.8 * CACHE_BYTES;
const WARM_BATCH_CELLS = 1000;
const CELL_OVERHEAD_BYTES = 450;

function weigh({ details, cells }: PadContents): number {
  // Objects take about twice the room of their JSON.
  const sizeOf = (cell: StoredCell): number =>
    CELL_OVERHEAD_BYTES + ('text' in cell.content ? cell.content.text.length : 0) + 2 * metadataLength(cell);
  // The cache refuses anything above its limit, and an uncached pad is read again for each write.
  return Math.min(
    CACHE_BYTES,
    cells.reduce((total, cell) => total + sizeOf(cell), 2 * jsonLength(details)),
  );
}

/** The contents of the pads in use, for all tenants together. */
const cache = new LRUCache<string, PadContents>({ maxSize: CACHE_BYTES, sizeCalculation: weigh });
let statesOpened = 0;

/** What is on disk: every head in memory, and cells read on demand. */
export class CommittedState extends PadState {
  readonly heads = new Map<number, PadHead>();
  readonly uids = new Map<string, number>();
  readonly namespaces = new Map<string, string>();
  readonly #ledger: Ledger;
  readonly #cachePrefix = `${statesOpened++}/`;

  private constructor(ledger: Ledger) {
    super();
    this.#ledger = ledger;
  }

  static async read(ledger: Ledger): Promise<CommittedState> {
    const state = new CommittedState(ledger);
    const taggedCells = Map.groupBy(
      await ledger.select(['brief'], { kinds: ['cell'], having: 'brief' }),
      ({ pad }) => pad,
    );
    for (const { kind, value, pad } of await ledger.select(['kind', 'value'], {
      kinds: ['head', 'namespace'],
    })) {
      if (kind === 'namespace') {
        state.namespaces.set(decode(value), decode(value));
        continue;
      }
      const cellTags = new Set(taggedCells.get(pad)?.flatMap(({ brief }) => decode<string[]>(brief)));
      const head = { ...decode<PadHead>(value), cellTags: [...cellTags] };
      state.heads.set(pad, head);
      if (head.evictedAt === undefined) state.uids.set(head.id, pad);
    }
    return state;
  }

  async contents(uid: number): Promise<PadContents | undefined> {
    for (let head = this.heads.get(uid); head; head = this.heads.get(uid)) {
      const contents = cache.get(this.#cachePrefix + uid) ?? (await this.#fetch([head]))[0];
      if (contents) return contents;
    }
    return undefined;
  }

  /** Reads the most recently used pads ahead, while the cache has room to spare. */
  async warm(signal: AbortSignal): Promise<void> {
    const heads = this.live().sort((a, b) => a.accessedAt - b.accessedAt);
    while (heads.length > 0 && cache.calculatedSize < WARM_BYTES && !signal.aborted) {
      const batch: PadHead[] = [];
      for (let cells = 0; cells < WARM_BATCH_CELLS && heads.length > 0; ) {
        batch.push(...heads.splice(-1));
        cells += 1 + (batch.at(-1)?.cellCount ?? 0);
      }
      await this.#fetch(batch);
    }
  }

  /** Takes over a draft whose rows are on disk. */
  publish(draft: Draft): void {
    draft.commitMaps();
    for (const [uid, contents] of draft.changedContents) cache.set(this.#cachePrefix + uid, contents);
    for (const [uid, head] of draft.heads.changes) if (!head) cache.delete(this.#cachePrefix + uid);
  }

  /** Gives this tenant's share of the cache to the others. */
  forget(): void {
    for (const uid of this.heads.keys()) cache.delete(this.#cachePrefix + uid);
  }

  /** Reads pads into the cache. Gives undefined for one that a commit or another read has overtaken. */
  async #fetch(heads: readonly PadHead[]): Promise<(PadContents | undefined)[]> {
    const pads = heads.map(({ uid }) => uid);
    const rows = await this.#ledger.select(['kind', 'value'], { pads, kinds: ['details', 'cell', 'reader'] });
    const rowsByPad = Map.groupBy(rows, ({ pad }) => pad);
    return heads.map(({ uid, version }) => {
      // Two copies of one pad would differ in identity, and a write would take every cell for changed.
      if (this.heads.get(uid)?.version !== version || cache.has(this.#cachePrefix + uid)) return undefined;
      const contents = contentsFrom(rowsByPad.get(uid) ?? []);
      cache.set(this.#cachePrefix + uid, contents);
      return contents;
    });
  }
}
