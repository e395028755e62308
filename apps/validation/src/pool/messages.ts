import type { CellToCheck, JsonObject, SharedSchema, ValidationResult } from '@scratchwork/contracts';

export type Job = { cells: CellToCheck[]; schemas: SharedSchema[] } | { definitions: JsonObject[] };

/** A checker says `idle` once it has started, and again after each job. */
export type Answer =
  | { type: 'idle'; residentBytes: number }
  | { type: 'verdict'; result: ValidationResult }
  | { type: 'problem'; problem: string | null }
  | { type: 'fault'; name: string; overflowed: boolean };
