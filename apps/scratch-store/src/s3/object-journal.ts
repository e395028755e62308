import { randomUUID } from 'node:crypto';
import { ToolError } from '@scratchwork/contracts';
import { KeyedQueue, type Logger } from '@scratchwork/service-kit';
import type { Journal } from '../storage/medium.ts';
import type { Row } from '../storage/row.ts';
import type { Bucket } from './bucket.ts';
import { claim, type Entry, type Files, type FolderName, nameOf, readEntries, trim } from './entries.ts';

export function tenantMoved(): ToolError {
  return new ToolError('UNAVAILABLE', 'These pads are being opened afresh, and nothing was changed.', {
    hint: 'Try again in a moment.',
  });
}

/**
 * One shard's time as a tenant's writer. It writes each number only after the one before, so the claim of the
 * next writer always lies on the number that it would use next, and stops it there for good.
 */
export class ObjectJournal implements Journal {
  readonly #objects: Bucket;
  readonly #log: Logger;
  readonly #writer = randomUUID();
  readonly #turns = new KeyedQueue();
  readonly #ending = new AbortController();
  #commits: Row[][] = [];
  #folders: Entry['folders'] = {};
  #next: number;
  #confirmedAt = Number.NEGATIVE_INFINITY;
  #confirming: Promise<void> | undefined;
  #trimming: Promise<void> = Promise.resolve();

  private constructor(objects: Bucket, next: number, log: Logger) {
    this.#objects = objects;
    this.#next = next;
    this.#log = log;
  }

  /** Fences whoever wrote before. That also settles a write of theirs that is still on its way. */
  static async claim(objects: Bucket, mayClaim: () => boolean, log: Logger): Promise<ObjectJournal> {
    const claimed = await claim(objects, mayClaim);
    if (!claimed) throw tenantMoved();
    const journal = new ObjectJournal(objects, claimed.number + 1, log);
    const entries = await journal.explaining(readEntries(objects, claimed.number, claimed.listing));
    // Had another taken over and trimmed meanwhile, what was read could have gaps.
    await journal.confirm();
    for (const { entry } of entries) journal.#folders = { ...journal.#folders, ...entry.folders };
    journal.#commits = entries.flatMap(({ entry }) => (entry.rows ? [[...entry.rows]] : []));
    const first = entries[0]?.number ?? 0;
    if (claimed.listing.some(({ name, isEmpty }) => !isEmpty && Number(name) < first)) journal.#trim(first);
    return journal;
  }

  /** Aborts once this writer may write no more. */
  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  /** Milliseconds since this was last known to be the only writer. */
  get doubt(): number {
    return performance.now() - this.#confirmedAt;
  }

  end(): void {
    this.#ending.abort(tenantMoved());
  }

  async read(): Promise<Row[][] | undefined> {
    const commits = this.#commits.splice(0);
    return commits.length > 0 ? commits : undefined;
  }

  append(rows: readonly Row[]): Promise<void> {
    return this.#turns.run('', () => this.#write({ rows }));
  }

  replace(rows: readonly Row[]): Promise<void> {
    return this.#turns.run('', async () => {
      await this.#write({ isWhole: true, rows, folders: this.#folders });
      this.#trim(this.#next - 1);
    });
  }

  filesOf(folder: FolderName): Files {
    return this.#folders?.[folder] ?? {};
  }

  record(folder: FolderName, files: Files): Promise<void> {
    return this.#turns.run('', async () => {
      await this.#write({ folders: { [folder]: files } });
      this.#folders = { ...this.#folders, [folder]: files };
    });
  }

  /** Resolves only if nobody had taken over when it was called, and no write of this writer's is in doubt. */
  confirm(): Promise<void> {
    // Those who ask before a check has begun can share it.
    this.#confirming ??= this.#turns.run('', async () => {
      // A task can start before `run` has returned.
      await Promise.resolve();
      this.#confirming = undefined;
      this.ended.throwIfAborted();
      const askedAt = performance.now();
      if (await this.#objects.has(nameOf(this.#next))) this.end();
      this.ended.throwIfAborted();
      this.#confirmedAt = askedAt;
    });
    return this.#confirming;
  }

  /** What a successor has freed looks like damage. This tells the two apart. */
  async explaining<Result>(read: Promise<Result>): Promise<Result> {
    try {
      return await read;
    } catch (error) {
      if (!(error instanceof ToolError)) await this.confirm();
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.#trimming;
  }

  async #write(entry: Entry): Promise<void> {
    this.ended.throwIfAborted();
    const askedAt = performance.now();
    const content = Buffer.from(JSON.stringify({ writer: this.#writer, ...entry }));
    const failure = await this.#objects.create(nameOf(this.#next), content).then(
      (isCreated) => (isCreated ? undefined : 'Another scratch-store has taken over these pads.'),
      (error: Error) => error.message,
    );
    if (failure !== undefined) {
      // The write may have landed, or may yet. Only a new claim and a fresh read can tell.
      this.end();
      throw new ToolError('UNAVAILABLE', failure, {
        hint: 'The change was applied either whole or not at all. Check which before trying again.',
      });
    }
    this.#next++;
    this.#confirmedAt = askedAt;
  }

  #trim(whole: number): void {
    this.#trimming = this.#trimming
      .then(() => (this.ended.aborted ? undefined : trim(this.#objects, whole)))
      .catch((error: unknown) => this.#log.warn({ err: error }, 'storage.trim_failed'));
  }
}
