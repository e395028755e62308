import { hash } from 'node:crypto';
import {
  type Author,
  type CellProgress,
  type NotebookChange,
  type NotebookEvent,
  ToolError,
} from '@scratchwork/contracts';
import { fieldsOf, findAgain, type Notebook, type Output } from '@scratchwork/ipynb';
import { stampOf } from '../files/version.ts';
import type { Job } from '../jobs/job.ts';
import type { Space } from '../space.ts';

/** What one reader has been told of a notebook, and so what they must be told next. */
export class NotebookWatcher {
  readonly #space: Space;
  readonly #path: string;
  readonly #reader: Author;
  #revision: string | undefined;
  #stamp: string | undefined;
  /** The file as it was last read, without outputs. */
  #outline: Notebook | undefined;
  #indexesByHash = new Map<string, number>();
  #sentOutputs = new Map<string, readonly Output[]>();
  #lastQuietEvent = '';

  constructor(space: Space, path: string, reader: Author, revision: string | undefined) {
    this.#space = space;
    this.#path = path;
    this.#reader = reader;
    this.#revision = revision;
  }

  /** What has changed since the last call, if anything. */
  async next(): Promise<NotebookEvent | undefined> {
    // List the jobs before reading the file, so that the outputs of a job that ends meanwhile are in one or the other.
    const jobs = this.#space.jobs.active.filter(({ paths }) => paths.some((path) => this.#isOwn(path)));
    let file: NotebookChange | undefined;
    try {
      file = await this.#readIfChanged();
    } catch (thrown) {
      const error = ToolError.from(thrown);
      this.#outline = undefined;
      this.#sentOutputs.clear();
      // Only a broken file is sure to fail in the same way until it changes.
      if (error.code !== 'INVALID_NOTEBOOK') this.#stamp = undefined;
      return this.#ifNew({ error: error.toJSON() });
    }
    if (!this.#outline) return undefined;
    const progress = this.#progress(jobs, this.#outline);
    return this.#ifNew({ file, progress, jobs: jobs.map(({ summary }) => summary) });
  }

  #isOwn(path: string | undefined): boolean {
    return path?.normalize() === this.#path.normalize();
  }

  #ifNew(event: NotebookEvent): NotebookEvent | undefined {
    const hasContent =
      'jobs' in event && (event.file || event.progress.some(({ outputs }) => outputs.length > 0));
    const text = hasContent ? '' : JSON.stringify(event);
    const isNew = hasContent || text !== this.#lastQuietEvent;
    this.#lastQuietEvent = text;
    return isNew ? event : undefined;
  }

  async #readIfChanged(): Promise<NotebookChange | undefined> {
    const { files, notebooks, authorship } = this.#space;
    const path = this.#path;
    const entry = await files.stat(path);
    if (entry && stampOf(entry) === this.#stamp) return undefined;
    this.#stamp = entry && stampOf(entry);
    const reading = authorship.beginRead(path, this.#reader);
    const { notebook, revision, ...stats } = await notebooks.read(path);
    await reading.sawCells(notebook, 0, notebook.cells.length);

    const before = this.#indexesByHash;
    this.#indexesByHash = new Map();
    const cells = notebook.cells.map((cell, index) => {
      const text = JSON.stringify(cell);
      const digest = hash('sha256', text);
      this.#indexesByHash.set(digest, index);
      return before.get(digest) ?? text;
    });
    this.#outline = {
      nbformat: notebook.nbformat,
      cells: notebook.cells.map(({ id, cell_type, source, metadata }) => ({
        id,
        cell_type,
        source,
        metadata,
      })),
    };
    if (revision === this.#revision) return undefined;
    this.#revision = revision;
    // Widget state can run to megabytes, and no page draws it.
    const metadata = { ...notebook.metadata, widgets: undefined };
    const head = JSON.stringify({ ...notebook, metadata, cells: undefined });
    return { path, revision, ...authorship.byline(path, stats), head, cells };
  }

  #progress(jobs: readonly Job[], outline: Notebook): CellProgress[] {
    const before = this.#sentOutputs;
    this.#sentOutputs = new Map();
    const saved = new Set(
      outline.cells.filter(({ metadata }) => fieldsOf(metadata?.papermill).end_time).map(({ id }) => id),
    );
    const progress: CellProgress[] = [];
    for (const { id, summary, cellRuns } of jobs.filter((job) => this.#isOwn(job.summary.path))) {
      for (const { cell, index: formerIndex, run } of cellRuns) {
        if (summary.kind === 'notebook' && saved.has(cell.id)) continue;
        const index = findAgain(outline, cell, formerIndex);
        if (index === undefined) continue;
        const outputs = [...run.area.outputs];
        const sent = before.get(`${id} ${index}`) ?? [];
        this.#sentOutputs.set(`${id} ${index}`, outputs);
        const firstChanged = sent.findIndex((output, place) => output !== outputs[place]);
        const kept = firstChanged < 0 ? sent.length : firstChanged;
        progress.push({
          job_id: id,
          index,
          state: run.outcome ? 'ended' : summary.status === 'PENDING' ? 'waiting' : 'running',
          kept,
          outputs: outputs.slice(kept).map((output) => JSON.stringify(output)),
        });
      }
    }
    return progress;
  }
}
