import {
  type CellOperation,
  executeCell,
  manageAsyncJob,
  type OutputOf,
  updateNotebook,
} from '@scratchwork/contracts';
import { isFailureMarker, type Notebook, tagsOf } from '@scratchwork/ipynb';
import { toast } from 'sonner';
import { isConflict } from '../../api/http.ts';
import { callTool } from '../../api/tools.ts';
import { errorForPeople } from '../../api/wording.ts';
import { Store } from '../../ui/store.ts';
import { toastError } from '../../ui/toast.ts';
import {
  type Draft,
  draftStorage,
  findCell,
  findUnchanged,
  placeDrafts,
  type SeenCell,
  seen,
} from './drafts.ts';
import type { LiveNotebook, SavedNotebook } from './live-notebook.ts';

export type CellType = NonNullable<CellOperation['cell_type']>;

interface State {
  drafts: readonly Draft[];
  /** The cells for which a save or a run is on its way to the server. */
  busy: readonly SeenCell[];
  /** The cell that should take the focus. `opens` also opens the editor of a Markdown cell. */
  focus?: { index: number; opens: boolean };
}

const MOST_ATTEMPTS = 8;
const WAIT_SECONDS = 30;

function addressOf(notebook: Notebook, index: number | undefined): { index: number; cell_id?: string } {
  if (index === undefined)
    throw new Error('Someone has just changed or deleted this cell, so nothing was done.');
  return { index, cell_id: notebook.cells[index]?.id };
}

/** The next cell up or down that the page shows. */
function neighbour({ cells }: Notebook, index: number, step: 1 | -1): number | undefined {
  for (let next = index + step, cell = cells[next]; cell; next += step, cell = cells[next])
    if (!isFailureMarker(cell)) return next;
  return undefined;
}

/**
 * A person's changes to a notebook. They are sent one at a time, each worked out from the latest revision and bound to
 * it, so none overwrites a cell that the person has not seen.
 */
export class NotebookEditor extends Store<State> {
  readonly #live: LiveNotebook;
  readonly #storage: ReturnType<typeof draftStorage>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(live: LiveNotebook) {
    const storage = draftStorage(live.spaceId, live.path);
    super({ drafts: storage.read(), busy: [] });
    this.#live = live;
    this.#storage = storage;
    live.subscribe(() => this.#noteSaved());
  }

  type(cell: SeenCell, draft: Draft | undefined, text: string): void {
    const current = this.#current(draft) ?? { key: `${Date.now()} ${Math.random()}`, base: cell, text };
    const isUndone = text === cell.source.replaceAll(/\r\n?/g, '\n') && current.sent === undefined;
    this.#put(current.key, isUndone ? undefined : { ...current, text });
  }

  discard({ key }: Draft): void {
    this.#put(key, undefined);
  }

  save(cell: SeenCell, draft: Draft | undefined): void {
    if (draft) this.#enqueue(() => this.#save(draft), cell);
  }

  /** Saves over the change that someone else made, which the person has now seen as `cell`. */
  overwrite(cell: SeenCell, draft: Draft): void {
    this.#put(draft.key, { ...draft, base: cell });
    this.save(cell, draft);
  }

