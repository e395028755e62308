import type { Settings } from '@scratchwork/contracts';
import type { CheckpointStore } from '../checkpoints/store.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { WorkspaceParts } from '../workspaces/parts.ts';
import type { History } from './content/history.ts';
import type { Rooms } from './live/rooms.ts';
import type { ScenePolicy } from './policy/policy.ts';

/** What the scene handlers work with. */
export interface Parts extends WorkspaceParts {
  policy: ScenePolicy;
  settings: Pick<Settings, 'max_diagrams' | 'trash_age'>;
  history: History;
  rooms: Rooms;
  checkpoints: CheckpointStore;
  workers: Pick<WorkerPool, 'run'>;
}
