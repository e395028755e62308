import { KernelAPI } from '@jupyterlab/services';
import { type KernelState, quote, type Settings, ToolError } from '@scratchwork/contracts';
import type { JupyterClient } from '../jupyter/client.ts';
import type { JupyterServer } from '../jupyter/server.ts';
import { Kernel, type Role } from './kernel.ts';
import {
  fetchSpecs,
  findSpec,
  onlyKernelOf,
  PYTHON_KERNEL,
  type Spec,
  unknownKernel,
  type WantedKernel,
} from './specs.ts';
import type { Stoppable } from './stop.ts';

async function moveTo(spare: Kernel, folder: string, run: Stoppable): Promise<boolean> {
  // Packages may have been installed since the spare looked at its import path.
  const code = `__import__("os").chdir(${JSON.stringify(folder)}); __import__("importlib").invalidate_caches()`;
  const moved = await spare.exclusive(run, () => spare.execute({ code, run, silent: true }));
  return moved?.reply?.status === 'ok';
}

/** The kernels on one running server. */
export class KernelPool {
  readonly server: JupyterServer;
  readonly #settings: Settings;
  readonly #isAttached: boolean;
  readonly #onEnded: (id: string, reason: string) => void;
  readonly #kernels = new Map<string, Kernel>();
  #specs: Spec[] = [];
  #spare: Promise<Kernel | undefined> | undefined;
  #starting = 0;
  #lastUsed = Date.now();
  #endReason: string | undefined;

