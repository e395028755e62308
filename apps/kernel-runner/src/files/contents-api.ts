import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { quote, ToolError } from '@scratchwork/contracts';
import { z } from 'zod';
import type { JupyterClient } from '../jupyter/client.ts';
import { noSuchFile, segmentsOf } from './paths.ts';
import {
  type Content,
  type Entry,
  type FileStore,
  type NameFilter,
  notEmpty,
  notRegular,
  type OpenFile,
  pathTaken,
} from './store.ts';

/** The API moves a file whole, inside JSON. */
export const MAX_FILE_BYTES = 100_000_000;

const Model = z.object({
  name: z.string(),
  type: z.string(),
  size: z.int().nullish(),
  last_modified: z.string(),
});
const Folder = z.object({ content: z.array(Model) });
const File = z.object({ content: z.string(), last_modified: z.string() });

function entryOf({ name, type, size, last_modified }: z.output<typeof Model>): Entry {
  return { name, type: type === 'directory' ? type : 'file', size: size ?? 0, modified: last_modified };
}

function checkSize(size: number): void {
  if (size <= MAX_FILE_BYTES) return;
  throw new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `A file on an attached server may have ${MAX_FILE_BYTES} bytes.`,
  );
}

/** Jupyter routes on the encoded path, where these two names would lead to other parts of its API. */
function routeSegment(name: string): string {
  if (name === 'checkpoints' || name === 'trust')
    return `%${name.charCodeAt(0).toString(16)}${name.slice(1)}`;
  return encodeURIComponent(name);
}

function routeOf(path: string): string {
  return `api/contents/${segmentsOf(path).map(routeSegment).join('/')}`;
}

/** The files of an attached Jupyter Server. Notebooks travel as plain files, which keeps their bytes. */
export class ContentsApi implements FileStore {
  /** Whether the server is known to list hidden files, which by default it does not. */
  readonly listsEverything: () => Promise<boolean>;
  readonly #client: Pick<JupyterClient, 'request'>;

  constructor(client: Pick<JupyterClient, 'request'>, listsEverything = async () => false) {
    this.#client = client;
    this.listsEverything = listsEverything;
  }

  async stat(path: string): Promise<Entry | undefined> {
    const model = await this.#request('GET', path, '?content=0');
    return model === undefined ? undefined : entryOf(Model.parse(model));
  }

  async list(path: string, isWanted: NameFilter = () => true): Promise<Entry[]> {
    const folder = await this.#request('GET', path, '?type=directory');
    if (folder === undefined) throw noSuchFile(path);
    return Folder.parse(folder)
      .content.map(entryOf)
      .filter(({ name, type }) => isWanted(name, type === 'directory'));
  }

  async open(path: string): Promise<OpenFile> {
    const file = await this.#read(path);
    if (!file) throw noSuchFile(path);
    const { bytes, modified } = file;
    return {
      size: bytes.length,
      modified,
      read: async (offset, length) => bytes.subarray(offset, offset + length),
      stream: () => Readable.from([bytes]),
      [Symbol.asyncDispose]: async () => {},
    };
  }

  async write(path: string, content: Content, announcedSize = 0): Promise<number> {
    checkSize(announcedSize);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of Buffer.isBuffer(content) ? [content] : content) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
    if ((await this.stat(path))?.type === 'directory') throw notRegular(path);
    await this.makeFolder(posix.dirname(path));
    await this.#put(path, {
      type: 'file',
      format: 'base64',
      content: Buffer.concat(chunks).toString('base64'),
    });
    return size;
  }

  async append(path: string, content: Buffer): Promise<number> {
    return this.write(path, Buffer.concat([(await this.#read(path))?.bytes ?? Buffer.alloc(0), content]));
  }

  async remove(path: string, recursive: boolean): Promise<void> {
    const entry = await this.stat(path);
    if (!entry) throw noSuchFile(path);
    const children = entry.type === 'directory' ? await this.list(path) : [];
    if (children.length > 0 && !recursive) throw notEmpty(path);
    if (entry.type === 'directory' && !recursive && !(await this.listsEverything())) {
      throw new ToolError(
        'CONFLICT',
        `The folder ${quote(path)} may hold hidden files, such as .env or .git, which the attached Jupyter Server does not list.`,
        { hint: 'Set recursive to delete it with all that it holds.' },
      );
    }
    // The API shows a link as the folder that it leads to, so only the server can delete a tree and follow none.
    if (children.length > 0 && (await this.#client.request('DELETE', routeOf(path))).status < 300) return;
    for (const { name } of children) await this.remove(`${path}/${name}`, true);
    await this.#request('DELETE', path, '');
  }

  async move(path: string, to: string): Promise<void> {
    if (await this.stat(to)) throw pathTaken(to);
    await this.makeFolder(posix.dirname(to));
    if ((await this.#request('PATCH', path, '', { path: to })) === undefined) throw noSuchFile(path);
  }

  async #read(path: string): Promise<{ bytes: Buffer; modified: string } | undefined> {
    const entry = await this.stat(path);
    if (entry?.type === 'directory') throw notRegular(path);
    checkSize(entry?.size ?? 0);
    const file = entry && (await this.#request('GET', path, '?type=file&format=base64'));
    if (file === undefined) return undefined;
    const { content, last_modified } = File.parse(file);
    return { bytes: Buffer.from(content, 'base64'), modified: last_modified };
  }

  async makeFolder(path: string): Promise<void> {
    const entry = path === '.' ? { type: 'directory' } : await this.stat(path);
    if (entry?.type === 'directory') return;
    if (entry) throw notRegular(path);
    await this.makeFolder(posix.dirname(path));
    await this.#put(path, { type: 'directory' });
  }

  async #put(path: string, model: object): Promise<void> {
    if ((await this.#request('PUT', path, '', model)) === undefined) throw noSuchFile(path);
  }

  /** Resolves to undefined where the server has no such file. */
  async #request(method: string, path: string, query: string, body?: object): Promise<unknown> {
    const { status, json } = await this.#client.request(method, routeOf(path) + query, body);
    if (status === 404) return undefined;
    if (status < 300) return json;
    if (status === 403) {
      throw new ToolError('INVALID_PATH', `The permissions of ${quote(path)} do not allow this.`, {
        hint: 'On the attached Jupyter Server, it or its folder is read-only or unreadable.',
      });
    }
    throw new ToolError(
      'INVALID_PATH',
      `The attached Jupyter Server refuses ${quote(path)} (status ${status}).`,
      {
        hint: 'It keeps hidden files, and those outside its root, to itself.',
      },
    );
  }
}
