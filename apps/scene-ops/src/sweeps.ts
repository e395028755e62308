import { type Settings, ToolError } from '@scratchwork/contracts';
import { pruneLinks } from './links/expiry.ts';
import type { WorkspaceParts } from './workspaces/parts.ts';
import { trashCutoff } from './workspaces/trash.ts';

const INTERVAL_MS = 10 * 60_000;

/** Erases what expired links showed and old scenes in the trash, now and then at intervals. Returns the way to stop it. */
export function startSweeps({ database, log }: WorkspaceParts, settings: Settings): () => void {
  const sweep = async (): Promise<void> => {
    const count = await pruneLinks(database);
    if (count > 0) log.info({ count }, 'shares.pruned');
    await database.write(({ db }) =>
      db.deleteFrom('scenes').where('deletedAt', '<', trashCutoff(settings)).execute(),
    );
  };
  const run = (): void =>
    void sweep().catch((error: unknown) => {
      // An outage is logged where it is met.
      if (!(error instanceof ToolError)) log.warn({ err: error }, 'sweep.failed');
    });
  const timer = setInterval(run, INTERVAL_MS).unref();
  run();
  return () => clearInterval(timer);
}
