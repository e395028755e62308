import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson, ToolError } from '@scratchwork/contracts';
import type { Base } from '@scratchwork/markdown/sync';
import { tryLockFile } from '@scratchwork/service-kit';
import Database from 'better-sqlite3';
import { OWN_FOLDER } from './folder.ts';

const FORMAT = 1;

/** A note as the last sync left it. */
export interface NoteRecord {
  uid: number;
  version: number;
  updatedAt: number;
  path: string;
  /** Where the pad said that its note belongs. */
  place: string;
  /** The file's stamp. Absent if the file has to be read again to tell whether it changed. */
  stamp?: string;
  identity?: string;
  /** The file has changes that the pad has not taken. */
  isAhead?: boolean;
  /** Both were deleted. It is remembered while the pad is in the trash, in case either comes back. */
  isDeleted?: boolean;
  /** The images that the note refers to, as it names them. */
  images: string[];
}

/** An image as the last sync left it: the stamps of both sides, and the content that they had. */
export interface ImageRecord {
  stamp?: string;
  spaceStamp?: string;
  digest: string;
  revision?: string;
}

/** What a folder remembers between syncs. Losing it costs no text, since files and pads are then paired by path. */
export class State implements Disposable {
  readonly #database: Database.Database;
  readonly #unlock: (() => void) | undefined;

  /** A dry run works on a copy in memory. */
  constructor(root: string, isDryRun: boolean) {
    const folder = join(root, OWN_FOLDER);
    const file = join(folder, 'sync.db');
    assertNoLinks(folder);
    this.#unlock = isDryRun ? undefined : claim(folder);
    try {
      this.#database = new Database(isDryRun ? (existsSync(file) ? readFileSync(file) : ':memory:') : file);
      if ((this.#database.pragma('user_version', { simple: true }) as number) > FORMAT)
        throw new Error('a later version of Scratchwork wrote it');
      this.#database.exec(`
        create table if not exists notes (uid integer primary key, record text not null);
        create table if not exists bases (uid integer primary key, base text not null);
        create table if not exists images (path text primary key, record text not null);
        create table if not exists facts (name text primary key, value text not null);`);
      if (this.#database.pragma('user_version', { simple: true }) === 0)
        this.#database.pragma(`user_version = ${FORMAT}`);
    } catch (error) {
      this.#unlock?.();
      throw new ToolError('CONFIG_ERROR', `${file} cannot be used: ${(error as Error).message}.`, {
        hint: 'Delete that file, and the next sync pairs notes and pads afresh. No text is lost by that.',
      });
    }
  }

  /** The name of the space that the folder was last synced with. */
  get space(): string | undefined {
    return this.#database.prepare("select value from facts where name = 'space'").pluck().get() as
      | string
      | undefined;
  }

  set space(name: string) {
    if (name !== this.space) this.#database.prepare("replace into facts values ('space', ?)").run(name);
  }

  notes(): NoteRecord[] {
    const rows = this.#database.prepare('select record from notes').pluck().all() as string[];
    return rows.map((record) => JSON.parse(record) as NoteRecord);
  }

  baseOf({ uid }: NoteRecord): Base {
    return parseJson(
      this.#database.prepare('select base from bases where uid = ?').pluck().get(uid) as string,
    ) as Base;
  }

  putNote(record: NoteRecord, base?: Base): void {
    this.#database.prepare('replace into notes values (?, ?)').run(record.uid, JSON.stringify(record));
    if (base)
      this.#database.prepare('replace into bases values (?, ?)').run(record.uid, JSON.stringify(base));
  }

  forgetNote({ uid }: NoteRecord): void {
    for (const table of ['notes', 'bases'])
      this.#database.prepare(`delete from ${table} where uid = ?`).run(uid);
  }

  images(): Map<string, ImageRecord> {
    const rows = this.#database.prepare('select path, record from images').raw().all() as [string, string][];
    return new Map(rows.map(([path, record]) => [path, JSON.parse(record) as ImageRecord]));
  }

  putImage(path: string, record: ImageRecord | undefined): void {
    if (record) this.#database.prepare('replace into images values (?, ?)').run(path, JSON.stringify(record));
    else this.#database.prepare('delete from images where path = ?').run(path);
  }

  /** Commits what `work` records, even if it then fails, since the files that it wrote stay too. */
  async together(work: () => unknown): Promise<void> {
    this.#database.exec('begin');
    try {
      await work();
    } finally {
      if (this.#database.inTransaction) this.#database.exec('commit');
    }
  }

  [Symbol.dispose](): void {
    this.#database.close();
    this.#unlock?.();
  }
}

/** A clone may bring links along, through which the sync would write and delete outside the folder. */
function assertNoLinks(folder: string): void {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(folder, { withFileTypes: true }) : [];
  const name = stats?.isSymbolicLink() ? '' : inside.find((entry) => entry.isSymbolicLink())?.name;
  if (name !== undefined)
    throw new ToolError('INVALID_PATH', `${join(folder, name)} is a symbolic link, so nothing was synced.`, {
      hint: 'Remove the link. The sync keeps its own files there.',
    });
}

/** Makes the state's folder, which tells git to ignore it, and takes its lock. */
function claim(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(join(folder, '.gitignore'))) writeFileSync(join(folder, '.gitignore'), '*\n');
  const unlock = tryLockFile(join(folder, 'lock'));
  if (!unlock)
    throw new ToolError('UNAVAILABLE', 'Another sync of this folder is running.', {
      hint: 'Wait for it, or stop it.',
    });
  rmSync(join(folder, 'tmp'), { recursive: true, force: true });
  mkdirSync(join(folder, 'tmp'));
  return unlock;
}
