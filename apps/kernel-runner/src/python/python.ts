import { type Settings, ToolError } from '@scratchwork/contracts';
import type { Logger } from '@scratchwork/service-kit';
import { provideEnvironment } from './build.ts';
import { type Interpreter, inspectInterpreter } from './interpreter.ts';

const SLOW_MS = 3000;

async function checkNamed(command: string): Promise<Interpreter> {
  const found = await inspectInterpreter(command);
  if (found?.hasJupyter) return found;
  throw new ToolError(
    'KERNEL_START_FAILED',
    found
      ? 'The interpreter that --python names lacks Jupyter Server.'
      : 'There is no working Python where --python points.',
    {
      hint: `${found ? 'Run "pip install jupyter-server ipykernel" with it' : 'Correct the path'}, or drop --python to have an environment built. The file tools work without it.`,
    },
  );
}

/** The interpreter that all spaces' servers run on. It is looked for on first use, and again after a failure. */
export class Python {
  /** What is being waited for, until there is an interpreter. */
  activity: string | undefined;
  readonly #settings: Settings;
  readonly #log: Logger;
  readonly #closing = new AbortController();
  #found: Promise<Interpreter> | undefined;

  constructor(settings: Settings, log: Logger) {
    this.#settings = settings;
    this.#log = log;
  }

  interpreter(): Promise<Interpreter> {
    this.#found ??= this.#find();
    return this.#found;
  }

  close(): void {
    this.#closing.abort();
  }

  async #find(): Promise<Interpreter> {
    const { python, kernel_packages: packages } = this.#settings;
    const report = (message: string): void => {
      this.activity = message;
    };
    // Looking for an interpreter takes a moment at most, unless something is holding it up.
    using _slow = setTimeout(
      () => report(this.activity ?? 'Setting up Python, once only: waiting for it to start.'),
      SLOW_MS,
    );
    try {
      return await (python
        ? checkNamed(python)
        : provideEnvironment({ packages, log: this.#log, report, signal: this.#closing.signal }));
    } catch (error) {
      this.#found = undefined;
      throw error;
    } finally {
      this.activity = undefined;
    }
  }
}
