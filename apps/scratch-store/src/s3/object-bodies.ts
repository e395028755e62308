import { randomUUID } from 'node:crypto';
import pMap from 'p-map';
import type { BodyStore } from '../storage/medium.ts';
import { AT_ONCE, type Bucket } from './bucket.ts';
import type { ObjectJournal } from './object-journal.ts';

/** Long contents, each an object that holds its text as a JSON string. No name is used twice. */
export class ObjectBodies implements BodyStore {
  readonly #objects: Bucket;
  readonly #journal: ObjectJournal;

  constructor(objects: Bucket, journal: ObjectJournal) {
    this.#objects = objects;
    this.#journal = journal;
  }

  put(texts: readonly string[]): Promise<string[]> {
    const putOne = async (text: string): Promise<string> => {
      this.#journal.ended.throwIfAborted();
      const name = randomUUID();
      await this.#objects.put(name, Buffer.from(JSON.stringify(text)));
      return name;
    };
    return pMap(texts, putOne, AT_ONCE);
  }

  async get(names: readonly string[]): Promise<Map<string, string>> {
    const getOne = async (name: string): Promise<[string, string]> => {
      const json = await this.#objects.get(name);
      if (!json) throw new Error(`The body ${name} is missing.`);
      return [name, JSON.parse(json.toString()) as string];
    };
    return new Map(await this.#journal.explaining(pMap(new Set(names), getOne, AT_ONCE)));
  }

  async names(): Promise<string[]> {
    return (await this.#objects.list()).map(({ name }) => name);
  }

  async collect(dead: ReadonlySet<string>): Promise<void> {
    if (dead.size === 0) return;
    // Otherwise a body could seem dead because a successor, or a commit in doubt, is what names it.
    await this.#journal.confirm();
    await this.#objects.delete([...dead]);
  }

  async close(): Promise<void> {}
}
