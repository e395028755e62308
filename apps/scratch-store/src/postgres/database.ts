import { type Settings, ToolError } from '@scratchwork/contracts';
import { diskFullError, type Logger } from '@scratchwork/service-kit';
import { classifyDatabaseError } from '@scratchwork/service-kit/postgres';
import type { RawBuilder } from 'kysely';
import type { Tuning } from '../tuning.ts';
import type { Db } from './schema.ts';

/** What all spaces share. */
export interface Database {
  calls: Db;
  /** For indexing and sweeps, whose long transactions must not use up the connections of calls. */
  background: Db;
  log: Logger;
  settings: Settings;
  tuning: Tuning;
}

/** Gives an outage and a full disk their own errors, and leaves any other as it is. */
export function explain(error: unknown, mayHaveWritten = false): unknown {
  const trouble = error instanceof ToolError ? undefined : classifyDatabaseError(error);
  if (trouble !== 'down') return trouble ? diskFullError(error) : error;
  return new ToolError('UNAVAILABLE', "The pads' database is not answering.", {
    hint: mayHaveWritten
      ? 'The change was applied either whole or not at all. Check which before trying again.'
      : 'Try again in a moment.',
  });
}

export function explained<Result>(work: Promise<Result>, mayHaveWritten = false): Promise<Result> {
  return work.catch((error: unknown) => Promise.reject(explain(error, mayHaveWritten)));
}

export async function rowsOf<Row>(db: Db, query: RawBuilder<Row>): Promise<Row[]> {
  return (await query.execute(db)).rows;
}
