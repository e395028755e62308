import { type FileHandle, open, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Logger, writeFileDurably } from '@scratchwork/service-kit';
import { CHECKSUM_DIGITS, checksumOf } from './checksum.ts';
import type { Row } from './row.ts';

const NAME = 'journal';
const NEWLINE = 0x0a;

function encode(rows: readonly Row[]): Buffer {
  const json = JSON.stringify(rows);
  return Buffer.from(`${checksumOf(json)}${json}\n`);
}

/** Each complete line, with its rows if its checksum holds. */
function* linesOf(bytes: Buffer): Generator<{ end: number; rows: Row[] | undefined }> {
  for (let start = 0, end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
    const json = bytes.subarray(start + CHECKSUM_DIGITS, end);
    const isWhole =
      json.length > 0 && bytes.toString('latin1', start, start + CHECKSUM_DIGITS) === checksumOf(json);
    start = end + 1;
    yield { end: start, rows: isWhole ? (JSON.parse(json.toString()) as Row[]) : undefined };
  }
}

/**
 * A tenant's recent commits, as a file with one line for each. An append to a LanceDB table writes three
 * files and costs some twenty times as much. One call may run at a time.
 */
export class FileJournal {
  readonly #folder: string;
  readonly #path: string;
  #file: FileHandle | undefined;
  #length = 0;
  /** Whether the file may go on past `#length`, with a commit that was never acknowledged. */
  #hasTail = false;

  constructor(folder: string) {
    this.#folder = folder;
    this.#path = join(folder, NAME);
  }

  /** The commits in order, or undefined if there is no journal. Writes nothing, so it works on a full disk. */
  async read(log: Logger): Promise<Row[][] | undefined> {
    const names = await readdir(this.#folder);
    // What a crash during `replace` left may hold text that has been deleted since.
    for (const name of names) if (name.startsWith(`.${NAME}.`)) await rm(join(this.#folder, name));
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

  /** Adds a commit to a journal that exists. It is on disk when this resolves. */
  async append(rows: readonly Row[]): Promise<void> {
    this.#file ??= await open(this.#path, 'a');
    const file = this.#file;
    const line = encode(rows);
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

  /** Makes these rows the only commit, atomically. After a failure, nothing may be appended until one succeeds. */
  async replace(rows: readonly Row[]): Promise<void> {
    await this.close();
    const line = encode(rows);
    await writeFileDurably(this.#path, line);
    this.#length = line.length;
    this.#hasTail = false;
  }

  async close(): Promise<void> {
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
