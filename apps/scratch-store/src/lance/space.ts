import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type DiskReserve, isDiskFull, KeyedQueue, type Logger } from '@scratchwork/service-kit';
import { Activity } from '../activity.ts';
import { now } from '../pads/clock.ts';
import type { Pad, PadHead, Revision } from '../pads/model.ts';
import type { RevisionBrief } from '../pads/revisions.ts';
import type { CompactionMode, Locks, PadQuery, SpaceStore, Transaction } from '../store/pad-store.ts';
import type { Tuning } from '../tuning.ts';
import { Bodies } from './bodies.ts';
import { CommittedState } from './committed-state.ts';
import { Draft } from './draft.ts';
import { Journal } from './journal.ts';
import { decode, keyOf } from './records.ts';
import { RowStore } from './row-store.ts';
import { LanceIndex } from './search/lance-index.ts';
import { TableFolder } from './tables/table-folder.ts';
import { Upkeep } from './upkeep.ts';

const ACCESS_FLUSH_MILLISECONDS = 1000;

export interface SpaceOptions {
  /** Shared by the spaces on one disk. */
  reserve: DiskReserve;
  historyAge: number;
  tuning: Tuning;
  log: Logger;
}

interface Parts extends SpaceOptions {
  path: string;
  journal: Journal;
  rows: RowStore;
  bodies: Bodies;
}

interface Waiting {
  plan: (draft: Draft) => Promise<unknown>;
  outcome: PromiseWithResolvers<unknown>;
}

/** One space's folder and its only writer. Transactions run one at a time, and those that wait share a commit. */
export class LanceSpace implements SpaceStore {
  readonly state: CommittedState;
  readonly #parts: Parts;
  readonly #upkeep: Upkeep;
  readonly #holders = new Activity();
  readonly #padOrder = new KeyedQueue();
  /** Access times that are not stored yet. They are written with the next commit. */
  readonly #accesses = new Map<number, number>();
  #accessTimer: NodeJS.Timeout | undefined;
  #index: LanceIndex | undefined;
  #waiting: Waiting[] = [];
  #isWriting = false;

  private constructor(parts: Parts, state: CommittedState) {
    this.state = state;
    this.#parts = parts;
    this.#upkeep = new Upkeep({ ...parts, holders: this.#holders });
  }

  /** Opening an existing folder writes nothing, so that it works on a full disk. */
  static async open(path: string, options: SpaceOptions): Promise<LanceSpace> {
    const { reserve, tuning, log } = options;
    const folder = await TableFolder.open(path, log);
    const journal = await Journal.open(folder, tuning.logCommits, log);
    const rows = await RowStore.open(folder, journal, tuning);
    const bodies = await Bodies.open(folder, reserve, tuning);
    return new LanceSpace({ ...options, path, journal, rows, bodies }, await CommittedState.read(rows));
  }

  pad(idOrUid: string | number): Promise<Pad | undefined> {
    // Start reading ahead at the first read, not on opening, since a sweep opens every space and reads no pad.
    this.state.warm();
    return this.state.pad(idOrUid);
  }

  heads(query: PadQuery): Promise<PadHead[]> {
    return this.state.heads(query);
  }

  count(query: PadQuery): Promise<number> {
    return this.state.count(query);
  }

  namespaces(): Promise<string[]> {
    return this.state.namespaces();
  }

  async run<Result>(effect: 'read' | 'write' | 'erase', work: () => Promise<Result>): Promise<Result> {
    const { reserve } = this.#parts;
    if (effect === 'write') reserve.refuseWhileInUse();
    if (effect !== 'erase' || !reserve.isNeeded) {
      try {
        return await this.#holders.track(work);
      } catch (error) {
        // An exhausted quota does not show in the disk's free space.
        if (effect !== 'erase' || !isDiskFull(error)) throw error;
      }
    }
    const result = await reserve.use(async () => {
      const done = await this.#holders.track(work);
      await this.tidy('thorough');
      return done;
    });
    // Erase from the index later, outside the disk reserve, which the index could use up on its unsaved slices.
    this.#index?.eraseSoon();
    return result;
  }

