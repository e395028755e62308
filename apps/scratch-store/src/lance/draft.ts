import { type BodyReader, withLinks } from '../links/derive.ts';
import { withNames } from '../links/keys.ts';
import type { Pad, PadContents, PadHead, Revision } from '../pads/model.ts';
import { isLive } from '../pads/states.ts';
import type { Labels, Transaction } from '../store/pad-store.ts';
import { LayeredMap } from './layered-map.ts';
import { PadState } from './pad-state.ts';
import { addSizes, contentRows, headRow, namespaceRow, purgeRow, revisionRow } from './records.ts';
import type { Row } from './row.ts';

/** Changes that nobody else sees yet. Dropping a draft undoes them all. */
export class Draft extends PadState implements Transaction {
  readonly headsByUid: LayeredMap<number, PadHead>;
  readonly uids: LayeredMap<string, number>;
  readonly names: LayeredMap<string, string>;
  readonly changedContents = new Map<number, PadContents>();
  readonly revisions: { uid: number; revision: Revision }[] = [];
  readonly #below: PadState;
  readonly #bodies: BodyReader;

  constructor(below: PadState, bodies: BodyReader) {
    super();
    this.#bodies = bodies;
    this.#below = below;
    this.headsByUid = new LayeredMap(below.headsByUid);
    this.uids = new LayeredMap(below.uids);
    this.names = new LayeredMap(below.names);
  }

  async contents(uid: number): Promise<PadContents | undefined> {
    return this.changedContents.get(uid) ?? this.#below.contents(uid);
  }

  async put(pad: Pad, revisions: readonly Revision[] = []): Promise<void> {
    const { head, ...contents } = await withLinks(pad, await this.pad(pad.head.uid), this.#bodies);
    this.#putHead(head);
    this.changedContents.set(head.uid, contents);
    for (const revision of revisions) this.revisions.push({ uid: head.uid, revision });
  }

  async relabel(uids: readonly number[], labels: Labels | ((head: PadHead) => Labels)): Promise<void> {
    for (const head of this.select({ state: 'any', uids }))
      this.#putHead(withNames({ ...head, ...(typeof labels === 'function' ? labels(head) : labels) }, head));
  }

  async sizes(uids: readonly number[]): Promise<Map<number, number>> {
    const sizes = await this.#below.sizes(uids);
    addSizes(sizes, await this.rows());
    return sizes;
  }

  async trashBytes(): Promise<number> {
    return this.select({ state: 'trash' }).reduce((total, { trashed }) => total + (trashed?.bytes ?? 0), 0);
  }

  async purge(uids: readonly number[]): Promise<void> {
    for (const head of this.select({ state: 'any', uids })) {
      this.headsByUid.delete(head.uid);
      this.#unlist(head);
    }
  }

  async addNamespace(name: string): Promise<void> {
    this.names.set(name, name);
  }

  async removeNamespace(name: string): Promise<void> {
    this.names.delete(name);
  }

  /** Runs `plan` on a draft of its own, and takes over its changes unless it throws. */
  async attempt<Result>(plan: (draft: Draft) => Promise<Result>): Promise<Result> {
    const inner = new Draft(this, this.#bodies);
    const result = await plan(inner);
    inner.commitMaps();
    for (const [uid, contents] of inner.changedContents) this.changedContents.set(uid, contents);
    for (const revision of inner.revisions) this.revisions.push(revision);
    return result;
  }

  commitMaps(): void {
    for (const map of [this.headsByUid, this.uids, this.names]) map.commit();
  }

  /** The rows that store this draft. */
  async rows(): Promise<Row[]> {
    const groups: Row[][] = [
      [...this.names.changes].map(([name, kept]) => namespaceRow(name, kept !== undefined)),
      this.revisions.map(({ uid, revision }) => revisionRow(uid, revision)),
    ];
    // The purge row comes after the pad's revision rows, so that it erases those too.
    for (const [uid, head] of this.headsByUid.changes) {
      groups.push([head ? headRow(head) : purgeRow(uid)]);
      const contents = head && this.changedContents.get(uid);
      if (contents) groups.push(contentRows(uid, await this.#below.contents(uid), contents));
    }
    return groups.flat();
  }

  #putHead(head: PadHead): void {
    this.headsByUid.set(head.uid, head);
    if (!isLive(head)) {
      this.#unlist(head);
      return;
    }
    this.uids.set(head.id, head.uid);
    if (this.names.get(head.namespace) === undefined) this.names.set(head.namespace, head.namespace);
  }

  #unlist({ id, uid }: PadHead): void {
    if (this.uids.get(id) === uid) this.uids.delete(id);
  }
}
