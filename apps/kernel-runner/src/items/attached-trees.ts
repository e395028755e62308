import { quote, ToolError } from '@scratchwork/contracts';
import type { Emit } from '@scratchwork/service-kit';
import type { Authorship } from '../authorship/authorship.ts';
import { CHUNK_BYTES } from '../backup/export.ts';
import { type ContentsApi, MAX_FILE_BYTES } from '../files/contents-api.ts';
import { storedPath } from '../files/either-form.ts';
import { temporaryName } from '../files/leftovers.ts';
import { movedPath, noSuchFile } from '../files/paths.ts';
import type { Entry } from '../files/store.ts';
import { revisionOf, stampOf } from '../files/version.ts';
import type { FileRecord } from '../trash/entry-file.ts';
import { type AssembledEntry, assembler } from './assembler.ts';
import { ITEM, nothingArrived, recordPath, type StagedTree, type Trees } from './trees.ts';

/** The contents API does not report file modes, so every file is given this one. */
const USUAL_FILE_MODE = 0o644;
/**
 * The most entries in one tree, since each takes a few requests. The limit also ends a walk through a cycle of links.
 */
const MAX_ENTRIES = 2000;

type Found = Entry & { path: string };

function checkTreeSize(entries: number, bytes: number): void {
  if (entries <= MAX_ENTRIES && bytes <= MAX_FILE_BYTES) return;
  throw new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `What is copied to or from an attached server may have ${MAX_FILE_BYTES} bytes, in ${MAX_ENTRIES} files and folders.`,
    { hint: "Take a folder's files one by one." },
  );
}

/** Whole files on an attached Jupyter Server, and folders too if the server lists all that they hold. */
export class AttachedTrees implements Trees {
  readonly #files: ContentsApi;
  readonly #authorship: Authorship;

  constructor(files: ContentsApi, authorship: Authorship) {
    this.#files = files;
    this.#authorship = authorship;
  }

  async measure(path: string): ReturnType<Trees['measure']> {
    const tree = await this.#walk(path);
    const states = tree.map((entry) => `${entry.path} ${entry.type === 'file' ? stampOf(entry) : ''}`);
    const bytes = tree.reduce((sum, { type, size }) => sum + (type === 'file' ? size : 0), 0);
    // A folder that is larger than this could go to the trash, but could never be restored.
    checkTreeSize(tree.length, bytes);
    return { revision: revisionOf(states.sort().join('\n')), bytes };
  }

  async export(path: string, emit: Emit<'notebooks'>): Promise<void> {
    for (const entry of await this.#walk(path)) {
      const within = recordPath(movedPath(entry.path, path, ITEM));
      if (entry.type === 'directory') {
        await emit({ type: 'folder', path: within });
        continue;
      }
      await using file = await this.#files.open(entry.path);
      await emit({
        type: 'file',
        path: within,
        mode: USUAL_FILE_MODE,
        modifiedAt: Date.parse(file.modified),
        author: this.#authorship.authorOf(entry.path, file),
      });
      for (let offset = 0; offset < file.size; offset += CHUNK_BYTES)
        await emit({ type: 'data', base64: (await file.read(offset, CHUNK_BYTES)).toString('base64') });
      await emit({ type: 'end' });
    }
  }

  /** In memory, since the API takes a file in one piece. */
  async stage(records: AsyncIterable<FileRecord>): Promise<StagedTree> {
    const tree: AssembledEntry[] = [];
    const assemble = assembler();
    let bytes = 0;
    for await (const record of records) {
      const arrived = assemble(record);
      if (!arrived) continue;
      if (!arrived.content && !(await this.#files.listsEverything()))
        throw new ToolError('INVALID_PATH', 'An attached Jupyter Server takes only single files.', {
          hint: "Take a folder's files one by one.",
        });
      bytes += arrived.content?.length ?? 0;
      checkTreeSize(tree.push(arrived), bytes);
    }
    if (tree.length === 0) throw nothingArrived();
    return {
      authors: new Map(tree.flatMap(({ path, author }) => (author ? [[path, author]] : []))),
      place: (path) => this.#place(tree, path),
      [Symbol.asyncDispose]: async () => {},
    };
  }

  async #place(tree: readonly AssembledEntry[], given: string): Promise<boolean> {
    const root = await storedPath(this.#files, given);
    if (await this.#files.stat(root)) return false;
    // Build a folder under a temporary name and rename it last, so that a partial one is never taken for complete.
    const staged = tree.length > 1 ? temporaryName() : root;
    try {
      for (const { path, content } of tree) {
        const target = movedPath(path, ITEM, staged);
        await (content ? this.#files.write(target, content) : this.#files.makeFolder(target));
      }
      if (staged !== root) await this.#files.move(staged, root);
    } catch (error) {
      if (staged !== root) await this.#files.remove(staged, true).catch(() => {});
      throw error;
    }
    return true;
  }

  /** Every folder comes before what it holds. */
  async #walk(given: string): Promise<Found[]> {
    const root = await storedPath(this.#files, given);
    const entry = await this.#files.stat(root);
    if (!entry) throw noSuchFile(given);
    if (entry.type === 'directory' && !(await this.#files.listsEverything()))
      throw new ToolError(
        'CONFLICT',
        `The folder ${quote(given)} cannot be copied, since it may hold hidden files, such as .env or .git, which the attached Jupyter Server does not list.`,
        { hint: 'Take its files one by one.' },
      );
    const tree = [{ ...entry, path: root }];
    for (const { type, path } of tree) {
      if (type !== 'directory') continue;
      const children = await this.#files.list(path);
      checkTreeSize(tree.length + children.length, 0);
      tree.push(...children.map((child) => ({ ...child, path: `${path}/${child.name}` })));
    }
    return tree;
  }
}
