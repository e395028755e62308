import { setTimeout as sleep } from 'node:timers/promises';
import { KernelAPI } from '@jupyterlab/services';
import { quote, ToolError } from '@scratchwork/contracts';
import type { Fields } from '@scratchwork/ipynb';
import { Mutex, untilAborted } from '@scratchwork/service-kit';
import type { JupyterClient } from '../jupyter/client.ts';
import type { Message } from '../jupyter/messages.ts';
import { Channel } from './channel.ts';
import { Execution, type Outcome, type Request } from './execution.ts';
import { cancelled, died, type Stop, type Stoppable, stopOf } from './stop.ts';

/** `user`: asked for by a caller. `run`: serves one notebook run. `shared`: an attached server's own. */
export type Role = 'user' | 'run' | 'spare' | 'shared';

const START_MS = 60_000;
const ATTEMPT_MS = 5000;
const OUTAGE_MS = 30_000;
const MAX_QUEUED = 100;

/** A kernel that we are connected to, and the queue of the runs that want it. */
export class Kernel {
  readonly id: string;
  readonly name: string;
  role: Role;
  restarts = 0;
  lastActivity = Date.now();
  /** These hear of everything that may change an earlier display, whichever run or thread sent it. */
  readonly displayListeners = new Set<(message: Message) => void>();
  readonly #client: JupyterClient;
  readonly #queue = new Mutex();
  readonly #runs = new Set<Stoppable>();
  readonly #info = Promise.withResolvers<Fields>();
  readonly #ended = Promise.withResolvers<string>();
  #isEnded = false;
  #channel: Channel | undefined;
  #ready: Promise<Channel | undefined>;
  #phase: 'starting' | 'restarting' | 'up' = 'starting';
  #isBusy = false;
  #execution: Execution | undefined;
  /** A warning that the kernel lost its state, which no caller has been given yet. */
  #untold: string | undefined;

  constructor({ id, name }: { id: string; name: string }, role: Role, client: JupyterClient) {
    this.id = id;
    this.name = name;
    this.role = role;
    this.#client = client;
    this.#ready = this.#connect();
  }

  /** Resolves to the reason, once the kernel is gone or we have let go of it. */
  get ended(): Promise<string> {
    return this.#ended.promise;
  }

