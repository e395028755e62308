import { setImmediate as nextTurn } from 'node:timers/promises';
import type { DiskReserve, Logger } from '@scratchwork/service-kit';
import { Activity } from '../lance/activity.ts';
import { now } from '../pads/clock.ts';
import { previewOf } from '../pads/content.ts';
import type { Content, Pad, PadHead, PadSource } from '../pads/model.ts';
import { CommittedState } from './committed-state.ts';
import { Draft } from './draft.ts';
import { History } from './history.ts';
import { Ledger } from './ledger.ts';
import type { BodyStore, Medium } from './medium.ts';
import type { Tuning } from './tuning.ts';
import { Upkeep } from './upkeep.ts';

const ACCESS_FLUSH_MILLISECONDS = 1000;

export interface StoreOptions {
  medium: Medium;
  historyAge: number;
  tuning: Tuning;
  log: Logger;
}

interface Transaction {
  plan: (draft: Draft) => unknown;
  outcome: PromiseWithResolvers<unknown>;
}

/** One tenant's pads and their only writer. Transactions run in order, and those that wait share a commit. */
export class PadStore implements PadSource {
  readonly state: CommittedState;
  readonly history: History;
  readonly upkeep: Upkeep;
  readonly reserve: DiskReserve | undefined;
  readonly #ledger: Ledger;
  readonly #bodies: BodyStore;
  readonly #tuning: Tuning;
  readonly #holders = new Activity();
  readonly #listeners: ((uid: number) => void)[] = [];
  /** Access times that ride along with the next commit. */
  readonly #accesses = new Map<number, number>();
  readonly #closing = new AbortController();
  #warming: Promise<void> | undefined;
  #accessTimer: NodeJS.Timeout | undefined;
  #waiting: Transaction[] = [];
  #isWriting = false;

  private constructor(
    ledger: Ledger,
    state: CommittedState,
    { medium: { bodies, reserve }, historyAge, tuning, log }: StoreOptions,
  ) {
    this.state = state;
    this.history = new History(ledger, historyAge);
    this.upkeep = new Upkeep({
      ledger,
      bodies,
      history: this.history,
      holders: this.#holders,
      tuning,
      log,
    });
    this.reserve = reserve;
    this.#ledger = ledger;
    this.#bodies = bodies;
    this.#tuning = tuning;
  }

  static async open(options: StoreOptions): Promise<PadStore> {
    const ledger = await Ledger.open(options.medium, options.tuning, options.log);
    return new PadStore(ledger, await CommittedState.read(ledger), options);
  }

  /** Resolves once the plan's changes are on disk. If the plan throws or the disk fails, none is made. */
  transact<Result>(plan: (draft: Draft) => Result | Promise<Result>): Promise<Result> {
    const outcome = Promise.withResolvers<unknown>();
    this.#waiting.push({ plan, outcome });
    if (!this.#isWriting) void this.#writeAll();
    return outcome.promise as Promise<Result>;
  }

  /** Records an access without making the reader wait for the disk. */
  touch(uid: number): void {
    this.#accesses.set(uid, now());
    this.#accessTimer ??= setTimeout(() => void this.#flushAccesses(), ACCESS_FLUSH_MILLISECONDS).unref();
  }

  /** One content for each text. Call within `holding`, together with the transaction that uses them. */
  async contentsFor(texts: readonly string[]): Promise<Content[]> {
    const isLong = (text: string): boolean => text.length > this.#tuning.inlineCharacters;
    const long = texts.filter(isLong);
    // A short text must not wait in line behind other calls' bodies.
    const names = long.length > 0 ? await this.#bodies.put(long) : [];
    return texts.map((text) => {
      const body = isLong(text) ? names.shift() : undefined;
      if (body === undefined) return { text };
      const bytes = Buffer.byteLength(text);
      this.upkeep.noteWrite(bytes);
      return { body, bytes, preview: previewOf({ text }) };
    });
  }

  async contentFor(text: string): Promise<Content> {
    const [content = { text }] = await this.contentsFor([text]);
    return content;
  }

  /** Fetches these contents together, and returns the way to each one's text. */
  async textsOf(contents: readonly Content[]): Promise<(content: Content) => string> {
    const bodies = await this.#bodies.get(
      contents.flatMap((content) => ('body' in content ? content.body : [])),
    );
    return (content) => {
      const text = 'text' in content ? content.text : bodies.get(content.body);
      if (text === undefined) throw new Error('A body is missing.');
      return text;
    };
  }

  async textOf(content: Content): Promise<string> {
    return (await this.textsOf([content]))(content);
  }

  holding<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#holders.track(work);
  }

  /** Resolves when the work that is `holding` now has ended. */
  settled(): Promise<void> {
    return this.#holders.drain();
  }

  heads(): PadHead[] {
    return this.state.live();
  }

  head(uid: number): PadHead | undefined {
    const head = this.state.heads.get(uid);
    return head?.evictedAt === undefined ? head : undefined;
  }

  async load(uid: number): Promise<Pad | undefined> {
    const pad = await this.state.pad(uid);
    return pad?.head.evictedAt === undefined ? pad : undefined;
  }

  onChange(listener: (uid: number) => void): void {
    this.#listeners.push(listener);
  }

  /** Starts filling the cache. A pad that cannot be read is left for the call that needs it to report. */
  warm(): void {
    this.#warming ??= this.state.warm(this.#closing.signal).catch(() => undefined);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#warming;
    await this.#holders.drain();
    await this.#flushAccesses();
    await this.upkeep.stop();
    await this.#ledger.close();
    await this.#bodies.close();
    this.state.forget();
  }

  async #flushAccesses(): Promise<void> {
    clearTimeout(this.#accessTimer);
    this.#accessTimer = undefined;
    // On a full disk they wait for the next commit that succeeds.
    await this.transact(() => undefined).catch(() => undefined);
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

  async #commit(batch: readonly Transaction[]): Promise<void> {
    const draft = new Draft(this.state);
    const accesses = [...this.#accesses];
    for (const [uid, accessedAt] of accesses) {
      const head = this.head(uid);
      if (head && head.accessedAt < accessedAt) draft.putHead({ ...head, accessedAt });
    }
    // Refusals wait for the commit too: one may rest on an earlier change in the batch.
    const answers: (() => void)[] = [];
    for (const { plan, outcome } of batch) {
      await draft.attempt(plan).then(
        (result) => answers.push(() => outcome.resolve(result)),
        (error: unknown) => answers.push(() => outcome.reject(error)),
      );
    }
    const rows = await draft.rows();
    if (rows.length > 0) await this.#ledger.commit(rows, () => this.#publish(draft));
    for (const [uid, accessedAt] of accesses)
      if (this.#accesses.get(uid) === accessedAt) this.#accesses.delete(uid);
    for (const answer of answers) answer();
  }

  #publish(draft: Draft): void {
    const uids = [...draft.heads.changes.keys()];
    const versionsBefore = uids.map((uid) => this.head(uid)?.version);
    this.state.publish(draft);
    for (const { uid } of draft.revisions) this.history.noteRevision(uid);
    this.upkeep.noteWrite();
    for (const [place, uid] of uids.entries()) {
      if (this.head(uid)?.version === versionsBefore[place]) continue;
      // Apart from the commit, which a listener's fault must not turn into a failure.
      for (const listener of this.#listeners) queueMicrotask(() => listener(uid));
    }
  }
}
