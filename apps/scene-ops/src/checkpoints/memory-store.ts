import { saveTime } from './save-time.ts';
import { type CheckpointStore, type StoredCheckpoint, unlessCorrupt, validateCheckpointId } from './store.ts';

const MAX_COUNT = 100;
const MAX_BYTES = 64 * 1024 * 1024;

interface Held {
  data: Buffer;
  savedAt: number;
}

/** Keeps each space's latest checkpoints until the service stops. */
export class MemoryCheckpointStore implements CheckpointStore {
  /** Oldest first. */
  readonly #spaces = new Map<string, Map<string, Held>>();

  async save(owner: string, id: string, data: string): Promise<void> {
    validateCheckpointId(id);
    this.#hold(owner, id, data, saveTime());
  }

  async owners(): Promise<string[]> {
    return [...this.#spaces.keys()];
  }

  async *everythingOf(owner: string): AsyncGenerator<StoredCheckpoint> {
    for (const [id, { data, savedAt }] of new Map(this.#spaces.get(owner)))
      yield { id, data: data.toString(), savedAt };
  }

  async restore(owner: string, { id, data, savedAt }: StoredCheckpoint): Promise<void> {
    if (!this.#spaces.get(owner)?.has(id)) this.#hold(owner, id, data, savedAt);
  }

  #hold(key: string, id: string, data: string, savedAt: number): void {
    const held = this.#spaces.get(key) ?? new Map<string, Held>();
    this.#spaces.set(key, held);
    held.delete(id);
    held.set(id, { data: Buffer.from(data), savedAt });
    let bytes = held.values().reduce((sum, each) => sum + each.data.length, 0);
    for (const [oldest, each] of held) {
      if (held.size <= MAX_COUNT && bytes <= MAX_BYTES) break;
      held.delete(oldest);
      bytes -= each.data.length;
    }
  }

  async load(owner: string, id: string): Promise<string | null> {
    validateCheckpointId(id);
    return unlessCorrupt(this.#spaces.get(owner)?.get(id)?.data.toString());
  }

  async remove(owner: string, ids?: readonly string[]): Promise<void> {
    const held = this.#spaces.get(owner);
    for (const id of ids ?? held?.keys() ?? []) held?.delete(id);
  }
}
