import type { Logger } from '@scratchwork/service-kit';
import type { Database } from '../database/database.ts';
import type { MembershipChanges } from './changes.ts';
import type { Policy } from './policy.ts';

/** What the handlers of workspaces and their members work with. */
export interface WorkspaceParts {
  database: Database;
  policy: Policy;
  changes: MembershipChanges;
  log: Logger;
}
