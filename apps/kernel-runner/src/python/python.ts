import { type Settings, ToolError } from '@scratchwork/contracts';
import type { Logger } from '@scratchwork/service-kit';
import { provideEnvironment, provideKernelPackage } from './build.ts';
import type { Setup } from './cached-folder.ts';
import { installedIn } from './installed.ts';
import { type Interpreter, inspectInterpreter } from './interpreter.ts';
import { findProjectEnvironment } from './project.ts';
import { provideUv, type Uv } from './uv.ts';

const SLOW_MS = 3000;

/** What a space's Python kernels run on. */
export interface KernelPython {
  source: 'default' | 'named' | 'project';
  executable: string;
  /**
   * Details of the interpreter. Its executable is safe to run outside a sandbox, which a project's `executable` is not.
   */
  interpreter: Interpreter;
  /** A folder with ipykernel, if it has none of its own. */
  kernelPackage?: string;
}

async function checkNamed(command: string): Promise<Interpreter> {
  const found = await inspectInterpreter(command);
  if (found) return found;
  throw new ToolError('KERNEL_START_FAILED', 'There is no working Python where --python points.', {
    hint: 'Correct the path, or drop --python to have an environment built. The file tools work without it.',
  });
}

/** Wraps `work` so that it runs once and its result is reused. After a failure, the next call runs it again. */
function once<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () => {
    result ??= work().catch((error: unknown) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}

/** The interpreters that all spaces share. Each is looked for, or built, on first use. */
export class Python {
  /** What is being waited for, while something is being set up. */
  activity: string | undefined;
  readonly #settings: Settings;
  readonly #log: Logger;
  readonly #closing = new AbortController();

  readonly #named = once(async () => {
    const { python } = this.#settings;
    return python === undefined ? undefined : this.#setUp(() => checkNamed(python));
  });

  /** The one that Jupyter Servers run on. */
  readonly interpreter: () => Promise<Interpreter> = once(async () => {
    const named = await this.#named();
    if (named?.hasJupyter) return named;
    return this.#setUp((setup) => provideEnvironment({ ...setup, packages: this.#settings.kernel_packages }));
  });

  readonly uv: () => Promise<Uv> = once(async () => {
    const named = await this.#named();
    return this.#setUp((setup) => provideUv(setup, named?.executable));
  });

  constructor(settings: Settings, log: Logger) {
    this.#settings = settings;
    this.#log = log;
  }

  /** `project` is a folder of the user's own. `--python` wins over its `.venv`. */
  async forKernels(project: string | undefined): Promise<KernelPython> {
    const named = await this.#named();
    const own = named || !project ? undefined : await findProjectEnvironment(project, this.#settings);
    const interpreter = own?.base ?? named ?? (await this.interpreter());
    const hasKernel = (await installedIn(interpreter.sites)).has('ipykernel');
    return {
      source: own ? 'project' : named ? 'named' : 'default',
      executable: own?.executable ?? interpreter.executable,
      interpreter,
      kernelPackage: hasKernel
        ? undefined
        : await this.#setUp((setup) => provideKernelPackage(interpreter, setup)),
    };
  }

  close(): void {
    this.#closing.abort();
  }

  async #setUp<Result>(work: (setup: Setup) => Promise<Result>): Promise<Result> {
    const report = (message: string): void => {
      this.activity = message;
    };
    // Looking for an interpreter takes a moment at most, unless something is holding it up.
    using _slow = setTimeout(
      () => report(this.activity ?? 'Setting up Python, once only: waiting for it to start.'),
      SLOW_MS,
    );
    try {
      return await work({ log: this.#log, report, signal: this.#closing.signal });
    } finally {
      this.activity = undefined;
    }
  }
}
