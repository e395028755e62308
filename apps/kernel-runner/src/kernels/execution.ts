import { quote } from '@scratchwork/contracts';
import type { Fields } from '@scratchwork/ipynb';
import type { Message } from '../jupyter/messages.ts';
import type { Channel } from './channel.ts';
import { type Stop, type Stoppable, stopOf } from './stop.ts';

export interface Request {
  code: string;
  run: Stoppable;
  silent?: boolean;
  /** Answers to `input()`. Without them, stdin is off. */
  inputs?: readonly string[];
  onMessage?: (message: Message) => void;
}

export interface Outcome {
  /** The content of the kernel's reply, if there was one. */
  reply?: Fields;
  stop?: Stop;
  warnings: string[];
}

export interface KernelControls {
  interrupt(): void;
  /** Restarts a kernel that ignores an interrupt, and says what was done. */
  force(): string;
}

const INTERRUPT_GRACE_MS = 5000;
/** A kernel ignores an interrupt that comes before the code has begun. */
const SETTLE_MS = 50;
const STRAGGLER_MS = 2000;
const GAP =
  'Some messages from the kernel were lost on the way, so output may be missing. The code was not run again.';
const LOST: Stop = {
  status: 'error',
  name: 'ConnectionLost',
  message: "The kernel's answer was lost. It is idle now, and the code may or may not have run.",
};

/** One `execute_request`, from sending it until both its reply and its idle status are in. */
export class Execution {
  readonly #request: Request;
  readonly #channel: Channel;
  readonly #controls: KernelControls;
  readonly #id: string;
  readonly #inputs: string[];
  readonly #warnings = new Set<string>();
  readonly #timers: NodeJS.Timeout[] = [];
  readonly #outcome = Promise.withResolvers<Outcome>();
  #reply: Fields | undefined;
  #beganAt: number | undefined;
  #isIdle = false;
  #isOver = false;

  constructor(request: Request, channel: Channel, controls: KernelControls) {
    this.#request = request;
    this.#channel = channel;
    this.#controls = controls;
    this.#inputs = [...(request.inputs ?? [])];
    this.#id = channel.execute(request.code, request.silent ?? false, request.inputs !== undefined);
    request.run.signal.addEventListener('abort', this.#onStop);
  }

  get outcome(): Promise<Outcome> {
    return this.#outcome.promise;
  }

  receive(message: Message): void {
    if (message.parentId !== this.#id || this.#isOver) return;
    const { type, content } = message;
    if (type === 'status' && content.execution_state === 'busy') {
      this.#beganAt = performance.now();
      if (this.#request.run.signal.aborted) this.#interrupt();
    }
    if (type === 'input_request') this.#answer(message);
    this.#request.onMessage?.(message);
    if (type === 'execute_reply') this.#reply = content;
    else if (type === 'status' && content.execution_state === 'idle') this.#isIdle = true;
    else return;
    if (this.#reply && this.#isIdle) this.finish();
    else this.#after(STRAGGLER_MS, () => this.#finishOnceIdle());
  }

  noteGap(): void {
    if (this.#warnings.has(GAP)) return;
    this.#warnings.add(GAP);
    this.#beganAt ??= performance.now();
    this.#finishOnceIdle();
  }

  /** Ends the wait. Whatever stopped the run first stays its reason. */
  finish(fallback?: Stop): void {
    if (this.#isOver) return;
    this.#isOver = true;
    for (const timer of this.#timers) clearTimeout(timer);
    const { run } = this.#request;
    run.signal.removeEventListener('abort', this.#onStop);
    this.#outcome.resolve({
      reply: this.#reply,
      stop: stopOf(run) ?? fallback,
      warnings: [...this.#warnings],
    });
  }

  readonly #onStop = (): void => {
    if (this.#beganAt !== undefined) this.#interrupt();
    this.#after(INTERRUPT_GRACE_MS, () => {
      if (this.#reply || this.#isIdle) return this.finish();
      // The restart ends this execution, but only after the warning has been added.
      this.#warnings.add(this.#controls.force());
    });
  };

  #interrupt(): void {
    this.#after(Math.max(0, (this.#beganAt ?? 0) + SETTLE_MS - performance.now()), () => {
      if (!this.#reply && !this.#isIdle) this.#controls.interrupt();
    });
  }

  #answer(prompt: Message): void {
    const value = this.#inputs.shift();
    const message = `The code asked ${quote(String(prompt.content.prompt))}, and inputs had no answer left.`;
    if (value === undefined) this.#request.run.stop({ status: 'error', name: 'InputExhausted', message });
    else this.#channel.answer(prompt, value);
  }

  /** A kernel works in order: once it has answered a later request, no more will come for this one. */
  #finishOnceIdle(): void {
    void this.#channel.sync().then((isIdle) => {
      if (isIdle) this.#after(STRAGGLER_MS / 4, () => this.#finishWithout());
    });
  }

  #finishWithout(): void {
    if (this.#reply) this.#warnings.add(GAP);
    this.finish(this.#reply ? undefined : LOST);
  }

  #after(milliseconds: number, action: () => void): void {
    if (!this.#isOver) this.#timers.push(setTimeout(action, milliseconds));
  }
}