  transact<Result>({ pad }: Locks, plan: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    if (pad === undefined) return this.#enqueue(plan);
    return this.#padOrder.run(pad, async (release) => {
      // Load the pad before queueing. Otherwise the single writer would stall on the read while all other pads wait.
      await this.pad(pad);
      const outcome = this.#enqueue(plan);
      release();
      return outcome;
    });
  }

  async briefs(uid: number): Promise<RevisionBrief[]> {
    const rows = await this.#parts.rows.select(['brief'], { pads: [uid], kinds: ['revision'] });
    return rows.map(({ brief }) => decode(brief));
  }

  async revisions(uid: number, numbers: readonly number[]): Promise<Revision[]> {
    const keys = numbers.map((number) => keyOf(uid, 'revision', number));
    return (await this.#parts.rows.select(['value'], { pads: [uid], keys })).map(({ value }) =>
      decode(value),
    );
  }

  async putBodies(texts: readonly string[]): Promise<string[]> {
    const names = await this.#parts.bodies.put(texts);
    for (const text of texts) this.#upkeep.noteWrite(Buffer.byteLength(text));
    return names;
  }

  bodies(names: readonly string[]): Promise<Map<string, string>> {
    return this.#parts.bodies.get(names);
  }

  touch(uid: number): void {
    this.#accesses.set(uid, now());
    this.#accessTimer ??= setTimeout(() => void this.#flushAccesses(), ACCESS_FLUSH_MILLISECONDS).unref();
  }

  tidy(mode: CompactionMode): Promise<void> {
    return this.#upkeep.run(mode);
  }

  async openIndex(): Promise<LanceIndex> {
    const { path, tuning, log } = this.#parts;
    this.#index = await LanceIndex.open(join(path, 'search'), this.state, tuning, log);
    this.#index.findStalePads();
    return this.#index;
  }

  async close(): Promise<void> {
    await this.#holders.drain();
    await this.#flushAccesses();
    await this.state.close();
    await this.#upkeep.stop();
    for (const part of [this.#parts.journal, this.#parts.rows, this.#parts.bodies]) await part.close();
  }

  async #flushAccesses(): Promise<void> {
    clearTimeout(this.#accessTimer);
    this.#accessTimer = undefined;
    // On a full disk this fails, and the access times are written with the next commit that succeeds.
    await this.#enqueue(async () => undefined).catch(() => undefined);
  }

  #enqueue<Result>(plan: (draft: Draft) => Promise<Result>): Promise<Result> {
    const outcome = Promise.withResolvers<unknown>();
    this.#waiting.push({ plan, outcome });
    if (!this.#isWriting) void this.#writeAll();
    return outcome.promise as Promise<Result>;
  }

  async #writeAll(): Promise<void> {
    this.#isWriting = true;
    while (this.#waiting.length > 0) {
      // Calls that have already reached the socket join this commit.
      await nextTurn();
      const batch = this.#waiting;
      this.#waiting = [];
      await this.#commit(batch).catch((error: unknown) => {
        for (const { outcome } of batch) outcome.reject(error);
      });
    }
    this.#isWriting = false;
  }

  async #commit(batch: readonly Waiting[]): Promise<void> {
    const { journal, reserve, rows: stored } = this.#parts;
    const draft = new Draft(this.state, this);
    const accesses = [...this.#accesses];
    for (const [uid, accessedAt] of accesses)
      if ((draft.live(uid)?.accessedAt ?? accessedAt) < accessedAt)
        await draft.relabel([uid], { accessedAt });
    // Errors are held back until the commit too, since one may be caused by an earlier change in the same batch.
    const answers: (() => void)[] = [];
    for (const { plan, outcome } of batch) {
      await draft.attempt(plan).then(
        (result) => answers.push(() => outcome.resolve(result)),
        (error: unknown) => answers.push(() => outcome.reject(error)),
      );
    }
    const rows = await draft.rows();
    if (rows.length > 0) {
      reserve.cover(stored.bytesWith(rows));
      await journal.append(rows, () => this.#publish(draft));
    }
    for (const [uid, accessedAt] of accesses)
      if (this.#accesses.get(uid) === accessedAt) this.#accesses.delete(uid);
    for (const answer of answers) answer();
  }

  #publish(draft: Draft): void {
    this.state.publish(draft);
    for (const uid of draft.headsByUid.changes.keys()) this.#index?.notePad(uid);
    for (const { uid } of draft.revisions) this.#upkeep.noteRevision(uid);
    this.#upkeep.noteWrite();
  }
}
