import { randomBytes } from 'node:crypto';
import { appendFileSync, rmSync, statfsSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { isDiskFull } from './disk-full.ts';

const KIB = 1024;
/** Extra room for the commit that erases, and for the manifests of the tables that are then rewritten. */
const OVERHEAD_BYTES = 256 * KIB;
const STEP_BYTES = 64 * KIB;
const MOST_BYTES = 64 * KIB * KIB;

/**
 * A filler file that reserves the disk space that erasing needs. A delete is itself a commit, and space comes back only
 * once a table has been rewritten beside its old copy. The methods are synchronous, so that they keep tool calls in
 * order.
 */
export class DiskReserve {
  readonly #folder: string;
  readonly #path: string;
  #held: number;
  /** The reserve size that the last refused write needed. */
  #refused = 0;
  #users = 0;

  constructor(folder: string) {
    this.#folder = folder;
    this.#path = join(folder, 'reserve');
    this.#held = statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0;
  }

  /** Whether erasing may need more room than the disk has free. */
  get isNeeded(): boolean {
    return this.#users > 0 || (this.#held > 0 && this.#freeBytes() < this.#held);
  }

  /** Whether a write was refused because the reserve could not grow, and the disk still lacks the room. */
  get fallsShort(): boolean {
    return this.#refused - this.#held > this.#freeBytes();
  }

  /** Throws while the reserve's room is free for erasing, so that no other write takes it. */
  refuseWhileInUse(): void {
    if (this.#users > 0) throw new Error('ENOSPC: the space that is left is kept for erasing.');
  }

  /** Call before a table grows to this size. Throws if the room to rewrite it cannot be set aside. */
  cover(tableBytes: number): void {
    const [before, wanted] = [this.#held, Math.min(MOST_BYTES, OVERHEAD_BYTES + tableBytes)];
    if (this.#users > 0 || wanted <= before) return;
    try {
      this.#growTo(wanted);
    } catch (error) {
      if (!isDiskFull(error)) throw error;
      this.#refused = wanted;
      if (before > 0) truncateSync(this.#path, before);
      else rmSync(this.#path, { force: true });
      this.#held = before;
      throw error;
    }
  }

  /** Frees the reserve's room while `erase` runs, and then takes back as much of it as there is. */
  async use<Result>(erase: () => Promise<Result>): Promise<Result> {
    if (this.#users === 0) rmSync(this.#path, { force: true });
    this.#users++;
    try {
      return await erase();
    } finally {
      if (--this.#users === 0) this.#refill();
    }
  }

  #refill(): void {
    const wanted = this.#held;
    this.#held = 0;
    try {
      this.#growTo(wanted);
    } catch {
      // The erasure has succeeded even if the reserve cannot be refilled. Writes are refused until `cover` can grow it
      // again.
      this.#held = statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0;
    }
  }

  #growTo(bytes: number): void {
    // Random, since a file system that compresses would set no room aside for zeros.
    for (; this.#held < bytes; this.#held += STEP_BYTES)
      appendFileSync(this.#path, randomBytes(STEP_BYTES), { mode: 0o600 });
  }

  #freeBytes(): number {
    const { bavail, bsize } = statfsSync(this.#folder);
    return bavail * bsize;
  }
}
