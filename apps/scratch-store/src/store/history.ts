import { now } from '../pads/clock.ts';
import type { Revision, StoredCell } from '../pads/model.ts';
import { keptRevisions, type RevisionBrief } from '../pads/revisions.ts';
import type { SpaceStore } from './pad-store.ts';

/** Earlier versions of cells and metadata. What is past its age or count is hidden at once, and erased later. */
export class History {
  readonly #store: Pick<SpaceStore, 'briefs' | 'revisions'>;
  readonly #age: number;

  constructor(store: Pick<SpaceStore, 'briefs' | 'revisions'>, age: number) {
    this.#store = store;
    this.#age = age;
  }

  /** Newest first. */
  async list(uid: number): Promise<RevisionBrief[]> {
    return keptRevisions(await this.#store.briefs(uid), now() - this.#age);
  }

  async get(uid: number, revision: number): Promise<Revision | undefined> {
    if (!(await this.list(uid)).some((brief) => brief.revision === revision)) return undefined;
    return (await this.#store.revisions(uid, [revision]))[0];
  }

  /** The newest earlier version of a cell that passes the test. */
  async findCell(
    uid: number,
    cellId: string,
    test: (cell: StoredCell) => boolean,
  ): Promise<StoredCell | undefined> {
    const numbers = (await this.list(uid))
      .filter((brief) => brief.cellId === cellId)
      .map(({ revision }) => revision);
    const revisions = (await this.#store.revisions(uid, numbers)).sort((a, b) => b.revision - a.revision);
    return revisions.flatMap((revision) => ('cell' in revision ? revision.cell : [])).find(test);
  }

  /** The revisions that a pad had at this version, newest first. */
  async upTo(uid: number, version: number): Promise<Revision[]> {
    const briefs = (await this.#store.briefs(uid)).filter(({ revision }) => revision <= version);
    const numbers = keptRevisions(briefs, now() - this.#age).map(({ revision }) => revision);
    return (await this.#store.revisions(uid, numbers)).sort((a, b) => b.revision - a.revision);
  }
}
