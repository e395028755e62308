import { KeyedQueue, type Logger } from '@scratchwork/service-kit';
import { levelOf } from '../failure-level.ts';
import type { Activity } from '../lance/activity.ts';
import type { History } from './history.ts';
import type { Ledger } from './ledger.ts';
import type { BodyStore } from './medium.ts';
import type { Tuning } from './tuning.ts';

/** `busy` does only what keeps writes fast, `idle` what is cheap, and `thorough` erases all that is dead. */
type Urge = 'busy' | 'idle' | 'thorough';

/** The share of a table of bodies that may be dead before it is rewritten. */
const DEAD_BODY_TOLERANCE: Record<Urge, number> = { busy: 0.5, idle: 0.1, thorough: 0 };
const SEGMENTS_PER_ROUND = 4;

interface Parts {
  ledger: Ledger;
  bodies: BodyStore;
  history: History;
  /** The calls that may hold the name of a body. */
  holders: Activity;
  tuning: Tuning;
  log: Logger;
}

/** Folds, compacts and frees one tenant's tables in the background, one round at a time. */
export class Upkeep {
  readonly #parts: Parts;
  readonly #rounds = new KeyedQueue();
  readonly #idleTimer: NodeJS.Timeout;
  #newBodyBytes = 0;
  #isBusyRoundQueued = false;
  #restUntil = 0;
  #isStopped = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#idleTimer = setTimeout(() => void this.run('idle'), parts.tuning.idleMilliseconds).unref();
  }

  /** Bodies count apart from commits, since a call that then fails leaves its bodies behind. */
  noteWrite(bodyBytes = 0): void {
    this.#newBodyBytes += bodyBytes;
    this.#idleTimer.refresh();
    const { ledger, tuning } = this.#parts;
    const isDue = ledger.isFoldDue || this.#newBodyBytes >= SEGMENTS_PER_ROUND * tuning.segmentBytes;
    if (!isDue || this.#isBusyRoundQueued || Date.now() < this.#restUntil) return;
    this.#isBusyRoundQueued = true;
    void this.run('busy').then(() => {
      this.#isBusyRoundQueued = false;
    });
  }

  /** Never rejects: a failed round leaves everything readable, and a later one makes up for it. */
  run(urge: Urge): Promise<void> {
    const { tuning, log } = this.#parts;
    return this.#rounds.run('', async () => {
      if (this.#isStopped) return;
      try {
        await this.#round(urge);
      } catch (error) {
        this.#restUntil = Date.now() + tuning.idleMilliseconds;
        log[levelOf(error)]({ err: error }, 'storage.upkeep_failed');
      }
    });
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#idleTimer);
    await this.#rounds.run('', () => undefined);
  }

  async #round(urge: Urge): Promise<void> {
    const { ledger, history } = this.#parts;
    try {
      await history.prune(urge === 'thorough' ? 'all' : 'revised');
      await ledger.fold();
      await ledger.compact(urge);
    } finally {
      // Bodies can be freed even where the disk has no room to rewrite the base table.
      await this.#collectBodies(urge);
    }
  }

  async #collectBodies(urge: Urge): Promise<void> {
    const { bodies, ledger, holders } = this.#parts;
    this.#newBodyBytes = 0;
    const dead = new Set(await bodies.names());
    if (dead.size === 0) return;
    // A body is written before the row that names it.
    await holders.drain();
    for (const { body } of await ledger.select(['body'], { having: 'body' })) dead.delete(body ?? '');
    // A read that began before a cell was replaced may still want the old body.
    await holders.drain();
    await bodies.collect(dead, DEAD_BODY_TOLERANCE[urge]);
  }
}
