import { type Settings, ToolError } from '@scratchwork/contracts';
import { diskFullError } from '@scratchwork/service-kit';
import { troubleOf } from '@scratchwork/service-kit/postgres';
import type { Tuning } from '../tuning.ts';
import type { Db } from './schema.ts';
import type { VectorIndex } from './vector-index.ts';

/** What all spaces share. */
export interface Database {
  calls: Db;
  /** For indexing and sweeps, whose long transactions must not use up the connections of calls. */
  background: Db;
  vectorIndex: VectorIndex;
  settings: Settings;
  tuning: Tuning;
}

/** Gives an outage and a full disk their own errors, and leaves any other as it is. */
export async function explained<Result>(work: Promise<Result>, mayHaveWritten = false): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    const trouble = error instanceof ToolError ? undefined : troubleOf(error);
    if (trouble !== 'down') throw trouble ? diskFullError(error) : error;
    throw new ToolError('UNAVAILABLE', "The pads' database is not answering.", {
      hint: mayHaveWritten
        ? 'The change was applied either whole or not at all. Check which before trying again.'
        : 'Try again in a moment.',
    });
  }
}
