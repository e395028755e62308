import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type JobSummary, quote, type Settings, ToolError } from '@scratchwork/contracts';
import {
  explainFullDisk,
  finishedFiles,
  type Logger,
  Mutex,
  writeFileDurably,
} from '@scratchwork/service-kit';
import type { Stop } from '../kernels/stop.ts';
import type { Job, JobRecord, Result, Work } from './job.ts';

/** How many finished jobs are kept: in memory if the caller got the result at once, and on disk if it got a job id. */
const MAX_KEPT = { inMemory: 200, onDisk: 500 };
const REASON_CHARACTERS = 300;

const FINAL_STATUS: Partial<Record<Result['status'], JobSummary['status']>> = {
  ok: 'SUCCEEDED',
  success: 'SUCCEEDED',
  timeout: 'TIMEOUT',
  cancelled: 'CANCELED',
};

export interface ActiveJob<Outcome extends Result = Result> {
  job: Job;
  work: Work<Outcome>;
  /** Rejects with a `ToolError` if the job ends with no result. */
  done: Promise<Outcome>;
  isPublished: boolean;
}

function reasonIn(result: Result): string | undefined {
  const { error_name, error_value } = 'report' in result ? (result.error ?? {}) : result;
  return (
    [error_name, error_value].filter(Boolean).join(': ').slice(0, REASON_CHARACTERS).toWellFormed() ||
    undefined
  );
}

function failedByRestart({ summary, log }: JobRecord): JobRecord {
  const { kind, cells_done, cell_count } = summary;
  const progress = kind === 'code' ? '' : `, after at least ${cells_done} of its ${cell_count} cells`;
  const error = {
    code: 'UNAVAILABLE',
    message: `The server restarted while this job ran${progress}.`,
    hint: 'Its kernel and variables are gone, but whatever its code wrote or sent stays. Check that before you run any of it again.',
  };
  return { summary: { ...summary, status: 'FAILED', ended_at: new Date().toISOString(), error }, log };
}

/**
 * A space's jobs. A job is written to disk only once its id is returned in place of a result, so quick runs cost no
 * I/O. A notebook run is written from its start, since after a crash its file has to be repaired.
 */
export class Jobs {
  readonly #folder: string;
  readonly #settings: Settings;
  readonly #log: Logger;
  readonly #active = new Map<string, ActiveJob>();
  readonly #finished = { inMemory: new Map<string, JobRecord>(), onDisk: new Map<string, JobRecord>() };
  readonly #disk = new Mutex();
  /** The jobs whose progress is waiting to be written. */
  readonly #behind = new Set<Job>();

  private constructor(folder: string, settings: Settings, log: Logger) {
    this.#folder = folder;
    this.#settings = settings;
    this.#log = log;
  }

  static async open(folder: string, settings: Settings, log: Logger): Promise<Jobs> {
    const jobs = new Jobs(folder, settings, log);
    const records: JobRecord[] = [];
    for (const name of await finishedFiles(folder))
      records.push(JSON.parse(await readFile(join(folder, name), 'utf8')) as JobRecord);
    for (const record of records.sort((a, b) => (a.summary.created_at < b.summary.created_at ? -1 : 1)))
      jobs.#keep(record, 'onDisk');
    jobs.prune();
    return jobs;
  }

  /** Ends the jobs that an earlier process left. `mendNotebook` resolves to how many cells the file shows as done. */
  async failInterrupted(mendNotebook: (path: string) => Promise<number>): Promise<void> {
    for (const { summary, log } of this.#records().filter((record) => !record.summary.ended_at)) {
      const { kind, path, cells_done } = summary;
      let [saved, mayRetry] = [0, false];
      try {
        if (kind === 'notebook' && path) saved = await mendNotebook(path);
      } catch (error) {
        mayRetry = ['CAPACITY_LIMIT_REACHED', 'UNAVAILABLE'].includes(ToolError.from(error).code);
      }
      const record = failedByRestart({
        summary: { ...summary, cells_done: Math.max(cells_done, saved) },
        log,
      });
      this.#keep(record, 'onDisk');
      // If the repair may be retried, leave the record on disk as it is, so that the next start tries again.
      if (!mayRetry) await this.#write(record);
    }
  }

