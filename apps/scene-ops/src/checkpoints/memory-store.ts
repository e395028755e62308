import type { TenantFolders } from '@scratchwork/service-kit';
import { type CheckpointStore, unlessCorrupt, validateCheckpointId } from './store.ts';

const MAX_COUNT = 100;
const MAX_BYTES = 64 * 1024 * 1024;

/** Keeps each tenant's latest checkpoints until the service stops. */
export class MemoryCheckpointStore implements CheckpointStore {
  readonly #folders: TenantFolders;
  /** Oldest first. */
  readonly #tenants = new Map<string, Map<string, Buffer>>();

  constructor(folders: TenantFolders) {
    this.#folders = folders;
  }

  async save(tenant: string, id: string, data: string): Promise<void> {
    validateCheckpointId(id);
    const key = this.#folders.keyOf(tenant);
    const held = this.#tenants.get(key) ?? new Map<string, Buffer>();
    this.#tenants.set(key, held);
    held.delete(id);
    held.set(id, Buffer.from(data));
    let bytes = held.values().reduce((sum, { length }) => sum + length, 0);
    for (const [oldest, { length }] of held) {
      if (held.size <= MAX_COUNT && bytes <= MAX_BYTES) break;
      held.delete(oldest);
      bytes -= length;
    }
  }

  async load(tenant: string, id: string): Promise<string | null> {
    validateCheckpointId(id);
    return unlessCorrupt(this.#tenants.get(this.#folders.keyOf(tenant))?.get(id)?.toString());
  }
}
