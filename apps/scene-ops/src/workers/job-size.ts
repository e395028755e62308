import type { Jobs } from './worker.ts';

/** A layout of more takes about a second or longer. */
const MAX_SMALL_STATEMENTS = 100;
/** About 500 elements, which take as long to draw. */
const MAX_SMALL_SCENE_LENGTH = 300_000;

/** Roughly how many nodes or edges Mermaid source makes. `A & B --> C & D` makes an edge for every pair. */
function statementsIn(source: string): number {
  const count = (pattern: RegExp): number => source.match(pattern)?.length ?? 0;
  return Math.max(count(/[\n;]/g), count(/[-=.~]{2,}/g)) + (count(/&/g) / 2 + 1) ** 2;
}

/** Whether a job may take seconds, judged from its input alone, since only a worker may parse that. */
export function isLargeJob(name: keyof Jobs, [input]: unknown[]): boolean {
  if (input instanceof Uint8Array) return input.length > MAX_SMALL_SCENE_LENGTH;
  if (typeof input !== 'string') return false;
  if (name === 'drawFromMermaid') return statementsIn(input) > MAX_SMALL_STATEMENTS;
  return (name === 'render' || name === 'drawFromFile') && input.length > MAX_SMALL_SCENE_LENGTH;
}
