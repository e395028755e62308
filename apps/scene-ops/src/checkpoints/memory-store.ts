import type { TenantFolders } from '@scratchwork/service-kit';
import { saveTime } from './save-time.ts';
import {
  type CheckpointArchive,
  type CheckpointStore,
  type Handover,
  type Saved,
  unlessCorrupt,
  validateCheckpointId,
} from './store.ts';

const MAX_COUNT = 100;
const MAX_BYTES = 64 * 1024 * 1024;

interface Held {
  data: Buffer;
  savedAt: number;
}

/** Keeps each tenant's latest checkpoints until the service stops. */
export class MemoryCheckpointStore implements CheckpointStore, CheckpointArchive {
  readonly #folders: TenantFolders;
  /** Oldest first. */
  readonly #tenants = new Map<string, Map<string, Held>>();

  constructor(folders: TenantFolders) {
    this.#folders = folders;
  }

  async save(tenant: string, id: string, data: string): Promise<void> {
    validateCheckpointId(id);
    this.#hold(this.#folders.keyOf(tenant), id, data, saveTime());
  }

  async owners(): Promise<string[]> {
    return [...this.#tenants.keys()];
  }

  async *everythingOf(owner: string): AsyncGenerator<Handover> {
    for (const [id, { data, savedAt }] of new Map(this.#tenants.get(owner)))
      yield { owner, id, data: data.toString(), keep: false, savedAt };
  }

  async restore({ owner, id, data, savedAt }: Handover): Promise<void> {
    if (!this.#tenants.get(owner)?.has(id)) this.#hold(owner, id, data, savedAt);
  }

  #hold(key: string, id: string, data: string, savedAt: number): void {
    const held = this.#tenants.get(key) ?? new Map<string, Held>();
    this.#tenants.set(key, held);
    held.delete(id);
    held.set(id, { data: Buffer.from(data), savedAt });
    let bytes = held.values().reduce((sum, each) => sum + each.data.length, 0);
    for (const [oldest, each] of held) {
      if (held.size <= MAX_COUNT && bytes <= MAX_BYTES) break;
      held.delete(oldest);
      bytes -= each.data.length;
    }
  }

  async load(tenant: string, id: string): Promise<string | null> {
    validateCheckpointId(id);
    return unlessCorrupt(this.#tenants.get(this.#folders.keyOf(tenant))?.get(id)?.data.toString());
  }

  async recent(tenant: string, limit: number): Promise<Saved[]> {
    const held = [...(this.#tenants.get(this.#folders.keyOf(tenant)) ?? [])];
    return held
      .slice(-limit)
      .reverse()
      .map(([id, { savedAt }]) => ({ id, savedAt }));
  }
}