  /** Saves the draft as a new cell, after the one that it was made from or in its former place. */
  saveAsNew(draft: Draft): void {
    this.#enqueue(async () => {
      const { base, text } = this.#current(draft) ?? {};
      if (!base) return;
      await this.#write((notebook) => {
        const found = findCell(notebook, base);
        const index = found === undefined ? Math.min(base.index, notebook.cells.length) : found + 1;
        // An earlier attempt whose reply was lost may have inserted the cell already.
        const isThere = notebook.cells[index] && seen(notebook.cells[index], index).source === text;
        return {
          op: isThere ? 'replace' : 'insert',
          index,
          source: text,
          ...(!isThere && { cell_type: base.cell_type as CellType }),
        };
      });
      if (this.#current(draft)?.text === text) this.discard(draft);
    }, draft.base);
  }

  /** Saves the cell and runs it on the notebook's own kernel, which agents use too. */
  run(cell: SeenCell, draft: Draft | undefined): void {
    this.#enqueue(async () => {
      if (draft) await this.#save(draft);
      await this.#start({ ...cell, source: draft?.text ?? cell.source });
    }, cell);
  }

  /** Saves and runs the code down to this cell, one cell after another, and stops at the first that fails. */
  runUpTo(last: SeenCell): void {
    const { notebook } = this.#file;
    const { placed } = placeDrafts(notebook, this.state.drafts);
    const steps = notebook.cells.slice(0, last.index + 1).flatMap((cell, index) =>
      cell.cell_type === 'code' && !tagsOf(cell).includes('skip-execution')
        ? [
            {
              cell: seen(cell, index),
              draft: placed.get(index),
              mayFail: tagsOf(cell).includes('raises-exception'),
            },
          ]
        : [],
    );
    const runAll = async (): Promise<void> => {
      for (const { cell, draft, mayFail } of steps) {
        const job = await this.#ending(await this.#start({ ...cell, source: draft?.text ?? cell.source }));
        if (job.status === 'SUCCEEDED' || (mayFail && job.result?.status === 'error')) continue;
        this.update({ focus: { index: cell.index, opens: false } });
        throw new Error(
          `The cells below did not run. ${job.error ? errorForPeople(job.error) : (job.reason ?? '')}`,
        );
      }
    };
    this.#enqueue(async () => {
      for (const { draft } of steps) if (draft) await this.#save(draft);
      // Outside the queue, so that the person can go on editing.
      runAll().catch(toastError);
    }, last);
  }

  stop(job_id: string): void {
    callTool(this.#live.spaceId, manageAsyncJob, { action: 'cancel', job_id }).catch(toastError);
  }

  /** Adds an empty cell beside one, or at the end. */
  insert(cell_type: CellType, beside?: { cell: SeenCell; side: 'above' | 'below' }): void {
    this.#enqueue(async () => {
      const { index = 0 } = await this.#write((notebook) => ({
        op: 'insert',
        cell_type,
        source: '',
        index: beside
          ? addressOf(notebook, findCell(notebook, beside.cell)).index + Number(beside.side === 'below')
          : notebook.cells.length,
      }));
      this.update({ focus: { index, opens: true } });
    });
  }

  move(cell: SeenCell, step: 1 | -1): void {
    this.#enqueue(() =>
      this.#write((notebook) => {
        const address = addressOf(notebook, findCell(notebook, cell));
        return {
          op: 'move',
          ...address,
          to_index: neighbour(notebook, address.index, step) ?? address.index,
        };
      }),
    );
  }

  setType(cell: SeenCell, draft: Draft | undefined, cell_type: CellType): void {
    this.#enqueue(async () => {
      if (draft) await this.#save(draft);
      const saved = { ...cell, source: draft?.text ?? cell.source };
      await this.#write((notebook) => ({
        op: 'set_type',
        cell_type,
        ...addressOf(notebook, findUnchanged(notebook, saved)),
      }));
    }, cell);
  }

  remove(cell: SeenCell, draft: Draft | undefined): void {
    this.#enqueue(async () => {
      await this.#write((notebook) => ({
        op: 'delete',
        ...addressOf(notebook, findUnchanged(notebook, cell)),
      }));
      if (draft) this.discard(draft);
    }, cell);
  }

  focusAfter({ index }: SeenCell): void {
    const next = neighbour(this.#file.notebook, index, 1);
    this.update({ focus: { index: next ?? index, opens: false } });
  }

  readonly noteFocused = (): void => this.update({ focus: undefined });

  get #file(): SavedNotebook {
    const { file } = this.#live.state;
    if (!file) throw new Error('The notebook cannot be read, so nothing was done.');
    return file;
  }

  #current(draft: Draft | undefined): Draft | undefined {
    return this.state.drafts.find(({ key }) => key === draft?.key);
  }

  #put(key: string, draft: Draft | undefined): void {
    const drafts = [...this.state.drafts.filter((other) => other.key !== key), ...(draft ? [draft] : [])];
    this.#storage.write(drafts);
    this.update({ drafts });
  }

  /** Ends each draft whose sent text now shows in the notebook. This does not rely on the reply, which may be lost. */
  #noteSaved(): void {
    const notebook = this.#live.state.file?.notebook;
    for (const draft of this.state.drafts) {
      if (!notebook || draft.sent === undefined) continue;
      const base = { ...draft.base, source: draft.sent };
      // Without ids, another cell may have had that text all along.
      const isUnsaved =
        draft.sent !== draft.base.source && findUnchanged(notebook, draft.base) === draft.base.index;
      if (isUnsaved || findUnchanged(notebook, base) === undefined) continue;
      this.#settle(draft, draft.sent);
    }
  }

  /** What was typed after `saved` stays a draft. */
  #settle({ key, base, text }: Draft, saved: string): void {
    this.#put(key, text === saved ? undefined : { key, base: { ...base, source: saved }, text });
  }

  /** Saves the text as it was when the person asked, though they may have typed on since. */
  async #save(asked: Draft): Promise<void> {
    const draft = this.#current(asked);
    if (!draft) return;
    const { text: source } = asked;
    const { revision } = this.#file;
    const index = findCell(this.#file.notebook, draft.base) ?? draft.base.index;
    this.#put(draft.key, { ...draft, base: { ...draft.base, index }, sent: source });
    await this.#write((notebook) => {
      const index = findUnchanged(notebook, draft.base) ?? findUnchanged(notebook, { ...draft.base, source });
      if (index === undefined)
        throw new Error('Not saved, since someone else has changed this cell. Choose what to keep.');
      return { op: 'replace', source, ...addressOf(notebook, index) };
    });
    this.#noteSaved();
    // On a slow line the page may skip the saved state, and go straight to someone's later edit.
    const left = this.#current(draft);
    if (left?.sent === source && this.#file.revision !== revision) this.#settle(left, source);
  }

  /** Resolves to the id of the job. */
  async #start(cell: SeenCell): Promise<string> {
    const { path, notebook } = this.#file;
    const { index: cell_index, cell_id } = addressOf(notebook, findUnchanged(notebook, cell));
    const input = { path, cell_index, cell_id, mode: 'async' } as const;
    const { job_id, warnings = [] } = await callTool(this.#live.spaceId, executeCell, input);
    for (const warning of warnings) toast.warning(warning);
    return job_id;
  }

  async #ending(job_id: string): Promise<OutputOf<typeof manageAsyncJob>> {
    for (;;) {
      const job = await callTool(this.#live.spaceId, manageAsyncJob, {
        action: 'status',
        job_id,
        wait: WAIT_SECONDS,
      });
      if (job.ended_at) return job;
    }
  }

  /** Resolves once the page shows the change. */
  async #write(plan: (notebook: Notebook) => CellOperation): Promise<CellOperation> {
    for (let attempt = 1; ; attempt++) {
      const { path, revision, notebook } = this.#file;
      const operation = plan(notebook);
      try {
        const input = { path, operations: [operation], expected_revision: revision };
        if ((await callTool(this.#live.spaceId, updateNotebook, input)).changed)
          await this.#live.movedOn(revision);
        return operation;
      } catch (error) {
        if (!isConflict(error) || attempt === MOST_ATTEMPTS) throw error;
        // The conflict is with the revision that the page already shows, which the server had not yet marked as seen.
        // Retry at once.
        if (error.details?.revision === revision) continue;
        // Most often another cell has changed, or a run has saved its outputs.
        await this.#live.movedOn(revision);
        if (this.#file.revision === revision) throw error;
      }
    }
  }

  #enqueue(task: () => Promise<unknown>, cell?: SeenCell): void {
    const marker = cell && { ...cell };
    if (marker) this.update({ busy: [...this.state.busy, marker] });
    this.#queue = this.#queue
      .then(task)
      .catch(toastError)
      .then(() => this.update({ busy: this.state.busy.filter((other) => other !== marker) }));
  }
}
