import { type FileHandle, open, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Logger, Mutex, writeFileDurably } from '@scratchwork/service-kit';
import { contentIfWhole, withChecksum } from './checksum.ts';
import { dropFormat1Log, readFormat1Log } from './format-1-log.ts';
import { RecentRows } from './recent-rows.ts';
import type { Row } from './row.ts';
import type { TableFolder } from './tables/table-folder.ts';

const NAME = 'journal';
const NEWLINE = 0x0a;

export function journalLine(rows: readonly Row[]): Buffer {
  return Buffer.concat([withChecksum(Buffer.from(JSON.stringify(rows))), Buffer.of(NEWLINE)]);
}

/** Each complete line, with its rows if its checksum holds. */
function* linesOf(bytes: Buffer): Generator<{ end: number; rows: Row[] | undefined }> {
  for (let start = 0, end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
    const json = contentIfWhole(bytes.subarray(start, end));
    start = end + 1;
    yield { end: start, rows: json && (JSON.parse(json.toString()) as Row[]) };
  }
}

/**
 * The commits that the base table may lack, as a file with one line for each. An append to a LanceDB table
 * writes three files and costs some twenty times as much. The rows stay in memory, so the file is read only once.
 */
export class Journal {
  readonly recent = new RecentRows();
  readonly #folder: TableFolder;
  readonly #path: string;
  readonly #commitLimit: number;
  readonly #writes = new Mutex();
  #file: FileHandle | undefined;
  #length = 0;
  /** Whether the file may have bytes past `#length`, left by a commit that was never acknowledged. */
  #hasTail = false;
  /** How many more commits the file takes before it is written afresh. */
  #room = 0;

  private constructor(folder: TableFolder, commitLimit: number) {
    this.#folder = folder;
    this.#path = join(folder.path, NAME);
    this.#commitLimit = commitLimit;
  }

  static async open(folder: TableFolder, commitLimit: number, log: Logger): Promise<Journal> {
    const journal = new Journal(folder, commitLimit);
    const commits = await journal.#read(log);
    if (commits) journal.#room = commitLimit - commits.length;
    for (const row of commits?.flat() ?? (await readFormat1Log(folder))) journal.recent.put(row);
    return journal;
  }

  /** Puts all the rows on disk, or none. `publish` runs in the same tick in which they become visible. */
  append(rows: readonly Row[], publish?: () => void): Promise<void> {
    return this.#writes.run(async () => {
      if (this.#room <= 0) await this.#startAfresh();
      await this.#appendLine(journalLine(rows));
      this.#room--;
      for (const row of rows) this.recent.put(row);
      publish?.();
    });
  }

  /** Lets go of rows that the base table now holds. */
  async release(rows: readonly Row[]): Promise<void> {
    this.recent.forget(rows);
    await this.#writes.run(() => this.#startAfresh());
  }

  close(): Promise<void> {
    return this.#writes.run(() => this.#closeFile());
  }

  /** The commits in order, or undefined if there is no journal. */
  async #read(log: Logger): Promise<Row[][] | undefined> {
    const names = await readdir(this.#folder.path);
    // Remove temporary files left by a crash during `#startAfresh`. They may hold text that has been deleted since.
    for (const name of names) if (name.startsWith(`.${NAME}.`)) await rm(join(this.#folder.path, name));
    if (!names.includes(NAME)) return undefined;
    const bytes = await readFile(this.#path);
    const lines = [...linesOf(bytes)];
    const whole = lines.slice(0, lines.findLastIndex(({ rows }) => rows) + 1);
    // The first line is written atomically and each is synced before the next, so only the last can be torn.
    if (whole.length === 0 || whole.some(({ rows }) => !rows)) throw new Error(`${this.#path} is damaged.`);
    this.#length = whole.at(-1)?.end ?? 0;
    this.#hasTail = this.#length < bytes.length;
    if (this.#hasTail) log.warn({ journal: this.#path }, 'storage.torn_version');
    return whole.map(({ rows }) => rows ?? []);
  }

  async #appendLine(line: Buffer): Promise<void> {
    this.#file ??= await open(this.#path, 'a');
    const file = this.#file;
    try {
      if (this.#hasTail) await this.#cutTail();
      await file.appendFile(line);
      await file.datasync();
      this.#length += line.length;
    } catch (error) {
      this.#hasTail = true;
      // If this fails too, the next append tries again.
      await this.#cutTail().catch(() => undefined);
      throw error;
    }
  }

  /** Makes the rows in memory the only commit, atomically. After a failure, the next append tries again. */
  async #startAfresh(): Promise<void> {
    this.#room = 0;
    await this.#closeFile();
    const line = journalLine(this.recent.select());
    await writeFileDurably(this.#path, line);
    this.#length = line.length;
    this.#hasTail = false;
    this.#room = this.#commitLimit;
    await dropFormat1Log(this.#folder);
  }

  async #closeFile(): Promise<void> {
    const file = this.#file;
    this.#file = undefined;
    await file?.close();
  }

  async #cutTail(): Promise<void> {
    await using file = await open(this.#path, 'r+');
    await file.truncate(this.#length);
    await file.datasync();
    this.#hasTail = false;
  }
}
