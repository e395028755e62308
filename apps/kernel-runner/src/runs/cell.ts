import { type Fields, fieldsOf, type Output, textOf } from '@scratchwork/ipynb';
import { timerDelay } from '@scratchwork/service-kit';
import type { Job } from '../jobs/job.ts';
import type { Message } from '../jupyter/messages.ts';
import type { Outcome } from '../kernels/execution.ts';
import type { Kernel } from '../kernels/kernel.ts';
import { type Stop, timedOut } from '../kernels/stop.ts';
import { countOf, errorOutput, OutputArea, type OutputBudget } from '../outputs/area.ts';
import type { Widgets } from '../outputs/widgets.ts';

/** Stops the job when the time is up, unless disposed of before. */
export function deadline(job: Job, what: string, seconds: number | undefined): Disposable {
  const timer =
    seconds === undefined
      ? undefined
      : setTimeout(() => job.stop(timedOut(what, seconds)), timerDelay(seconds * 1000));
  return { [Symbol.dispose]: () => clearTimeout(timer) };
}

export function stopError({ name, message }: Stop): Fields {
  return { ename: name, evalue: message };
}

export function stopOutput(stop: Stop): Output {
  return errorOutput({ ...stopError(stop), traceback: [`${stop.name}: ${stop.message}`] });
}

function timingKey({ type, content }: Message): string | undefined {
  const state = content.execution_state;
  if (type === 'status' && (state === 'busy' || state === 'idle')) return `iopub.status.${state}`;
  if (type === 'execute_input') return 'iopub.execute_input';
  return type === 'execute_reply' ? 'shell.execute_reply' : undefined;
}

/** Help such as `len?` comes inside the reply, for a front end to show as it would a display. */
function pagesIn(message: Message): Message[] {
  const { payload } = message.content;
  if (message.type !== 'execute_reply' || !Array.isArray(payload)) return [];
  const pages = payload.map(fieldsOf).filter(({ source }) => source === 'page');
  return pages.map(({ data }) => ({ ...message, type: 'display_data', content: { data } }));
}

/** One piece of code on its way through a kernel, and all that comes back. */
export class CellRun {
  readonly area: OutputArea;
  /** The kernel's own times, as `metadata.execution` keeps them. */
  readonly timings: Record<string, string> = {};
  count: number | null = null;
  outcome: Outcome | undefined;
  readonly #job: Job;

  constructor(job: Job, budget: OutputBudget) {
    this.#job = job;
    this.area = new OutputArea(budget);
  }

  /** What went wrong, if anything: our reason for stopping it, or else the kernel's error. */
  get error(): Fields | undefined {
    const { stop, reply } = this.outcome ?? {};
    if (stop) return stopError(stop);
    if (!reply || reply.status === 'ok') return undefined;
    const shown = this.area.outputs.findLast((output: Output) => output.output_type === 'error');
    return shown ?? errorOutput({ ename: 'Aborted', ...reply });
  }

  async run(
    kernel: Kernel,
    code: string,
    { inputs, widgets, showsPages }: { inputs?: readonly string[]; widgets?: Widgets; showsPages?: boolean },
  ): Promise<Outcome> {
    const onMessage = (message: Message): void => {
      const key = timingKey(message);
      if (key) this.timings[key] = message.date.replace('+00:00', 'Z');
      if (message.type === 'stream') this.#job.print(textOf(message.content.text));
      this.count = countOf(message.content.execution_count) ?? this.count;
      (widgets?.receive(message) ?? this.area).receive(message);
      if (showsPages) for (const page of pagesIn(message)) this.area.receive(page);
    };
    this.outcome = await kernel.execute({ code, run: this.#job, inputs, onMessage });
    return this.outcome;
  }
}
