import { type Logger, Mutex } from '@scratchwork/service-kit';
import type { Activity } from '../activity.ts';
import { now } from '../pads/clock.ts';
import { keptRevisions, type RevisionBrief } from '../pads/revisions.ts';
import type { CompactionMode } from '../store/pad-store.ts';
import type { Tuning } from '../tuning.ts';
import type { Bodies } from './bodies.ts';
import type { Journal } from './journal.ts';
import { decode } from './records.ts';
import { tombstone } from './row.ts';
import type { RowStore } from './row-store.ts';

/** The share of a table of bodies that may be dead before it is rewritten. */
const DEAD_BODY_TOLERANCE: Record<CompactionMode, number> = { busy: 0.5, idle: 0.1, thorough: 0 };
const SEGMENTS_PER_ROUND = 4;
const PADS_PER_SCAN = 64;

interface Parts {
  journal: Journal;
  rows: RowStore;
  bodies: Bodies;
  historyAge: number;
  /** The running calls, any of which may still refer to a body. */
  holders: Activity;
  tuning: Tuning;
  log: Logger;
}

/** Folds, compacts and frees one space's tables in the background, one round at a time. */
export class Upkeep {
  readonly #parts: Parts;
  readonly #rounds = new Mutex();
  readonly #idleTimer: NodeJS.Timeout;
  readonly #revisedPads = new Set<number>();
  #newBodyBytes = 0;
  #isBusyRoundQueued = false;
  #restUntil = 0;
  #isStopped = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#idleTimer = setTimeout(() => void this.run('idle'), parts.tuning.idleMilliseconds).unref();
  }

  /**
   * Notes a write. Body bytes are reported separately from commits, since a call that fails still leaves its bodies
   * behind.
   */
  noteWrite(bodyBytes = 0): void {
    this.#newBodyBytes += bodyBytes;
    this.#idleTimer.refresh();
    const { rows, tuning } = this.#parts;
    const isDue = rows.isFoldDue || this.#newBodyBytes >= SEGMENTS_PER_ROUND * tuning.segmentBytes;
    if (!isDue || this.#isBusyRoundQueued || Date.now() < this.#restUntil) return;
    this.#isBusyRoundQueued = true;
    void this.run('busy').then(() => {
      this.#isBusyRoundQueued = false;
    });
  }

  noteRevision(uid: number): void {
    this.#revisedPads.add(uid);
  }

  /** Never rejects: a failed round leaves everything readable, and a later one makes up for it. */
  run(mode: CompactionMode): Promise<void> {
    const { tuning, log } = this.#parts;
    return this.#rounds.run(async () => {
      if (this.#isStopped) return;
      try {
        await this.#round(mode);
      } catch (error) {
        this.#restUntil = Date.now() + tuning.idleMilliseconds;
        log.error({ err: error }, 'storage.upkeep_failed');
      }
    });
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#idleTimer);
    await this.#rounds.idle();
  }

  async #round(mode: CompactionMode): Promise<void> {
    const { rows } = this.#parts;
    try {
      await this.#pruneHistory(mode);
      await rows.fold();
      await rows.compact(mode);
    } finally {
      // Bodies can be freed even where the disk has no room to rewrite the base table.
      await this.#collectBodies(mode);
    }
  }

  /**
   * Erases expired revisions of the pads revised since the last round. A thorough round checks all pads, since
   * revisions also expire with age.
   */
  async #pruneHistory(mode: CompactionMode): Promise<void> {
    const { rows, journal, historyAge } = this.#parts;
    const everyPad = mode === 'thorough' ? await rows.select([], { kinds: ['head'] }) : undefined;
    const uids = everyPad?.map(({ pad }) => pad) ?? [...this.#revisedPads];
    this.#revisedPads.clear();
    while (uids.length > 0) {
      const stored = await rows.select(['brief'], {
        pads: uids.splice(0, PADS_PER_SCAN),
        kinds: ['revision'],
      });
      const briefs = stored.map(({ pad, key, brief }) => ({ pad, key, ...decode<RevisionBrief>(brief) }));
      const byPad = [...Map.groupBy(briefs, ({ pad }) => pad).values()];
      const kept = new Set(byPad.flatMap((ofPad) => keptRevisions(ofPad, now() - historyAge)));
      const expired = briefs.filter((brief) => !kept.has(brief));
      if (expired.length > 0)
        await journal.append(expired.map(({ pad, key }) => tombstone({ pad, key, kind: 'revision' })));
    }
  }

  async #collectBodies(mode: CompactionMode): Promise<void> {
    const { bodies, rows, holders } = this.#parts;
    this.#newBodyBytes = 0;
    const dead = new Set(await bodies.names());
    if (dead.size === 0) return;
    // A body is written before the row that refers to it, so wait for running calls before judging it unused.
    await holders.drain();
    for (const { body } of await rows.select(['body'], { having: 'body' })) dead.delete(body ?? '');
    // A read that began before a cell was replaced may still want the old body.
    await holders.drain();
    await bodies.collect(dead, DEAD_BODY_TOLERANCE[mode]);
  }
}
