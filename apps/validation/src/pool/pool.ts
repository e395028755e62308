import { ToolError } from '@scratchwork/contracts';
import { Turns, untilAborted } from '@scratchwork/service-kit';
import { CheckerDied, CheckerProcess } from './checker-process.ts';

const MAX_PROCESSES = 12;
const MAX_PROCESSES_PER_TENANT = 3;
const RETIRE_AFTER_MS = 60_000;

/** Lends checker processes, starting them as needed, and keeps one ready. */
export class Pool {
  readonly #turns = new Turns(MAX_PROCESSES, MAX_PROCESSES_PER_TENANT);
  readonly #busy = new Set<CheckerProcess>();
  /** The most recently used is last, and is lent first: it has the most parsers loaded. */
  #idle = [new CheckerProcess()];
  #closed = false;
  readonly #retirement = setInterval(() => {
    if (this.#idle.length > 1) this.#idle.shift()?.kill();
  }, RETIRE_AFTER_MS).unref();

  /** If the signal aborts, the process is killed and this rejects with the signal's reason. */
  async use<Result>(
    tenant: string,
    signal: AbortSignal,
    work: (checker: CheckerProcess) => Promise<Result>,
  ): Promise<Result> {
    using _turn = await this.#turns.take(tenant, signal);
    const checker = this.#borrow();
    try {
      await untilAborted(checker.ready, signal);
      return await untilAborted(work(checker), signal).catch((error: unknown) => {
        checker.kill();
        throw error;
      });
    } catch (error) {
      // Whatever killed this one may have taken the idle ones too, unnoticed as yet.
      if (error instanceof CheckerDied && !error.overflowed)
        for (const idle of this.#idle.splice(0)) idle.kill();
      throw error;
    } finally {
      this.#giveBack(checker);
    }
  }

  async problem(): Promise<string | undefined> {
    const checker = this.#borrow();
    try {
      await checker.ready;
      return undefined;
    } catch {
      return 'The validation service cannot start a checker process.';
    } finally {
      this.#giveBack(checker);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#retirement);
    await Promise.all([...this.#idle, ...this.#busy].map((checker) => checker.stop()));
  }

  #borrow(): CheckerProcess {
    if (this.#closed) throw new ToolError('UNAVAILABLE', 'The validation service is shutting down.');
    this.#idle = this.#idle.filter(({ alive }) => alive);
    const checker = this.#idle.pop() ?? new CheckerProcess();
    this.#busy.add(checker);
    return checker;
  }

  #giveBack(checker: CheckerProcess): void {
    this.#busy.delete(checker);
    if (checker.alive) this.#idle.push(checker);
    else if (this.#idle.length === 0 && !this.#closed) this.#idle.push(new CheckerProcess());
  }
}
