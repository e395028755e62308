import { type Fields, fieldsOf, type Output } from '@scratchwork/ipynb';
import type { Message } from '../jupyter/messages.ts';
import type { Stoppable } from '../kernels/stop.ts';

/** What a line of text costs in a notebook file, beside its characters. */
const LINE_BYTES = 10;

/**
 * Limits the output that one run may keep. Exceeding it stops the run, so that a run never reports "ok" with output
 * dropped.
 */
export class OutputBudget {
  readonly #limit: number;
  readonly #run: Stoppable;
  #used = 0;

  constructor(limit: number, run: Stoppable) {
    this.#limit = limit;
    this.#run = run;
  }

  /** Returns the share of these bytes that fits, from 0 to 1. */
  spend(bytes: number): number {
    const left = Math.max(0, this.#limit - this.#used);
    this.#used += bytes;
    if (bytes <= left) return 1;
    const message = `The run was stopped, since its output passed ${this.#limit} bytes. Write large results to a file.`;
    this.#run.stop({ status: 'error', name: 'OutputLimitExceeded', message });
    return left / bytes;
  }

  refund(bytes: number): void {
    this.#used -= bytes;
  }
}

export function countOf(value: unknown): number | null {
  return Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : null;
}

export function errorOutput({ ename, evalue, traceback }: Fields): Output {
  const text = (value: unknown): string => (typeof value === 'string' ? value : '');
  return {
    output_type: 'error',
    ename: text(ename),
    evalue: text(evalue),
    traceback: Array.isArray(traceback) ? traceback.map(text) : [],
  };
}

export function displayOf(content: Fields): { data: Fields; metadata: Fields } {
  return { data: fieldsOf(content.data), metadata: fieldsOf(content.metadata) };
}

export function displayIdOf({ content }: Message): string | undefined {
  const id = fieldsOf(content.transient).display_id;
  return typeof id === 'string' ? id : undefined;
}

/** The output that a message stands for, in a form that is valid nbformat whatever the kernel sent. */
function outputOf({ type, content }: Message): Output | undefined {
  if (type === 'stream') return { output_type: type, name: String(content.name), text: String(content.text) };
  if (type === 'error') return errorOutput(content);
  if (type === 'display_data') return { output_type: type, ...displayOf(content) };
  if (type !== 'execute_result') return undefined;
  return { output_type: type, ...displayOf(content), execution_count: countOf(content.execution_count) };
}

function countLines(text: string): number {
  let lines = 0;
  for (const end of ['\n', '\r'])
    for (let at = text.indexOf(end); at >= 0; at = text.indexOf(end, at + 1)) lines++;
  return lines;
}

/** The outputs of one cell, as a notebook front end would keep them. */
export class OutputArea {
  outputs: Output[] = [];
  /** The positions of the outputs that have each display id. */
  readonly displays = new Map<string, number[]>();
  readonly #budget: OutputBudget;
  #costs: number[] = [];
  #clearsAtNextOutput = false;

  constructor(budget: OutputBudget) {
    this.#budget = budget;
  }

  receive(message: Message): void {
    if (message.type === 'clear_output') {
      if (message.content.wait) this.#clearsAtNextOutput = true;
      else this.#clear();
      return;
    }
    const output = outputOf(message);
    if (!output) return;
    if (this.#clearsAtNextOutput) this.#clear();
    const text = typeof output.text === 'string' ? output.text : '';
    const cost = message.size + countLines(text) * LINE_BYTES;
    const share = this.#budget.spend(cost);
    if (share < 1 && (share === 0 || !text)) return;
    const id = displayIdOf(message);
    if (id !== undefined) this.displays.set(id, [...(this.displays.get(id) ?? []), this.outputs.length]);
    this.outputs.push(
      share < 1 ? { ...output, text: text.slice(0, text.length * share).toWellFormed() } : output,
    );
    this.#costs.push(cost);
  }

  /** Rewrites the outputs that have this message's display id, and tells whether there were any. */
  update(message: Message): boolean {
    const positions = this.displays.get(displayIdOf(message) ?? '') ?? [];
    for (const position of positions) {
      if (this.#budget.spend(message.size - (this.#costs[position] ?? 0)) < 1) break;
      this.#costs[position] = message.size;
      this.outputs[position] = { ...(this.outputs[position] as Output), ...displayOf(message.content) };
    }
    return positions.length > 0;
  }

  #clear(): void {
    this.#budget.refund(this.#costs.reduce((sum, cost) => sum + cost, 0));
    this.outputs = [];
    this.#costs = [];
    this.displays.clear();
    this.#clearsAtNextOutput = false;
  }
}
