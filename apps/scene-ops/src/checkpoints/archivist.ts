import type { Archivist, TenantFolders } from '@scratchwork/service-kit';
import type { CheckpointArchive } from './store.ts';

export function checkpointArchivist(
  store: CheckpointArchive,
  folders: TenantFolders,
): Archivist<'checkpoints'> {
  return {
    async survey() {
      // First, since this is how a replica learns of the heir from Redis.
      const keys = await store.owners();
      return { heir: folders.heir, owners: keys.map((key) => folders.exchanged(key)), caveats: [] };
    },
    async export(digest, emit) {
      for await (const { owner, ...checkpoint } of store.everythingOf(folders.exchanged(digest)))
        await emit({ type: 'checkpoint', ...checkpoint });
    },
    async import(digest, records) {
      const owner = folders.exchanged(digest);
      for await (const { type, ...checkpoint } of records) await store.restore({ owner, ...checkpoint });
    },
  };
}
