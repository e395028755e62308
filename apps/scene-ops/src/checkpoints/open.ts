import { access, constants } from 'node:fs/promises';
import { join } from 'node:path';
import { type Settings, ToolError } from '@scratchwork/contracts';
import {
  type Archivist,
  FIRST_SPACE,
  type HeirRecord,
  type Logger,
  type Service,
  SpaceFolders,
} from '@scratchwork/service-kit';
import { checkpointArchivist } from './archivist.ts';
import { FileCheckpointStore } from './file-store.ts';
import { MemoryCheckpointStore } from './memory-store.ts';
import type { CheckpointStore } from './store.ts';

const FORMAT = 1;

export interface Checkpoints extends Pick<Service, 'problem' | 'close'> {
  store: CheckpointStore;
  record: HeirRecord;
  /** What the first space holds, for the log. */
  describe: () => Promise<object | undefined>;
  archivist: Archivist<'checkpoints'>;
}

/** Opens the store that the settings choose. */
export async function openCheckpoints(settings: Settings, log: Logger): Promise<Checkpoints> {
  const { redis_url: url, max_checkpoints: limit } = settings;
  const kind = settings.checkpoint_store ?? (url ? 'redis' : 'file');
  const folders = await SpaceFolders.open(join(settings.storage_dir, 'checkpoints'), FORMAT);
  const files = new FileCheckpointStore(folders, limit, log);
  const describe = async (): Promise<object | undefined> => {
    if (kind !== 'file') return { checkpoint_store: kind };
    const checkpoints = await files.count(FIRST_SPACE);
    return checkpoints > 0 ? { checkpoints } : undefined;
  };
  const folderProblem = (): Promise<string | undefined> =>
    access(folders.root, constants.W_OK).then(
      () => undefined,
      () => 'The checkpoint folder cannot be written to.',
    );
  if (kind === 'file')
    return {
      store: files,
      record: folders,
      describe,
      archivist: checkpointArchivist(files),
      problem: folderProblem,
    };
  if (kind === 'memory') {
    const store = new MemoryCheckpointStore();
    return { store, record: folders, describe, archivist: checkpointArchivist(store) };
  }
  if (!url) throw new ToolError('CONFIG_ERROR', '--checkpoint-store redis needs --redis-url.');

  const { RedisCheckpointStore } = await import('./redis-store.ts');
  const { redis_prefix: prefix, checkpoint_ttl: lifetime } = settings;
  const store = await RedisCheckpointStore.open({
    url,
    prefix,
    lifetime,
    maxKept: limit,
    folders,
    files,
    log,
  });
  return {
    store,
    record: store,
    describe,
    archivist: checkpointArchivist(store),
    problem: () => store.problem(),
    close: () => store.close(),
  };
}
