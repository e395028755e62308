import type { CellProgress, JobSummary, NotebookChange, NotebookEvent } from '@scratchwork/contracts';
import { type Cell, type Notebook, type Output, parseExact } from '@scratchwork/ipynb';
import { followEvents } from '../../api/follow.ts';
import { ApiError, send } from '../../api/http.ts';
import { Store } from '../../ui/store.ts';
import { withQuery } from '../../ui/use-search-params.ts';
import { encodePath } from './files.ts';

export type SavedNotebook = Omit<NotebookChange, 'head' | 'cells'> & { notebook: Notebook };
export type CellRun = Pick<CellProgress, 'job_id' | 'index' | 'state'> & { outputs: readonly Output[] };

interface State {
  file?: SavedNotebook;
  runs: readonly CellRun[];
  jobs: readonly JobSummary[];
  /** Why the notebook cannot be read now. */
  error?: ApiError;
  isDown: boolean;
}

const CHANGE_WAIT_MS = 20_000;

function changed({ head, cells, ...file }: NotebookChange, before: SavedNotebook | undefined): SavedNotebook {
  const cellOf = (sent: string | number): Cell =>
    (typeof sent === 'number' ? before?.notebook.cells[sent] : parseExact(sent)) as Cell;
  return { ...file, notebook: { ...(parseExact(head) as Notebook), cells: cells.map(cellOf) } };
}

function progressed({ kept, outputs, ...run }: CellProgress, runs: readonly CellRun[]): CellRun {
  const before = runs.find(({ job_id, index }) => job_id === run.job_id && index === run.index);
  if (before?.state === run.state && before.outputs.length === kept && outputs.length === 0) return before;
  const added = outputs.map((text) => parseExact(text) as Output);
  return { ...run, outputs: [...(before?.outputs.slice(0, kept) ?? []), ...added] };
}

/** A notebook as the server has it, with the outputs of the cells that are running. */
export class LiveNotebook extends Store<State> {
  readonly spaceId: string;
  readonly path: string;

  constructor(spaceId: string, path: string) {
    super({ runs: [], jobs: [], isDown: false });
    this.spaceId = spaceId;
    this.path = path;
  }

  /** Keeps it current until the returned function is called. */
  follow(): () => void {
    const address = `/api/notebook-events/${encodePath(this.path)}`;
    return followEvents({
      open: (signal) =>
        send('GET', withQuery(address, { workspace: this.spaceId, revision: this.state.file?.revision }), {
          signal,
        }),
      onEvent: (event) => this.#hear(event as NotebookEvent),
      onDown: () => this.update({ isDown: true }),
      onRefused: (error) => this.update({ error, file: undefined }),
    });
  }

  /** Resolves once the notebook is no longer at this revision, or the server has been silent for too long. */
  async movedOn(revision: string): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    const check = (): void => {
      if (this.state.file?.revision !== revision) resolve();
    };
    const timer = setTimeout(resolve, CHANGE_WAIT_MS);
    const unsubscribe = this.subscribe(check);
    check();
    await promise;
    clearTimeout(timer);
    unsubscribe();
  }

  #hear(event: NotebookEvent): void {
    const { file, runs } = this.state;
    this.update(
      'error' in event
        ? { error: new ApiError(event.error, 200), runs: [], jobs: [], isDown: false }
        : {
            file: event.file ? changed(event.file, file) : file,
            runs: event.progress.map((progress) => progressed(progress, runs)),
            jobs: event.jobs,
            error: undefined,
            isDown: false,
          },
    );
  }
}