  constructor(
    server: JupyterServer,
    settings: Settings,
    isAttached: boolean,
    onEnded: (id: string, reason: string) => void,
  ) {
    this.server = server;
    this.#settings = settings;
    this.#isAttached = isAttached;
    this.#onEnded = onEnded;
    void server.ended.then((reason) => {
      this.#endReason = reason;
      for (const kernel of this.#kernels.values()) kernel.release(reason);
    });
  }

  get client(): JupyterClient {
    return this.server.client;
  }

  touch(): void {
    this.#lastUsed = Date.now();
  }

  async specs(): Promise<Spec[]> {
    this.#specs = await fetchSpecs(this.client);
    return this.#specs;
  }

  /** Checked here, since the server answers an unknown name with a bare "Unhandled error". */
  async spec(name: string): Promise<Spec> {
    const spec = findSpec(this.#specs, name) ?? findSpec(await this.specs(), name);
    if (spec) return spec;
    throw unknownKernel(this.#specs, name);
  }

  /** The kernel to run a notebook on, with a warning if that is not the one that it names. */
  async choose({ name, language }: WantedKernel): Promise<{ spec: Spec; warning?: string }> {
    const find = (specs: Spec[]): Spec | undefined => findSpec(specs, name ?? language ?? '');
    const named = find(this.#specs) ?? find(await this.specs());
    if (named) return { spec: named };
    const spec = onlyKernelOf(this.#specs, language);
    if (!spec) throw unknownKernel(this.#specs, name ?? language ?? '');
    const reason =
      name === undefined
        ? 'The notebook names no kernel'
        : `The notebook's kernel ${quote(name)} is not installed`;
    return {
      spec,
      warning: `${reason}, so it runs on ${quote(spec.name)}, the only one for ${spec.language}.`,
    };
  }

  async find(id: string): Promise<Kernel | undefined> {
    if (!this.#kernels.has(id) && this.#isAttached) {
      const model = (await this.#models()).find((one) => one.id === id);
      if (model && !this.#kernels.has(id)) this.#track(model, 'shared');
    }
    const kernel = this.#kernels.get(id);
    return kernel?.role === 'spare' ? undefined : kernel;
  }

  async states(): Promise<KernelState[]> {
    return (await this.#models()).flatMap((model) => {
      const kernel = this.#kernels.get(model.id);
      if (kernel ? kernel.role === 'spare' : !this.#isAttached) return [];
      const isOurs = kernel && kernel.role !== 'shared';
      return {
        kernel_id: model.id,
        kernel_name: model.name,
        execution_state: isOurs ? kernel.state : String(model.execution_state),
        last_activity: isOurs ? new Date(kernel.lastActivity).toISOString() : String(model.last_activity),
        connections: Math.trunc(Number(model.connections)) || 0,
        queued: kernel?.queued ?? 0,
        restarts: kernel?.restarts ?? 0,
      };
    });
  }

  /** Starts a kernel for a caller, and resolves once it answers. */
  async start(name: string, folder: string): Promise<Kernel> {
    const spec = await this.spec(name);
    const limit = this.#settings.max_kernels;
    if (this.#withRole('user').length + this.#starting >= limit) {
      throw new ToolError('CAPACITY_LIMIT_REACHED', `One space may have ${limit} kernels running.`, {
        hint: 'Use one that list_kernels shows, or stop one with stop_kernel.',
        details: { limit },
      });
    }
    this.#starting++;
    const kernel = await this.#create(spec.name, folder, 'user').finally(() => this.#starting--);
    await kernel.ready();
    this.#keepSpare();
    return kernel;
  }

  /** A kernel in which nothing has run, for one notebook run. Hand it to `retire` afterwards. */
  async takeFresh(name: string, folder: string, run: Stoppable): Promise<Kernel> {
    const offered = name === PYTHON_KERNEL ? this.#spare : undefined;
    if (offered) this.#spare = undefined;
    const spare = await offered;
    if (spare && this.#kernels.has(spare.id)) {
      spare.role = 'run';
      if ((await moveTo(spare, folder, run)) || run.signal.aborted) return spare;
      spare.shutdown('it could not be used').catch(() => {});
    }
    const kernel = await this.#create(name, folder, 'run');
    await kernel.ready();
    return kernel;
  }

  retire(kernel: Kernel): void {
    // Wait until the reply has been sent, since stopping a kernel and starting a spare both use the processor.
    setTimeout(() => {
      kernel.shutdown('its notebook run ended').catch(() => {});
      this.#keepSpare();
    }, 20);
  }

  /** Stops idle kernels, and the server once it has long been empty. */
  sweep(): void {
    const { kernel_idle_timeout: kernelLimit, jupyter_idle_timeout: serverLimit } = this.#settings;
    for (const kernel of this.#withRole('user', 'shared')) {
      if (kernel.isInUse || kernel.state !== 'idle' || Date.now() - kernel.lastActivity < kernelLimit)
        continue;
      const reason = `it lay idle for ${kernelLimit / 1000} s`;
      if (kernel.role === 'shared') kernel.release(reason);
      else kernel.shutdown(reason).catch(() => {});
    }
    if (this.#withRole('user', 'run', 'shared').length + this.#starting > 0) this.touch();
    else if (Date.now() - this.#lastUsed > serverLimit) void this.server.stop('its server lay idle');
  }

  async close(reason: string): Promise<void> {
    const ours = this.#isAttached ? this.#withRole('user', 'run') : [];
    await Promise.allSettled(ours.map((kernel) => kernel.shutdown(reason)));
    await this.server.stop(reason);
  }

  #withRole(...roles: Role[]): Kernel[] {
    return [...this.#kernels.values()].filter(({ role }) => roles.includes(role));
  }

  #models(): ReturnType<typeof KernelAPI.listRunning> {
    return this.client.call((settings) => KernelAPI.listRunning(settings));
  }

  async #create(name: string, path: string, role: Role): Promise<Kernel> {
    // The library's type lacks `path`, which the server takes as the working directory.
    const options = { name, path: path === '.' ? '' : path };
    const model = await this.client.call((settings) =>
      KernelAPI.startNew(options, settings).catch((error: { response?: Response }) => {
        if (error.response?.status !== 500) throw error;
        throw new ToolError('KERNEL_START_FAILED', `The kernel ${quote(name)} could not be launched.`, {
          hint: 'Check that its program is installed where kernels run.',
        });
      }),
    );
    return this.#track(model, role);
  }

  #track(model: { id: string; name: string }, role: Role): Kernel {
    const kernel = new Kernel(model, role, this.client);
    this.#kernels.set(kernel.id, kernel);
    void kernel.ended.then((reason) => {
      this.#kernels.delete(kernel.id);
      this.#onEnded(kernel.id, reason);
    });
    if (this.#endReason) kernel.release(this.#endReason);
    return kernel;
  }

  #keepSpare(): void {
    if (this.#isAttached || this.#endReason || !findSpec(this.#specs, PYTHON_KERNEL)) return;
    const start = async (): Promise<Kernel> => {
      const kernel = await this.#create(PYTHON_KERNEL, '.', 'spare');
      await kernel.ready();
      // Warm the spare up. A kernel's first execution is by far its slowest, and nobody is waiting yet.
      const warming = new AbortController();
      await moveTo(kernel, '.', { signal: warming.signal, stop: (reason) => warming.abort(reason) });
      return kernel;
    };
    this.#spare ??= start().catch(() => undefined);
  }
}
