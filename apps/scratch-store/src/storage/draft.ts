import { randomInt } from 'node:crypto';
import type { Pad, PadContents, PadHead, Revision } from '../pads/model.ts';
import { LayeredMap } from './layered-map.ts';
import { PadState } from './pad-state.ts';
import { contentRows, headRow, namespaceRow, purgeRow, revisionRow } from './records.ts';
import type { Row } from './row.ts';

/** Changes that nobody else sees yet. Dropping a draft undoes them all. */
export class Draft extends PadState {
  readonly heads: LayeredMap<number, PadHead>;
  readonly uids: LayeredMap<string, number>;
  readonly namespaces: LayeredMap<string, string>;
  readonly changedContents = new Map<number, PadContents>();
  readonly revisions: { uid: number; revision: Revision }[] = [];
  readonly #below: PadState;

  constructor(below: PadState) {
    super();
    this.#below = below;
    this.heads = new LayeredMap(below.heads);
    this.uids = new LayeredMap(below.uids);
    this.namespaces = new LayeredMap(below.namespaces);
  }

  async contents(uid: number): Promise<PadContents | undefined> {
    return this.changedContents.get(uid) ?? this.#below.contents(uid);
  }

  newUid(): number {
    for (;;) {
      const uid = randomInt(1, 2 ** 48);
      if (!this.heads.get(uid)) return uid;
    }
  }

  putHead(head: PadHead): void {
    this.heads.set(head.uid, head);
    if (head.evictedAt !== undefined) {
      this.#unlist(head);
      return;
    }
    this.uids.set(head.id, head.uid);
    if (this.namespaces.get(head.namespace) === undefined)
      this.namespaces.set(head.namespace, head.namespace);
  }

  put({ head, ...contents }: Pad): void {
    this.putHead(head);
    this.changedContents.set(head.uid, contents);
  }

  /** Erases a pad with its history. */
  purge(head: PadHead): void {
    this.heads.delete(head.uid);
    this.#unlist(head);
  }

  /** Runs `plan` on a draft of its own, and takes over its changes unless it throws. */
  async attempt<Result>(plan: (draft: Draft) => Result | Promise<Result>): Promise<Result> {
    const inner = new Draft(this);
    const result = await plan(inner);
    inner.commitMaps();
    for (const [uid, contents] of inner.changedContents) this.changedContents.set(uid, contents);
    this.revisions.push(...inner.revisions);
    return result;
  }

  commitMaps(): void {
    for (const map of [this.heads, this.uids, this.namespaces]) map.commit();
  }

  /** The rows that store this draft. */
  async rows(): Promise<Row[]> {
    const groups: Row[][] = [
      [...this.namespaces.changes].map(([name, kept]) => namespaceRow(name, kept !== undefined)),
      this.revisions.map(({ uid, revision }) => revisionRow(uid, revision)),
    ];
    // A purge comes after its pad's revisions, and so erases them.
    for (const [uid, head] of this.heads.changes) {
      groups.push([head ? headRow(head) : purgeRow(uid)]);
      const contents = head && this.changedContents.get(uid);
      if (contents) groups.push(contentRows(uid, await this.#below.contents(uid), contents));
    }
    return groups.flat();
  }

  #unlist({ id, uid }: PadHead): void {
    if (this.uids.get(id) === uid) this.uids.delete(id);
  }
}
