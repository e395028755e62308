import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { KeyedQueue, type Logger, type SpaceFolders } from '@scratchwork/service-kit';
import { Shelf } from './shelf.ts';
import {
  type CheckpointArchive,
  type CheckpointStore,
  type Handover,
  newestOf,
  type Saved,
  type SaveOptions,
  tooManyKept,
  unlessCorrupt,
  validateCheckpointId,
} from './store.ts';

/** `<space>/drawn/<id>.json` is pruned, oldest first. `<space>/kept/<id>.json` never is, and wins over it. */
export class FileCheckpointStore implements CheckpointStore, CheckpointArchive {
  readonly #folders: SpaceFolders;
  readonly #limit: number;
  readonly #log: Logger;
  readonly #shelves = new Map<string, { drawn: Shelf; kept: Shelf }>();
  readonly #turns = new KeyedQueue();

  constructor(folders: SpaceFolders, limit: number, log: Logger) {
    this.#folders = folders;
    this.#limit = limit;
    this.#log = log;
  }

  async save(owner: string, id: string, data: string, { keep }: SaveOptions = {}): Promise<void> {
    validateCheckpointId(id);
    await this.#turns.run(owner, () => this.#write(owner, id, data, keep));
  }

  async load(owner: string, id: string): Promise<string | null> {
    validateCheckpointId(id);
    const { drawn, kept } = this.#shelvesOf(owner);
    // In turn, so that it sees every save before it, and never falls between the two shelves.
    return unlessCorrupt(await this.#turns.run(owner, async () => (await kept.read(id)) ?? drawn.read(id)));
  }

  recent(owner: string, limit: number): Promise<Saved[]> {
    return this.#turns.run(owner, async () => {
      const saved: Saved[] = [];
      for (const shelf of Object.values(this.#shelvesOf(owner))) {
        for (const id of [...(await shelf.ids())].slice(-limit).reverse())
          saved.push({ id, savedAt: (await shelf.writtenAt(id)) ?? 0 });
      }
      return newestOf(saved, limit);
    });
  }

  async count(owner: string): Promise<number> {
    const { drawn, kept } = this.#shelvesOf(owner);
    return this.#turns.run(owner, async () => (await drawn.ids()).size + (await kept.ids()).size);
  }

  owners(): Promise<string[]> {
    return this.#folders.keys();
  }

  async *everythingOf(owner: string): AsyncGenerator<Handover> {
    const { drawn, kept } = this.#shelvesOf(owner);
    const read = async (id: string): Promise<Handover | undefined> => {
      const keep = (await kept.ids()).has(id);
      const shelf = keep ? kept : drawn;
      const [data, savedAt] = [unlessCorrupt(await shelf.read(id)), await shelf.writtenAt(id)];
      return data && savedAt ? { owner, id, data, keep, savedAt } : undefined;
    };
    const list = async (): Promise<Set<string>> => (await drawn.ids()).union(await kept.ids());
    for (const id of await this.#turns.run(owner, list)) {
      const checkpoint = await this.#turns.run(owner, () => read(id));
      if (checkpoint) yield checkpoint;
    }
  }

  restore({ owner, id, data, keep, savedAt }: Handover): Promise<void> {
    const { drawn, kept } = this.#shelvesOf(owner);
    return this.#turns.run(owner, async () => {
      if ((await drawn.ids()).has(id) || (await kept.ids()).has(id)) return;
      await (keep ? kept : drawn).write(id, data, savedAt);
    });
  }

  /** Drops a checkpoint that another store now holds. */
  forget(owner: string, id: string): Promise<void> {
    return this.#turns.run(owner, async () => {
      for (const shelf of Object.values(this.#shelvesOf(owner))) await shelf.remove(id);
    });
  }

  /** Gives every checkpoint of every space to `receive`, and drops each once that has resolved. */
  async drain(receive: (checkpoint: Handover) => Promise<unknown>): Promise<void> {
    for (const entry of await readdir(this.#folders.root, { withFileTypes: true })) {
      if (!entry.isDirectory()) continue;
      const owner = entry.name;
      const { drawn, kept } = this.#shelvesOf(owner);
      for (const shelf of [drawn, kept]) {
        const pass = async (id: string): Promise<void> => {
          const [data, savedAt] = [unlessCorrupt(await shelf.read(id)), await shelf.writtenAt(id)];
          if (data && savedAt) await receive({ owner, id, data, keep: shelf === kept, savedAt });
          await shelf.remove(id);
        };
        const ids = await this.#turns.run(owner, async () => [...(await shelf.ids())]);
        for (const id of ids) await this.#turns.run(owner, () => pass(id));
      }
    }
  }

  #shelvesOf(owner: string): { drawn: Shelf; kept: Shelf } {
    const shelf = (name: string): Shelf => new Shelf(join(this.#folders.root, owner, name));
    const shelves = this.#shelves.get(owner) ?? { drawn: shelf('drawn'), kept: shelf('kept') };
    this.#shelves.set(owner, shelves);
    return shelves;
  }

  async #write(owner: string, id: string, data: string, keep = false): Promise<void> {
    const { drawn, kept } = this.#shelvesOf(owner);
    const keptIds = await kept.ids();
    if (keep && !keptIds.has(id) && keptIds.size >= this.#limit) throw tooManyKept(this.#limit);
    await (keep || keptIds.has(id) ? kept : drawn).write(id, data);
    try {
      if (keep) await drawn.remove(id);
      const ids = await drawn.ids();
      for (const oldest of ids) {
        if (ids.size <= this.#limit) break;
        await drawn.remove(oldest);
      }
    } catch (error) {
      this.#log.warn({ err: error }, 'checkpoints.prune_failed');
    }
  }
}
