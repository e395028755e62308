import { getSystemErrorMessage } from 'node:util';
import { ToolError } from '@scratchwork/contracts';

const PROGRESS_EVERY_MS = 1000;

/** Each action, as a line shows it and as the summary counts it. */
const ACTIONS = {
  added: 'added to the space',
  sent: 'changed in the space',
  fetched: 'added to the folder',
  updated: 'changed in the folder',
  merged: 'merged',
  moved: 'moved',
  trashed: 'put in the trash',
  clash: 'with a clash',
  failed: 'not synced',
};
export type Action = keyof typeof ACTIONS;

function explain(error: unknown): string {
  const { message, errno, hint } = error as NodeJS.ErrnoException & { hint?: string };
  if (errno !== undefined)
    return `${getSystemErrorMessage(errno).replace(/^./, (letter) => letter.toUpperCase())}.`;
  return hint === undefined ? message : `${message} ${hint}`;
}

/** Names come from other people, and a control character could rewrite the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

/** Tells the user what a sync does: a line for each action on stdout, and progress and the summary on stderr. */
export class Report {
  readonly #isDryRun: boolean;
  #counts = new Map<Action, number>();
  /** A watch meets the same problem on every pass, and mentions it once. */
  #problems = { earlier: new Set<string>(), now: new Set<string>() };
  #shownAt = performance.now();

  constructor(isDryRun: boolean) {
    this.#isDryRun = isDryRun;
  }

  did(action: Action, path: string, remark?: string): void {
    this.#counts.set(action, (this.#counts.get(action) ?? 0) + 1);
    console.log(printable(`${action.padEnd(8)} ${path}${remark === undefined ? '' : `: ${remark}`}`));
  }

  failed(path: string, error: unknown): void {
    const remark = explain(error);
    if (this.#isNew(`${path} ${remark}`)) this.did('failed', path, remark);
  }

  progress(what: string, done: number, total: number): void {
    if (done === total || performance.now() - this.#shownAt < PROGRESS_EVERY_MS) return;
    this.#shownAt = performance.now();
    console.error(`${done} of ${total} ${what} (${Math.floor((100 * done) / total)}%)`);
  }

  /** A watch carries on after a pass that failed. */
  interrupted(thrown: unknown): void {
    const message = explain(thrown instanceof Error ? thrown : ToolError.from(thrown));
    if (this.#isNew(message)) console.error(printable(`Paused, and trying again: ${message}`));
    this.#problems.earlier.add(message);
  }

  /** Ends a pass, and gives the exit code. */
  finish({ isQuietIfIdle = false } = {}): number {
    const counts = this.#counts;
    const parts = Object.entries(ACTIONS).flatMap(([action, words]) =>
      counts.has(action as Action) ? `${counts.get(action as Action)} ${words}` : [],
    );
    if (parts.length > 0)
      console.error(
        `${this.#isDryRun ? 'Nothing was changed. A sync would end with' : 'Done:'} ${parts.join(', ')}.`,
      );
    else if (!isQuietIfIdle) console.error('Everything is in step.');
    this.#counts = new Map();
    this.#problems = { earlier: this.#problems.now, now: new Set() };
    return counts.has('failed') ? 1 : 0;
  }

  #isNew(problem: string): boolean {
    const { earlier, now } = this.#problems;
    const isNew = !earlier.has(problem) && !now.has(problem);
    now.add(problem);
    return isNew;
  }
}
