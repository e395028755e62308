import type { Archivist } from '@scratchwork/service-kit';
import type { CheckpointArchive } from './store.ts';

export function checkpointArchivist(store: CheckpointArchive): Archivist<'checkpoints'> {
  return {
    survey: async () => ({ owners: await store.owners(), caveats: [] }),
    async export(space, emit) {
      for await (const { owner, ...checkpoint } of store.everythingOf(space))
        await emit({ type: 'checkpoint', ...checkpoint });
    },
    async import(owner, records) {
      for await (const { type, ...checkpoint } of records) await store.restore({ owner, ...checkpoint });
    },
  };
}
