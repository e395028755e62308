import { ToolError } from '@scratchwork/contracts';
import { pruneLinks } from './links/expiry.ts';
import type { Parts } from './scenes/parts.ts';
import { eraseScenes } from './scenes/records.ts';
import { trashCutoff } from './workspaces/trash.ts';

const INTERVAL_MS = 10 * 60_000;

/**
 * Erases the content of expired links, and old scenes in the trash, at once and then at intervals. Returns the function
 * that stops it.
 */
export function startSweeps(parts: Parts): () => void {
  const { database, log, settings } = parts;
  const sweep = async (): Promise<void> => {
    const count = await pruneLinks(database);
    if (count > 0) log.info({ count }, 'shares.pruned');
    await database.write(async (session) => {
      const due = await session.db
        .selectFrom('scenes')
        .select('id')
        .where('deletedAt', '<', trashCutoff(settings))
        .execute();
      await eraseScenes(
        parts,
        session,
        due.map(({ id }) => id),
      );
    });
  };
  const run = (): void =>
    void sweep().catch((error: unknown) => {
      // An outage has already been logged where it occurred.
      if (!(error instanceof ToolError)) log.warn({ err: error }, 'sweep.failed');
    });
  const timer = setInterval(run, INTERVAL_MS).unref();
  run();
  return () => clearInterval(timer);
}
