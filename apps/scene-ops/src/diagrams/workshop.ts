import type { Parts } from '../scenes/parts.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { Diagrams } from './diagrams.ts';

/** What the diagram tools work with. */
export interface Workshop extends Parts {
  diagrams: Diagrams;
  /** For jobs of milliseconds, which must not wait behind the others. */
  quick: WorkerPool;
  /** For rendering and graph layout. */
  heavy: WorkerPool;
}
