import { type Share, ToolError } from '@scratchwork/contracts';
import type { Parts } from './parts.ts';
import type { Database } from './store/database.ts';

const PRUNE_EVERY_MS = 10 * 60_000;

export function hasExpired({ expiresAt }: Pick<Share, 'expiresAt'>): boolean {
  return expiresAt !== null && Date.parse(expiresAt) <= Date.now();
}

/** The row stays, as a revoked share's does, so that the link goes on answering 410. */
async function prune(database: Database): Promise<number> {
  const due = await database.read(({ db }) =>
    db
      .selectFrom('shares')
      .select(['id', 'expiresAt'])
      .where('expiresAt', '<=', new Date().toISOString())
      .where('content', '!=', '')
      .execute(),
  );
  // As text, the year 10000 sorts first.
  const expired = due.filter(hasExpired);
  // One at a time, since each may free megabytes while other writes wait.
  for (const { id } of expired)
    await database.write(({ db }) =>
      db.updateTable('shares').set({ content: '' }).where('id', '=', id).execute(),
    );
  return expired.length;
}

/** Deletes what expired links showed, now and then at intervals. Returns the function that stops it. */
export function keepPruningShares({ database, log }: Pick<Parts, 'database' | 'log'>): () => void {
  const run = (): void =>
    void prune(database).then(
      (count) => {
        if (count > 0) log.info({ count }, 'shares.pruned');
      },
      (error: unknown) => {
        // An outage is logged where it is met.
        if (!(error instanceof ToolError)) log.warn({ err: error }, 'shares.prune_failed');
      },
    );
  const timer = setInterval(run, PRUNE_EVERY_MS).unref();
  run();
  return () => clearInterval(timer);
}
