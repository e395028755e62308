import { rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { KeyedQueue, type Logger, type SpaceFolders } from '@scratchwork/service-kit';
import { CheckpointFolder } from './folder.ts';
import {
  type CheckpointStore,
  type OldCheckpoints,
  type StoredCheckpoint,
  unlessCorrupt,
  validateCheckpointId,
} from './store.ts';

async function readWhole(folder: CheckpointFolder, id: string): Promise<StoredCheckpoint | undefined> {
  const [data, savedAt] = [unlessCorrupt(await folder.read(id)), await folder.writtenAt(id)];
  return data && savedAt ? { id, data, savedAt } : undefined;
}

/** A file for each checkpoint, at `<space>/<id>.json`. The oldest are pruned. */
export class FileCheckpointStore implements CheckpointStore {
  readonly #root: SpaceFolders;
  readonly #limit: number;
  readonly #log: Logger;
  readonly #folders = new Map<string, CheckpointFolder>();
  readonly #turns = new KeyedQueue();

  constructor(root: SpaceFolders, limit: number, log: Logger) {
    this.#root = root;
    this.#limit = limit;
    this.#log = log;
  }

  async save(owner: string, id: string, data: string): Promise<void> {
    validateCheckpointId(id);
    await this.#inTurn(owner, async (folder) => {
      await folder.write(id, data);
      await this.#prune(folder).catch((err: unknown) => this.#log.warn({ err }, 'checkpoints.prune_failed'));
    });
  }

  async load(owner: string, id: string): Promise<string | null> {
    validateCheckpointId(id);
    return unlessCorrupt(await this.#inTurn(owner, (folder) => folder.read(id)));
  }

  remove(owner: string, ids?: readonly string[]): Promise<void> {
    return this.#inTurn(owner, async (folder) => {
      for (const id of ids ?? (await folder.ids())) await folder.remove(id);
    });
  }

  owners(): Promise<string[]> {
    return this.#root.keys();
  }

  async *everythingOf(owner: string): AsyncGenerator<StoredCheckpoint> {
    for (const id of await this.#idsOf(owner)) {
      const checkpoint = await this.#inTurn(owner, (folder) => readWhole(folder, id));
      if (checkpoint) yield checkpoint;
    }
  }

  restore(owner: string, { id, data, savedAt }: StoredCheckpoint): Promise<void> {
    return this.#inTurn(owner, async (folder) => {
      if (!(await folder.ids()).has(id)) await folder.write(id, data, savedAt);
    });
  }

  /** Gives every checkpoint of every space to `receive`, and drops each once that has resolved. */
  async drain(receive: (owner: string, checkpoint: StoredCheckpoint) => Promise<unknown>): Promise<void> {
    for (const owner of await this.owners()) {
      for (const id of await this.#idsOf(owner)) {
        await this.#inTurn(owner, async (folder) => {
          const checkpoint = await readWhole(folder, id);
          if (checkpoint) await receive(owner, checkpoint);
          await folder.remove(id);
        });
      }
    }
  }

  #idsOf(owner: string): Promise<string[]> {
    return this.#inTurn(owner, async (folder) => [...(await folder.ids())]);
  }

  #inTurn<Result>(owner: string, work: (folder: CheckpointFolder) => Promise<Result>): Promise<Result> {
    const folder = this.#folders.get(owner) ?? new CheckpointFolder(this.#root.folderOf(owner));
    this.#folders.set(owner, folder);
    return this.#turns.run(owner, () => work(folder));
  }

  async #prune(folder: CheckpointFolder): Promise<void> {
    const ids = await folder.ids();
    for (const oldest of ids) {
      if (ids.size <= this.#limit) break;
      await folder.remove(oldest);
    }
  }
}

/** Format 1 had two folders in each space's. A file in `kept` won over its namesake in `drawn`. */
export function oldCheckpointFiles(root: SpaceFolders): OldCheckpoints {
  return {
    owners: () => root.keys(),
    async drain(owner, receive) {
      const paths = ['kept', 'drawn'].map((name) => join(root.folderOf(owner), name));
      const [kept, drawn] = paths.map((path) => new CheckpointFolder(path)) as [
        CheckpointFolder,
        CheckpointFolder,
      ];
      for (const folder of [kept, drawn]) {
        for (const id of await folder.ids()) {
          const checkpoint = await readWhole(folder, id);
          if (!checkpoint || !(await receive({ ...checkpoint, isKept: folder === kept }))) continue;
          await drawn.remove(id);
          await folder.remove(id);
        }
      }
      // One that still holds an unreadable file stays.
      for (const path of paths) await rmdir(path).catch(() => {});
    },
  };
}
