import { ToolError } from '@scratchwork/contracts';
import { Directory, errorCode } from './directory.ts';

/** Every name counts as at least one block, so that the quota also bounds their number. */
const BLOCK = 4096;
const MAX_DEPTH = 512;
const FRESH_MS = 2000;

async function measure(directory: Directory, depth: number): Promise<number> {
  if (depth > MAX_DEPTH) return Number.POSITIVE_INFINITY;
  let total = 0;
  for (const { name, stats } of await directory.forceEntries()) {
    total += Math.max(BLOCK, stats.size, stats.blocks * 512);
    if (!stats.isDirectory()) continue;
    try {
      await using child = await directory.enter(name);
      total += await measure(child, depth + 1);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT' && errorCode(error) !== 'ENOTDIR') throw error;
    }
  }
  return total;
}

export async function sizeOfFolder(path: string): Promise<number> {
  await using root = await Directory.open(path);
  return await measure(root, 0);
}

/** Keeps count of the bytes in a space's folder, which kernels change behind its back. */
export class DiskQuota {
  readonly limit: number;
  readonly #root: string;
  #used = 0;
  /** The space's packages, which lie outside its folder. */
  #reserved = 0;
  #measuredAt = Number.NEGATIVE_INFINITY;
  /** The bytes that running replacements will free. Until the rename, both the old and the new file are on disk. */
  #leaving = 0;

  constructor(root: string, limit: number) {
    this.#root = root;
    this.limit = limit;
  }

  reserve(bytes: number): void {
    this.#used += bytes - this.#reserved;
    this.#reserved = bytes;
  }

  async room(): Promise<number> {
    await this.#measure();
    return this.limit - this.#used;
  }

  async isExceeded(): Promise<boolean> {
    await this.#measure();
    return this.#used - this.#leaving > this.limit;
  }

  /** Runs a write that replaces `oldSize` bytes. Before it adds any, it must `claim` them. */
  async admit<Result>(
    oldSize: number,
    write: (claim: (bytes: number) => Promise<void>) => Promise<Result>,
  ): Promise<Result> {
    await this.#refresh();
    let claimed = 0;
    const claim = async (bytes: number): Promise<void> => {
      claimed += bytes;
      if (claimed > oldSize) await this.check(bytes - this.#leaving);
      this.#used += bytes;
    };
    this.#leaving += oldSize;
    try {
      const result = await write(claim);
      this.#used -= oldSize;
      return result;
    } finally {
      this.#leaving -= oldSize;
    }
  }

  /** A new file takes up room even if it is empty. */
  async claimName(): Promise<void> {
    await this.#refresh();
    await this.check(BLOCK);
    this.#used += BLOCK;
  }

  /** Throws unless there is room for so many more bytes. It counts afresh before it refuses. */
  async check(bytes: number): Promise<void> {
    if (this.#used + bytes <= this.limit) return;
    await this.#measure();
    if (this.#used + bytes <= this.limit) return;
    throw new ToolError(
      'CAPACITY_LIMIT_REACHED',
      `This space's files and packages may take up ${this.limit} bytes, and there is no room left.`,
      {
        hint: 'Free some with delete_data_file or delete_notebook.',
        details: { limit: this.limit },
      },
    );
  }

  async #refresh(): Promise<void> {
    if (performance.now() - this.#measuredAt > FRESH_MS) await this.#measure();
  }

  async #measure(): Promise<void> {
    this.#used = (await sizeOfFolder(this.#root)) + this.#reserved;
    this.#measuredAt = performance.now();
  }
}
