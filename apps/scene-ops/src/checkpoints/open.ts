import { access, constants } from 'node:fs/promises';
import { join } from 'node:path';
import { type Settings, ToolError } from '@scratchwork/contracts';
import { type DefaultOwnerRecord, type Logger, type Service, SpaceFolders } from '@scratchwork/service-kit';
import { FileCheckpointStore, oldCheckpointFiles } from './file-store.ts';
import { MemoryCheckpointStore } from './memory-store.ts';
import type { CheckpointStore, OldCheckpoints } from './store.ts';

const FORMAT = 2;

export interface Checkpoints extends Pick<Service, 'problem' | 'close'> {
  store: CheckpointStore;
  record: DefaultOwnerRecord;
  old: OldCheckpoints[];
}

/** Opens the store that the settings choose. */
export async function openCheckpoints(settings: Settings, log: Logger): Promise<Checkpoints> {
  const { redis_url: url, redis_prefix: prefix, checkpoint_ttl: lifetime } = settings;
  const kind = settings.checkpoint_store ?? (url ? 'redis' : 'file');
  const folders = await SpaceFolders.open(join(settings.storage_dir, 'checkpoints'), FORMAT);
  const files = new FileCheckpointStore(folders, settings.max_checkpoints, log);
  const old = [oldCheckpointFiles(folders)];
  const folderProblem = (): Promise<string | undefined> =>
    access(folders.root, constants.W_OK).then(
      () => undefined,
      () => 'The checkpoint folder cannot be written to.',
    );
  if (kind === 'file') return { store: files, record: folders, old, problem: folderProblem };
  if (kind === 'memory') return { store: new MemoryCheckpointStore(), record: folders, old };
  if (!url) throw new ToolError('CONFIG_ERROR', '--checkpoint-store redis needs --redis-url.');

  const { RedisCheckpointStore } = await import('./redis-store.ts');
  const store = await RedisCheckpointStore.open({ url, prefix, lifetime, folders, files, log });
  return {
    store,
    record: store,
    old: [...old, store.oldCheckpoints()],
    problem: () => store.problem(),
    close: () => store.close(),
  };
}
