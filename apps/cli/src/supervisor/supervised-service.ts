import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Endpoint, NotRunning } from '@scratchwork/service-kit';
import { ServiceProcess, type ServiceSpec } from './service-process.ts';

/** A run this long is healthy, and clears the back-off. */
const STEADY_MS = 10_000;
/** The back-off before restarting a service that died. Callers wait through it, so it stays short. */
const AFTER_DEATH = { firstMs: 25, mostMs: 1000 };
/** The back-off after a failed start. Callers are refused during it. */
const AFTER_FAILED_START = { firstMs: 250, mostMs: 15_000 };

function isRefusing(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(false);
    });
    socket.on('error', ({ code }: NodeJS.ErrnoException) =>
      resolve(code === 'ECONNREFUSED' || code === 'ENOENT'),
    );
  });
}

/** Starts a service on first use, and from then on keeps it running. */
export class SupervisedService {
  readonly #spec: ServiceSpec;
  readonly #graceMs: number;
  /** The run that listens or is about to, or else why the last start failed. */
  #state = Promise.withResolvers<ServiceProcess | NotRunning>();
  #latest: ServiceProcess | undefined;
  #isStopping = false;

  constructor(spec: ServiceSpec, graceMs: number) {
    this.#spec = spec;
    this.#graceMs = graceMs;
  }

  /** Resolves once the service listens, or to why it does not. */
  async locate(): Promise<{ endpoint: Endpoint } | NotRunning> {
    const { endpoint } = this.#spec;
    if (!this.#latest && !this.#isStopping) void this.#keepRunning();
    let state = await this.#state.promise;
    // A caller may notice a death before this process does, and a socket may be deleted under a live service.
    if (state instanceof ServiceProcess && (await isRefusing(endpoint.address))) {
      await state.stop(this.#graceMs);
      state = await this.#state.promise;
    }
    return state instanceof ServiceProcess ? { endpoint } : state;
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    const problem = `The ${this.#spec.name} service is shutting down.`;
    this.#state.resolve({ problem });
    this.#renewState().resolve({ problem });
    await this.#latest?.stop(this.#graceMs);
  }

  #renewState(): PromiseWithResolvers<ServiceProcess | NotRunning> {
    this.#state = Promise.withResolvers();
    return this.#state;
  }

  async #keepRunning(): Promise<void> {
    const { name, log } = this.#spec;
    for (let setbacks = 0; !this.#isStopping; setbacks++) {
      const startedAt = performance.now();
      const run = new ServiceProcess(this.#spec);
      this.#latest = run;
      const hasListened = await run.listening;
      if (hasListened) {
        log({ level: 'info', name, service_pid: run.pid, event: 'service.started' });
        this.#state.resolve(run);
      }
      const reason = await run.exited;
      if (this.#isStopping) return;
      if (hasListened) this.#renewState();
      else this.#state.resolve({ problem: `The ${name} service could not start. ${reason}`, fix: run.fix });

      if (hasListened && performance.now() - startedAt > STEADY_MS) setbacks = 0;
      const { firstMs, mostMs } = hasListened ? AFTER_DEATH : AFTER_FAILED_START;
      const pause = Math.min(firstMs * 2 ** setbacks, mostMs);
      log({ level: 'warn', name, service_pid: run.pid, reason, restart_ms: pause, event: 'service.exited' });
      await sleep(pause);
      if (!hasListened && !this.#isStopping) this.#renewState();
    }
  }
}
