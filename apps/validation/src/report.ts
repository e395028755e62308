export type Path = (string | number)[];

/** Something to tell the author. `offset` counts UTF-16 units of the text that the checker was given. */
export interface Problem {
  message: string;
  code?: string;
  offset?: number;
  path?: Path;
}

/** A value that a schema can be applied to. */
export interface DataDocument {
  value: unknown;
  /** Where the value at this path stands in the text; for an object's member, where its key does. */
  offsetOf: (path: Path) => number | undefined;
}

export interface Report {
  /** Those without a code are syntax errors. */
  errors: Problem[];
  warnings?: Problem[];
  /** Given by data languages, when the text parses. */
  documents?: () => DataDocument[];
}

/** Takes text with no byte-order mark, whose lines end in `\n`. */
export type Checker = (text: string, language: string) => Report | Promise<Report>;

/** The most errors, and the most warnings, reported for a cell. */
export const MAX_FINDINGS = 100;

/** The deepest nesting of JSON and YAML. Applying a schema recurses at least this far. */
export const MAX_DATA_DEPTH = 512;

export function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError && error.message.includes('call stack');
}

export function byOffset(a: Problem, b: Problem): number {
  return (a.offset ?? 0) - (b.offset ?? 0);
}

/** Thrown from inside a parser's callback, to end the check with this one error. */
export class Malformed extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export function reportOf(thrown: unknown): Report {
  if (thrown instanceof Malformed) return { errors: [{ message: thrown.message, offset: thrown.offset }] };
  throw thrown;
}
