import type { Parts } from '../scenes/parts.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { Diagrams } from './diagrams.ts';

/** What the diagram tools work with. */
export interface DiagramParts extends Parts {
  diagrams: Diagrams;
  /** A separate pool for rendering and graph layout, so that the short jobs of `workers` never wait behind them. */
  heavy: WorkerPool;
}