  get state(): string {
    if (this.#phase !== 'up') return this.#phase;
    return this.#execution || this.#isBusy ? 'busy' : 'idle';
  }

  get queued(): number {
    return Math.max(0, this.#runs.size - 1);
  }

  get isInUse(): boolean {
    return this.#runs.size > 0 || this.#isBusy;
  }

  async info(): Promise<Fields> {
    return Promise.race([this.#info.promise, this.ready().then(() => this.#info.promise)]);
  }

  async ready(): Promise<void> {
    if (await this.#ready) return;
    throw new ToolError(
      'KERNEL_START_FAILED',
      `The kernel ${quote(this.name)} did not start: ${await this.ended}.`,
      {
        hint: 'Try again. If it keeps failing, check its installation, and the memory and process quotas.',
      },
    );
  }

  checkRoom(): void {
    if (this.queued < MAX_QUEUED) return;
    throw new ToolError('CAPACITY_LIMIT_REACHED', `${MAX_QUEUED} runs are already waiting for this kernel.`, {
      hint: 'Wait for them, or cancel some with manage_async_job.',
    });
  }

  /** Gives a run the kernel to itself, in its turn. Resolves to undefined if it is stopped before that. */
  async exclusive<Result>(run: Stoppable, task: () => Promise<Result>): Promise<Result | undefined> {
    const turn = Promise.withResolvers<void>();
    const done = Promise.withResolvers<void>();
    this.#runs.add(run);
    void this.#queue.run(async () => {
      const channel = await this.#ready;
      // Wait until a person's running cell has ended. Queued behind it, our request could not be withdrawn or
      // interrupted on its own.
      if (this.#isBusy && !run.signal.aborted) await Promise.race([channel?.sync(), done.promise]);
      if (this.#isEnded) run.stop(died(`The kernel is gone: ${await this.ended}.`));
      turn.resolve();
      await done.promise;
    });
    try {
      await untilAborted(turn.promise, run.signal).catch(() => {});
      return run.signal.aborted ? undefined : await task();
    } finally {
      this.#runs.delete(run);
      this.lastActivity = Date.now();
      done.resolve();
    }
  }

  /** Runs code. Call it only within `exclusive`. */
  async execute(request: Request): Promise<Outcome> {
    const stop = stopOf(request.run);
    if (stop || !this.#channel) return { stop, warnings: [] };
    const earlier = this.#untold ? [this.#untold] : [];
    this.#untold = undefined;
    this.#execution = new Execution(request, this.#channel, {
      interrupt: () => void this.interrupt().catch(() => {}),
      force: () => {
        queueMicrotask(() => this.#force());
        return `The kernel was still busy 5 s after the interrupt, so it was ${this.role === 'run' ? 'stopped' : 'restarted'}. Its variables are lost.`;
      },
    });
    const outcome = await this.#execution.outcome;
    this.#execution = undefined;
    return { ...outcome, warnings: [...earlier, ...outcome.warnings] };
  }

  async interrupt(): Promise<void> {
    await this.#client.call((settings) => KernelAPI.interruptKernel(this.id, settings));
  }

  async restart(reason: Stop = cancelled('The kernel was restarted.')): Promise<void> {
    this.#untold = undefined;
    this.#renew(reason, () => this.#client.call((settings) => KernelAPI.restartKernel(this.id, settings)));
    await this.ready();
  }

  /** Ends its runs and lets go of the kernel, without touching its process. */
  release(reason: string, stop: Stop = died(`The kernel is gone: ${reason}.`)): void {
    if (this.#isEnded) return;
    this.#isEnded = true;
    this.#ended.resolve(reason);
    this.#abandon(stop);
  }

  async shutdown(reason: string): Promise<void> {
    this.release(reason, cancelled(`The kernel is gone: ${reason}.`));
    const request = (): Promise<void> =>
      this.#client.call((settings) => KernelAPI.shutdownKernel(this.id, settings));
    // Retry once, since the server refuses while it is restarting a kernel that died.
    await request().catch(() => sleep(1000).then(request));
  }

  #force(): void {
    if (this.role === 'run') this.#execution?.finish();
    else this.restart(died('The kernel was restarted, since an earlier run would not stop.')).catch(() => {});
  }

  #abandon(stop: Stop): void {
    for (const run of this.#runs) run.stop(stop);
    this.#execution?.finish();
    this.#channel?.close();
    this.#channel = undefined;
    this.#isBusy = false;
  }

  #renew(stop: Stop, prepare?: () => Promise<void>): void {
    this.restarts++;
    this.#phase = 'restarting';
    this.#abandon(stop);
    this.#ready = this.#connect(prepare);
  }

  #receive(message: Message): void {
    const { type, content, channel } = message;
    if (type === 'kernel_info_reply') this.#info.resolve(content);
    if ('transient' in content) for (const listener of this.displayListeners) listener(message);
    const state = type === 'status' ? content.execution_state : undefined;
    const isShutdown = type === 'shutdown_reply' && channel === 'iopub';
    if (state === 'dead') this.release('it kept dying');
    else if (this.#phase !== 'up') return;
    else if (isShutdown && !content.restart) this.release('it was shut down from outside');
    else if (isShutdown || state === 'restarting') this.#revive(isShutdown);
    else if (
      state &&
      'msg_type' in message.raw.parent_header &&
      message.raw.parent_header.msg_type === 'execute_request'
    ) {
      this.#isBusy = state === 'busy';
      this.lastActivity = Date.now();
    }
    this.#execution?.receive(message);
  }

  #revive(wasAsked: boolean): void {
    const stop = died(
      wasAsked
        ? 'The kernel was restarted from outside.'
        : 'The kernel died, perhaps for want of memory, and was restarted.',
    );
    if (this.#runs.size === 0) this.#untold = stop.message;
    this.#renew(stop);
  }

  #open(): Channel {
    const channel = new Channel({ id: this.id, name: this.name }, this.#client, {
      onMessage: (message) => this.#receive(message),
      onGap: () => {
        this.#execution?.noteGap();
        void this.#watchOutage(channel);
      },
      onClosed: () => this.release('the connection to it was lost'),
    });
    this.#channel = channel;
    return channel;
  }

  /**
   * Ends the reconnecting if the kernel is gone. The library would retry for minutes if the kernel is gone, and for
   * ever if the server is.
   */
  async #watchOutage(channel: Channel): Promise<void> {
    for (const deadline = Date.now() + OUTAGE_MS; channel.isReconnecting; await sleep(1000)) {
      const exists = await this.#exists().catch(() => Date.now() < deadline);
      if (!exists && channel.isReconnecting) this.release('its Jupyter Server has lost it, or is down');
    }
  }

  async #exists(): Promise<boolean> {
    return (await this.#client.call((settings) => KernelAPI.getKernelModel(this.id, settings))) !== undefined;
  }

  /** Resolves to the channel once the kernel answers on it, or to undefined if it never will. */
  async #connect(prepare?: () => Promise<void>): Promise<Channel | undefined> {
    const generation = this.restarts;
    const isCurrent = (): boolean => generation === this.restarts && !this.#isEnded;
    // A person's kernel may be busy for hours. Any other that stays silent may have moved to new ports.
    const isPatient = this.role === 'shared' && generation === 0;
    const deadline = Date.now() + START_MS;
    try {
      await prepare?.();
      while (isCurrent()) {
        const channel = this.#open();
        if (isPatient) channel.introduce();
        const limit = isPatient ? undefined : setTimeout(() => channel.close(), ATTEMPT_MS);
        const isUp = await channel.sync();
        clearTimeout(limit);
        if (!isCurrent()) break;
        if (isUp) {
          this.#phase = 'up';
          return channel;
        }
        if (!(await this.#exists())) this.release('it died as it started');
        else if (Date.now() > deadline) await this.shutdown(`it gave no answer in ${START_MS / 1000} s`);
      }
    } catch {
      if (isCurrent()) this.release('its Jupyter Server failed');
    }
    return this.#isEnded ? undefined : this.#ready;
  }
}
