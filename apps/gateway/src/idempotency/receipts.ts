import { setTimeout as sleep } from 'node:timers/promises';
import { KeyedQueue, sha256 } from '@scratchwork/service-kit';
import { CompactEncrypt, compactDecrypt } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Peers } from '../peers.ts';

export interface Answer {
  status: number;
  json: string;
}

/** What is remembered of a write. It has no `answer` if that was too large to keep, or is not known. */
export interface Receipt {
  /** A digest of the request. */
  fingerprint: string;
  answer?: Answer;
  /** Set while the write runs: the time by which it has ended, unless its gateway has died. */
  runsUntil?: number;
}

const KEEP_MS = 30 * 60_000;
const POLL_MS = 100;
/** In characters. Each principal has a share, so that a busy one cannot push out the others' receipts. */
const MOST = { answer: 128 * 1024, principal: 2 * 1024 * 1024, all: 32 * 1024 * 1024 };

function sizeOf({ answer }: Receipt, key: string): number {
  return 300 + key.length + (answer?.json.length ?? 0);
}

/**
 * The key that encrypts a receipt, whose answer may hold a new token. Redis sees only a different hash of the name, so
 * reading a receipt takes the Idempotency-Key.
 */
const secretOf = (name: string): Buffer => sha256(`receipt secret ${name}`);

function seal(name: string, receipt: Receipt): Promise<string> {
  return new CompactEncrypt(Buffer.from(JSON.stringify(receipt)))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(secretOf(name));
}

async function unseal(name: string, sealed: string): Promise<Receipt> {
  const { plaintext } = await compactDecrypt(sealed, secretOf(name));
  return JSON.parse(Buffer.from(plaintext).toString()) as Receipt;
}

/** Remembers the writes that succeeded, by principal and key. While Redis is down, a gateway knows only its own. */
export class Receipts {
  readonly #peers: Peers | undefined;
  readonly #writeMs: number;
  readonly #inTurn = new KeyedQueue();
  readonly #byPrincipal = new LRUCache<string, { receipts: LRUCache<string, Receipt> }>({
    maxSize: MOST.all,
    sizeCalculation: ({ receipts }) => receipts.calculatedSize,
    ttl: KEEP_MS,
  });

  /** `writeMs` is the longest that a write may take. */
  constructor(peers: Peers | undefined, writeMs: number) {
    this.#peers = peers;
    this.#writeMs = writeMs;
  }

  /** Carries out the write unless its key has a receipt. A failure leaves none, so that it can be tried again. */
  once(principal: string, key: string, fingerprint: string, write: () => Promise<Answer>): Promise<Receipt> {
    const name = JSON.stringify([principal, key]);
    return this.#inTurn.run(name, async () => {
      const earlier =
        this.#byPrincipal.get(principal)?.receipts.get(key) ?? (await this.#claim(name, fingerprint));
      if (earlier) return earlier;
      let kept: Receipt | undefined;
      try {
        const answer = await write();
        if (answer.status < 300)
          kept = answer.json.length > MOST.answer ? { fingerprint } : { fingerprint, answer };
        return { fingerprint, answer };
      } finally {
        if (kept) this.#keep(principal, key, kept);
        await this.#peers?.settle(name, kept && (await seal(name, kept)), KEEP_MS).catch(() => {});
      }
    });
  }

  #keep(principal: string, key: string, receipt: Receipt): void {
    const receipts =
      this.#byPrincipal.get(principal)?.receipts ??
      new LRUCache<string, Receipt>({ maxSize: MOST.principal, sizeCalculation: sizeOf, ttl: KEEP_MS });
    // In a new object, since the cache measures only a value that it does not hold yet.
    this.#byPrincipal.set(principal, { receipts: receipts.set(key, receipt) });
  }

  /**
   * Claims the write for this gateway and resolves to undefined, or waits for the gateway that has it and resolves to
   * its receipt.
   */
  async #claim(name: string, fingerprint: string): Promise<Receipt | undefined> {
    if (!this.#peers) return undefined;
    let other: Receipt | undefined;
    for (;;) {
      const claim = await seal(name, { fingerprint, runsUntil: Date.now() + this.#writeMs });
      const held = await this.#peers.claim(name, claim, KEEP_MS).catch(() => undefined);
      // Without Redis, a write that was seen to run elsewhere still must not run here.
      if (held === undefined) return other;
      if (held === null) return undefined;
      other = await unseal(name, held);
      if ((other.runsUntil ?? 0) < Date.now()) return other;
      await sleep(POLL_MS, undefined, { ref: false });
    }
  }
}
