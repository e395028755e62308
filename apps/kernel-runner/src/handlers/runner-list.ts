import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type KnownRunner, locateSpace, noteRunners } from '@scratchwork/contracts';
import {
  exchangedKey,
  type Handler,
  implement,
  Mutex,
  readJsonFile,
  type SpaceFolders,
  writeFileDurably,
} from '@scratchwork/service-kit';
import { hasStoredFiles } from '../hub/stored-files.ts';

interface Runners {
  /** It belongs to the storage directory, so it outlasts a change of address. */
  id: string;
  known: KnownRunner[];
}

/** What a gateway needs to tell that its list of runners has changed. A runner that was always alone stores nothing. */
export function runnerListHandlers(folders: SpaceFolders, usesHub: boolean): Handler[] {
  const path = join(folders.root, 'RUNNERS');
  const fresh: Runners = { id: randomUUID(), known: [] };
  // Read each time, so that deleting the file needs no restart.
  const read = (): Runners => (readJsonFile(path, 'record of runners') as Runners | undefined) ?? fresh;
  const writes = new Mutex();
  // Without a Hub, even a space that has no file now may have a trash, or kernels that are about to write one.
  const hasFiles = (key: string): boolean =>
    usesHub ? hasStoredFiles(folders.folderOf(key)) : existsSync(folders.folderOf(key));
  return [
    implement(locateSpace, async ({ digest }, { authenticated, tenant }) => {
      // The gateway asks as the first tenant, who may not be recorded as the default owner on this runner yet.
      const defaultOwner = (await folders.defaultOwner()) ?? (authenticated ? tenant : undefined);
      const key = digest && exchangedKey(digest, defaultOwner);
      const keys = await folders.keys();
      const held = keys.find((one) => one === key);
      const space = held === undefined ? 'absent' : hasFiles(held) ? 'files' : 'records';
      return { ...read(), space, hasFiles: keys.some(hasFiles), usesHub } as const;
    }),

    implement(noteRunners, ({ runners }) =>
      writes.run(async () => {
        const { id, known } = read();
        const byId = new Map([...known, ...runners].map((runner) => [runner.id, runner]));
        await writeFileDurably(path, `${JSON.stringify({ id, known: [...byId.values()] })}\n`);
        return {};
      }),
    ),
  ];
}