  get active(): Job[] {
    return [...this.#active.values()].map(({ job }) => job);
  }

  start<Outcome extends Result>(job: Job, work: Work<Outcome>): ActiveJob<Outcome> {
    const done = work.run().then(
      (result) => {
        this.#finish(
          entry,
          { status: FINAL_STATUS[result.status] ?? 'FAILED', reason: reasonIn(result) },
          result,
        );
        return result;
      },
      (thrown: unknown) => {
        const error = ToolError.from(explainFullDisk(thrown));
        if (error.cause) this.#log.error({ err: error.cause }, 'job.fault');
        const { code, message, hint } = error;
        this.#finish(entry, { status: 'FAILED', error: { code, message, hint } });
        throw new ToolError(code, message, { hint, details: error.details });
      },
    );
    done.catch(() => {});
    const entry: ActiveJob<Outcome> = { job, work, done, isPublished: false };
    this.#active.set(job.id, entry);
    job.cellListeners.add(() => entry.isPublished && this.#writeProgress(job));
    if (job.summary.kind === 'notebook') void this.publish(entry);
    return entry;
  }

  /** Writes the job to disk, so that its id still works after a restart. */
  async publish(entry: ActiveJob): Promise<void> {
    const { job } = entry;
    const ended = this.#finished.inMemory.get(job.id);
    if (entry.isPublished) return this.written();
    entry.isPublished = true;
    if (ended) {
      this.#finished.inMemory.delete(job.id);
      this.#keep(ended, 'onDisk');
    }
    await this.#write(ended ?? { summary: job.summary, log: job.log });
  }

  find(id: string): ActiveJob | JobRecord {
    const found = this.#active.get(id) ?? this.#finished.inMemory.get(id) ?? this.#finished.onDisk.get(id);
    if (found) return found;
    throw new ToolError('NOT_FOUND', `There is no job ${quote(id)}.`, {
      hint: 'The action "list" shows those that are still kept.',
    });
  }

  /** Those that have not ended first, then the newest first. */
  list(): JobSummary[] {
    const ended = this.#records().map(({ summary }) => summary);
    return [
      ...this.active.map(({ summary }) => summary),
      ...ended.sort((a, b) => (a.created_at < b.created_at ? 1 : -1)),
    ];
  }

  /** Forgets the finished jobs that match, and returns how many. */
  forget(matches: (summary: JobSummary) => boolean): number {
    const doomed = this.#records().filter(({ summary }) => matches(summary));
    for (const { summary } of doomed) this.#drop(summary.job_id);
    return doomed.length;
  }

  prune(): void {
    this.forget(({ ended_at = '' }) => Date.now() - Date.parse(ended_at) > this.#settings.job_age);
  }

  stopAll(reason: Stop): void {
    for (const job of this.active) job.stop(reason);
  }

  /** Resolves once the running jobs have ended and all is on disk. */
  async settled(): Promise<void> {
    await Promise.allSettled([...this.#active.values()].map(({ done }) => done));
    await this.written();
  }

  /** Resolves once all that has happened so far is on disk. */
  written(): Promise<void> {
    return this.#disk.idle();
  }

  #records(): JobRecord[] {
    return [...this.#finished.inMemory.values(), ...this.#finished.onDisk.values()];
  }

  #finish(
    { job, isPublished }: ActiveJob,
    ending: Pick<JobSummary, 'status' | 'error' | 'reason'>,
    result?: Result,
  ): void {
    const record = {
      summary: { ...job.summary, ...ending, ended_at: new Date().toISOString() },
      log: job.log,
      result,
    };
    this.#active.delete(job.id);
    this.#keep(record, isPublished ? 'onDisk' : 'inMemory');
    if (isPublished) void this.#write(record);
  }

  #keep(record: JobRecord, place: keyof typeof MAX_KEPT): void {
    const records = this.#finished[place];
    records.set(record.summary.job_id, record);
    if (records.size > MAX_KEPT[place]) this.#drop(records.keys().next().value ?? '');
  }

  #drop(id: string): void {
    this.#finished.inMemory.delete(id);
    if (this.#finished.onDisk.delete(id))
      void this.#onDisk(() => rm(join(this.#folder, `${id}.json`), { force: true }));
  }

  #write(record: JobRecord): Promise<void> {
    return this.#onDisk(() => this.#save(record));
  }

  /** Cells that end faster than the disk takes them share one write. */
  #writeProgress(job: Job): void {
    if (this.#behind.has(job)) return;
    this.#behind.add(job);
    void this.#onDisk(async () => {
      this.#behind.delete(job);
      if (this.#active.has(job.id)) await this.#save({ summary: job.summary, log: job.log });
    });
  }

  async #save(record: JobRecord): Promise<void> {
    await mkdir(this.#folder, { recursive: true });
    await writeFileDurably(join(this.#folder, `${record.summary.job_id}.json`), JSON.stringify(record));
  }

  /**
   * Queues a disk write. A failure only loses the job's record after a restart, so it is logged and the job goes on.
   */
  #onDisk(task: () => Promise<void>): Promise<void> {
    return this.#disk
      .run(task)
      .catch((error: unknown) => this.#log.error({ err: error }, 'job.not_recorded'));
  }
}
