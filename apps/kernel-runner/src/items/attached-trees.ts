import { type Author, quote, ToolError } from '@scratchwork/contracts';
import type { Emit } from '@scratchwork/service-kit';
import type { Authorship } from '../authorship/authorship.ts';
import { CHUNK_BYTES } from '../backup/export.ts';
import { checkSize } from '../files/contents-api.ts';
import { noSuchFile } from '../files/paths.ts';
import type { FileStore } from '../files/store.ts';
import { stampOf } from '../files/version.ts';
import type { FileRecord } from '../trash/entry-file.ts';
import { ITEM, nothingArrived, type StagedTree, type Trees } from './trees.ts';

/** The API tells no modes. */
const USUAL_FILE_MODE = 0o644;

/** Whole files on an attached Jupyter Server. It hides some of what a folder holds, so folders are refused. */
export class AttachedTrees implements Trees {
  readonly #files: FileStore;
  readonly #authorship: Authorship;

  constructor(files: FileStore, authorship: Authorship) {
    this.#files = files;
    this.#authorship = authorship;
  }

  async measure(path: string): ReturnType<Trees['measure']> {
    const entry = await this.#files.stat(path);
    if (!entry) throw noSuchFile(path);
    if (entry.type === 'file') return { revision: stampOf(entry), bytes: entry.size };
    throw new ToolError(
      'CONFLICT',
      `The folder ${quote(path)} cannot be copied, since it may hold hidden files, such as .env or .git, which the attached Jupyter Server does not list.`,
      { hint: 'Take its files one by one.' },
    );
  }

  async export(path: string, emit: Emit<'notebooks'>): Promise<void> {
    await using file = await this.#files.open(path);
    const author = this.#authorship.authorOf(path, file);
    await emit({
      type: 'file',
      path: ITEM,
      mode: USUAL_FILE_MODE,
      modifiedAt: Date.parse(file.modified),
      author,
    });
    for (let offset = 0; offset < file.size; offset += CHUNK_BYTES)
      await emit({ type: 'data', base64: (await file.read(offset, CHUNK_BYTES)).toString('base64') });
    await emit({ type: 'end' });
  }

  /** In memory, since the API takes a file in one piece. */
  async stage(records: AsyncIterable<FileRecord>): Promise<StagedTree> {
    const authors = new Map<string, Author>();
    const chunks: Buffer[] = [];
    let [size, isWhole] = [0, false];
    for await (const record of records) {
      if (record.type === 'folder' || record.type === 'link')
        throw new ToolError('INVALID_PATH', 'An attached Jupyter Server takes only single files.', {
          hint: "Take a folder's files one by one.",
        });
      if (record.type === 'file' && record.author) authors.set(ITEM, record.author);
      isWhole = record.type === 'end';
      if (record.type !== 'data') continue;
      size += Buffer.byteLength(record.base64, 'base64');
      checkSize(size);
      chunks.push(Buffer.from(record.base64, 'base64'));
    }
    if (!isWhole) throw nothingArrived();
    const place = async (path: string): Promise<boolean> => {
      if (await this.#files.stat(path)) return false;
      await this.#files.write(path, Buffer.concat(chunks));
      return true;
    };
    return { authors, place, [Symbol.asyncDispose]: async () => {} };
  }
}
