import { randomUUID } from 'node:crypto';
import type { CodeResult, JobSummary, NotebookResult, PadResult } from '@scratchwork/contracts';
import type { Cell, Output } from '@scratchwork/ipynb';
import type { Stop, Stoppable } from '../kernels/stop.ts';

export type Result = CodeResult | NotebookResult | PadResult;

/** All that is left of a job once it has ended. This is also its form on disk. */
export interface JobRecord {
  summary: JobSummary;
  log: string;
  result?: Result;
}

/** What a job does. */
export interface Work<Outcome extends Result = Result> {
  run(): Promise<Outcome>;
  /** The result so far. */
  snapshot(): Promise<Outcome>;
}

/** A notebook's cell as it was when its run began, and what has come of that so far. */
interface RunningCell {
  cell: Cell;
  index: number;
  run: { readonly area: { readonly outputs: readonly Output[] }; readonly outcome: unknown };
}

const LOG_CHARACTERS = 32_000;

export type Subject = Pick<JobSummary, 'kind' | 'kernel_id' | 'path' | 'scratch_id' | 'cell_count'>;

/** A run that has not ended. */
export class Job implements Stoppable {
  readonly summary: JobSummary;
  /** The files that may not be deleted while the job runs. */
  readonly paths: readonly string[];
  /** Whoever is waiting hears of each finished cell of a notebook or pad. */
  readonly cellListeners = new Set<() => void>();
  /** For those who watch the notebook. */
  readonly cellRuns: RunningCell[] = [];
  /** How many characters were ever printed. */
  printed = 0;
  readonly #controller = new AbortController();
  #log = '';

  constructor(subject: Subject, paths: readonly string[] = []) {
    this.summary = {
      job_id: randomUUID(),
      status: 'PENDING',
      created_at: new Date().toISOString(),
      cells_done: 0,
      ...subject,
    };
    this.paths = paths;
  }

  get id(): string {
    return this.summary.job_id;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** The end of what was printed. */
  get log(): string {
    return this.#log.slice(-LOG_CHARACTERS);
  }

  stop(reason: Stop): void {
    this.#controller.abort(reason);
  }

  print(text: string): void {
    this.printed += text.length;
    // A copy, since a slice would keep the whole of a huge text alive.
    this.#log += text.length > LOG_CHARACTERS ? Buffer.from(text.slice(-LOG_CHARACTERS)).toString() : text;
    if (this.#log.length > 2 * LOG_CHARACTERS) this.#log = this.log;
  }
}
