import type { Share } from '@scratchwork/contracts';
import type { Database } from '../database/database.ts';

export function hasExpired({ expiresAt }: Pick<Share, 'expiresAt'>): boolean {
  return expiresAt !== null && Date.parse(expiresAt) <= Date.now();
}

/** Deletes what expired links showed. The row stays, as a revoked share's does, so that the link goes on answering 410. */
export async function pruneLinks(database: Database): Promise<number> {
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
      db.updateTable('shares').set({ content: '', size: 0 }).where('id', '=', id).execute(),
    );
  return expired.length;
}
