import { quote, type Settings, ToolError } from '@scratchwork/contracts';
import { timerDelay } from '@scratchwork/service-kit';
import type { JupyterServer } from '../jupyter/server.ts';
import type { Kernel } from './kernel.ts';
import { KernelPool } from './pool.ts';

const REMEMBERED_ENDINGS = 1000;

export interface ServerSource {
  isAttached: boolean;
  start(): Promise<JupyterServer>;
  /** For a server that someone else may stop. If it has gone, this call also ends our connection to it. */
  isRunning?(): Promise<boolean>;
}

/** A space's Jupyter Server, started when first needed, and the memory of why its kernels ended. */
export class Runtime {
  readonly #source: ServerSource;
  readonly #settings: Settings;
  readonly #endings = new Map<string, string>();
  #starting: Promise<KernelPool> | undefined;
  #current: KernelPool | undefined;
  #stopping: Promise<void> | undefined;
  #closedBecause: string | undefined;

  constructor(source: ServerSource, settings: Settings) {
    this.#source = source;
    this.#settings = settings;
  }

  /** Starts the server if need be. */
  async pool(): Promise<KernelPool> {
    if (this.#source.isRunning && this.#current) await this.#source.isRunning();
    return this.#startedPool();
  }

  /** The pool, if there can be any kernel in it. */
  async existingPool(): Promise<KernelPool | undefined> {
    if (this.#source.isRunning && !(await this.#source.isRunning())) return undefined;
    return this.#source.isAttached ? this.#startedPool() : this.#current;
  }

  async kernel(id: string): Promise<Kernel> {
    const kernel = await (await this.existingPool())?.find(id);
    if (kernel) return kernel;
    const reason = this.endingOf(id);
    throw new ToolError(
      'NOT_FOUND',
      reason ? `The kernel ${quote(id)} is gone: ${reason}.` : `There is no kernel ${quote(id)}.`,
      {
        hint: 'list_kernels shows those that run, and start_kernel starts another.',
      },
    );
  }

  endingOf(kernelId: string): string | undefined {
    return this.#endings.get(kernelId);
  }

  async close(reason: string): Promise<void> {
    this.#closedBecause = reason;
    await this.#current?.close(reason);
    await this.#stopping;
  }

  async #startedPool(): Promise<KernelPool> {
    this.#starting ??= this.#start();
    const pool = await this.#starting;
    pool.touch();
    return pool;
  }

  async #start(): Promise<KernelPool> {
    try {
      await this.#stopping;
      const server = await this.#source.start();
      if (this.#closedBecause) {
        await server.stop(this.#closedBecause);
        throw new ToolError('UNAVAILABLE', `No kernel can start: ${this.#closedBecause}.`, {
          hint: 'Try again in a moment.',
        });
      }
      return this.#adopt(server);
    } catch (error) {
      this.#starting = undefined;
      throw error;
    }
  }

  #adopt(server: JupyterServer): KernelPool {
    const pool = new KernelPool(server, this.#settings, this.#source.isAttached, (id, reason) => {
      this.#endings.set(id, reason);
      if (this.#endings.size > REMEMBERED_ENDINGS)
        this.#endings.delete(this.#endings.keys().next().value ?? '');
    });
    const { kernel_idle_timeout, jupyter_idle_timeout } = this.#settings;
    const sweeper = setInterval(
      () => pool.sweep(),
      timerDelay(Math.min(kernel_idle_timeout, jupyter_idle_timeout, 60_000) / 4),
    );
    void server.ended.then((reason) => {
      clearInterval(sweeper);
      this.#starting = undefined;
      this.#current = undefined;
      this.#stopping = server.stop(reason).catch(() => {});
    });
    this.#current = pool;
    return pool;
  }
}
