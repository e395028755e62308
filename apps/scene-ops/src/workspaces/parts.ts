import type { Logger } from '@scratchwork/service-kit';
import type { CheckpointStore } from '../checkpoints/store.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { History } from './content/history.ts';
import type { Rooms } from './live/rooms.ts';
import type { Policy } from './policy/policy.ts';
import type { Database } from './store/database.ts';

/** What the workspace handlers work with. */
export interface Parts {
  database: Database;
  policy: Policy;
  history: History;
  rooms: Rooms;
  checkpoints: CheckpointStore;
  workers: Pick<WorkerPool, 'run'>;
  log: Logger;
}
