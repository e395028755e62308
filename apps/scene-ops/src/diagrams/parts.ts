import type { Parts } from '../scenes/parts.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { Diagrams } from './diagrams.ts';

/** What the diagram tools work with. */
export interface DiagramParts extends Parts {
  diagrams: Diagrams;
  /** For rendering and graph layout, behind which the short jobs of `workers` must not wait. */
  heavy: WorkerPool;
}
