import { hash } from 'node:crypto';
import { mkdir, open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { quote, type Settings, ToolError } from '@scratchwork/contracts';
import { finishedFiles, isDiskFull } from '@scratchwork/service-kit';
import { errorCode } from '../files/directory.ts';
import { temporaryName } from '../files/leftovers.ts';

const KINDS = { txt: 'text/plain', png: 'image/png', jpg: 'image/jpeg' } as const;
type Kind = keyof typeof KINDS;

/** The store holds this many runs' worth of the largest output. */
const RUNS_KEPT = 5;
const MIN_CAPACITY = 64_000_000;
const BLOCK = 4096;
/** The most that is held in memory when the disk is full, not counting the latest output. */
const MAX_BYTES_IN_MEMORY = 16_000_000;

export interface KeptOutput {
  mimeType: string;
  size: number;
  read: (offset: number, length: number) => Promise<Buffer>;
}

/** Images, and texts too long for a reply, by the hash of their content. Kernels cannot see this folder. */
export class OutputStore {
  readonly #folder: string;
  readonly #settings: Settings;
  /** Oldest first. */
  readonly #kept = new Map<string, { size: number; keptAt: number }>();
  /** Those of them that the disk had no room for, oldest first. */
  readonly #inMemory = new Map<string, Buffer>();
  #total = 0;

  private constructor(folder: string, settings: Settings) {
    this.#folder = folder;
    this.#settings = settings;
  }

  static async open(folder: string, settings: Settings): Promise<OutputStore> {
    const store = new OutputStore(folder, settings);
    const files = await Promise.all(
      (await finishedFiles(folder)).map(async (id) => ({ id, stats: await stat(join(folder, id)) })),
    );
    for (const { id, stats } of files.sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs))
      store.#note(id, stats.size, stats.mtimeMs);
    await store.prune();
    return store;
  }

  async keep(content: Buffer, mimeType: string): Promise<string> {
    const kind = Object.keys(KINDS).find((key) => KINDS[key as Kind] === mimeType);
    const id = `${kind}-${hash('sha256', content).slice(0, 20)}`;
    if (!this.#kept.has(id)) await this.#write(id, content);
    this.#note(id, content.length, Date.now());
    await this.prune();
    return id;
  }

  has(id: string): boolean {
    return this.#kept.has(id);
  }

  isOnlyInMemory(id: string): boolean {
    return this.#inMemory.has(id);
  }

  find(id: string): KeptOutput {
    const missing = (): ToolError =>
      new ToolError('NOT_FOUND', `There is no output ${quote(id)}.`, {
        hint: 'Old outputs make way for new ones. read_notebook with outputs "full" brings back those saved in a notebook.',
      });
    const size = this.#kept.get(id)?.size;
    if (size === undefined) throw missing();
    const read = async (offset: number, length: number): Promise<Buffer> => {
      const content = this.#inMemory.get(id);
      if (content) return content.subarray(offset, offset + length);
      await using file = await open(join(this.#folder, id)).catch((error: unknown) => {
        throw errorCode(error) === 'ENOENT' ? missing() : error;
      });
      const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - offset)));
      return buffer.subarray(0, (await file.read(buffer, 0, buffer.length, offset)).bytesRead);
    };
    return { mimeType: KINDS[id.slice(0, 3) as Kind], size, read };
  }

  async prune(): Promise<void> {
    const capacity = Math.max(MIN_CAPACITY, RUNS_KEPT * this.#settings.max_output_bytes);
    for (const [id, { keptAt }] of this.#kept) {
      if (this.#total <= capacity && Date.now() - keptAt < this.#settings.job_age) return;
      this.#forget(id);
      await rm(join(this.#folder, id), { force: true });
    }
  }

  /**
   * Writes an output, or keeps it in memory if the disk is full: the code has already run, and its caller must get the
   * outputs.
   */
  async #write(id: string, content: Buffer): Promise<void> {
    const temporary = join(this.#folder, temporaryName());
    try {
      await mkdir(this.#folder, { recursive: true });
      await writeFile(temporary, content);
      await rename(temporary, join(this.#folder, id));
    } catch (error) {
      await rm(temporary, { force: true });
      if (!isDiskFull(error)) throw error;
      let held = 0;
      for (const [older, { length }] of [...this.#inMemory].reverse()) {
        held += length;
        if (held > MAX_BYTES_IN_MEMORY) this.#forget(older);
      }
      this.#inMemory.set(id, content);
    }
  }

  #note(id: string, size: number, keptAt: number): void {
    this.#unlist(id);
    this.#kept.set(id, { size, keptAt });
    this.#total += Math.max(BLOCK, size);
  }

  #forget(id: string): void {
    this.#unlist(id);
    this.#inMemory.delete(id);
  }

  #unlist(id: string): void {
    const entry = this.#kept.get(id);
    if (entry) this.#total -= Math.max(BLOCK, entry.size);
    this.#kept.delete(id);
  }
}
