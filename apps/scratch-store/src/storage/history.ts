import { now } from '../pads/clock.ts';
import type { Revision, StoredCell } from '../pads/model.ts';
import { keptRevisions, type RevisionBrief } from '../pads/revisions.ts';
import type { Ledger } from './ledger.ts';
import { decode, keyOf } from './records.ts';
import { tombstone } from './row.ts';

const PADS_PER_SCAN = 64;

/** Earlier versions of cells and metadata. What is past its age or count is hidden at once, and erased by `prune`. */
export class History {
  readonly #ledger: Ledger;
  readonly #age: number;
  readonly #revisedPads = new Set<number>();

  constructor(ledger: Ledger, age: number) {
    this.#ledger = ledger;
    this.#age = age;
  }

  /** Newest first. */
  async list(uid: number): Promise<RevisionBrief[]> {
    const rows = await this.#ledger.select(['brief'], { pads: [uid], kinds: ['revision'] });
    return this.#kept(rows.map(({ brief }) => decode<RevisionBrief>(brief)));
  }

  async get(uid: number, revision: number): Promise<Revision | undefined> {
    if (!(await this.list(uid)).some((brief) => brief.revision === revision)) return undefined;
    return this.#read(uid, revision);
  }

  /** The newest earlier version of a cell that passes the test. */
  async findCell(
    uid: number,
    cellId: string,
    test: (cell: StoredCell) => boolean,
  ): Promise<StoredCell | undefined> {
    for (const brief of await this.list(uid)) {
      const revision = brief.cellId === cellId ? await this.#read(uid, brief.revision) : undefined;
      if (revision && 'cell' in revision && test(revision.cell)) return revision.cell;
    }
    return undefined;
  }

  /** Those that a pad had at this version. */
  async upTo(uid: number, version: number): Promise<Revision[]> {
    const rows = await this.#ledger.select(['brief', 'value'], { pads: [uid], kinds: ['revision'] });
    const briefs = rows.map(({ brief, value }) => ({ ...decode<RevisionBrief>(brief), value }));
    return this.#kept(briefs.filter(({ revision }) => revision <= version)).map(({ value }) => decode(value));
  }

  noteRevision(uid: number): void {
    this.#revisedPads.add(uid);
  }

  /** Looks at the pads revised since the last time, or at all pads, whose revisions may have aged. */
  async prune(scope: 'revised' | 'all'): Promise<void> {
    const everyPad = scope === 'all' ? await this.#ledger.select([], { kinds: ['head'] }) : undefined;
    const uids = everyPad?.map(({ pad }) => pad) ?? [...this.#revisedPads];
    this.#revisedPads.clear();
    for (let start = 0; start < uids.length; start += PADS_PER_SCAN) {
      const pads = uids.slice(start, start + PADS_PER_SCAN);
      const rows = await this.#ledger.select(['brief'], { pads, kinds: ['revision'] });
      const expired = [...Map.groupBy(rows, ({ pad }) => pad).values()].flatMap((padRows) => {
        const revisions = padRows.map(({ pad, key, brief }) => ({
          pad,
          key,
          ...decode<RevisionBrief>(brief),
        }));
        const kept = new Set(this.#kept(revisions));
        return revisions.filter((revision) => !kept.has(revision));
      });
      if (expired.length > 0)
        await this.#ledger.commit(expired.map(({ pad, key }) => tombstone({ pad, key, kind: 'revision' })));
    }
  }

  async #read(uid: number, revision: number): Promise<Revision | undefined> {
    const [row] = await this.#ledger.select(['value'], {
      pads: [uid],
      key: keyOf(uid, 'revision', revision),
    });
    return row && decode<Revision>(row.value);
  }

  #kept<Brief extends RevisionBrief>(briefs: Brief[]): Brief[] {
    return keptRevisions(briefs, now() - this.#age);
  }
}
