import { type Fields, fieldsOf, type Output, textOf } from '@scratchwork/ipynb';
import type { Message } from '../jupyter/messages.ts';
import { OutputArea, type OutputBudget } from './area.ts';

interface Widget {
  state: Fields;
  buffers: Map<string, Fields>;
  /** The size of the largest message for each set of fields. Their sum bounds the size of the widget's state. */
  sizes: Map<string, number>;
  /** What an Output widget has captured. */
  captured?: OutputArea;
}

function mergeStreams(outputs: readonly Output[]): Output[] {
  const merged: Output[] = [];
  for (const output of outputs) {
    const last = merged.at(-1);
    if (last?.output_type === 'stream' && output.output_type === 'stream' && last.name === output.name) {
      merged[merged.length - 1] = { ...last, text: textOf(last.text) + textOf(output.text) };
    } else merged.push(output);
  }
  return merged;
}

function base64(buffer: Message['buffers'][number]): string {
  const bytes = ArrayBuffer.isView(buffer)
    ? Buffer.from(buffer.buffer, buffer.byteOffset, buffer.byteLength)
    : Buffer.from(buffer);
  return bytes.toString('base64');
}

/** Stands in for the front end of ipywidgets during a notebook run. */
export class Widgets {
  readonly #budget: OutputBudget;
  readonly #widgets = new Map<string, Widget>();
  /** The Output widgets whose `with` blocks are open, innermost last. */
  #capturing: { widget: Widget; requestId: unknown }[] = [];

  constructor(budget: OutputBudget) {
    this.#budget = budget;
  }

  /** Takes note of a message, and returns the area that it belongs in if that is a widget's. */
  receive(message: Message): OutputArea | undefined {
    const data = fieldsOf(message.content.data);
    if (message.type.startsWith('comm_') && 'state' in data) this.#update(message, data);
    return this.#capturing.findLast(({ requestId }) => requestId === message.parentId)?.widget.captured;
  }

  /** The value of `metadata.widgets`, if there were any. */
  toMetadata(): Fields | undefined {
    if (this.#widgets.size === 0) return undefined;
    const models = [...this.#widgets].filter(([, { state }]) => '_model_name' in state);
    const describe = ({ state, buffers, captured }: Widget): Fields => ({
      model_name: state._model_name,
      model_module: state._model_module ?? null,
      model_module_version: state._model_module_version ?? null,
      state: captured ? { ...state, outputs: mergeStreams(captured.outputs) } : state,
      ...(buffers.size > 0 && { buffers: [...buffers.values()] }),
    });
    const state = Object.fromEntries(models.map(([id, widget]) => [id, describe(widget)]));
    return { 'application/vnd.jupyter.widget-state+json': { state, version_major: 2, version_minor: 0 } };
  }

  #update({ content, buffers, size }: Message, data: Fields): void {
    const id = String(content.comm_id);
    const widget: Widget = this.#widgets.get(id) ?? { state: {}, buffers: new Map(), sizes: new Map() };
    const changes = fieldsOf(data.state);
    const paths: unknown[] = Array.isArray(data.buffer_paths) ? data.buffer_paths : [];
    const fields = JSON.stringify([Object.keys(changes), paths]);
    const growth = size - (widget.sizes.get(fields) ?? 0);
    if (growth > 0) {
      if (this.#budget.spend(growth) < 1) return;
      widget.sizes.set(fields, size);
    }
    widget.state = { ...widget.state, ...changes };
    this.#widgets.set(id, widget);
    buffers.slice(0, paths.length).forEach((buffer, index) => {
      widget.buffers.set(JSON.stringify(paths[index]), {
        data: base64(buffer),
        encoding: 'base64',
        path: paths[index],
      });
    });
    if (widget.state._model_name !== 'OutputModel' || !('msg_id' in changes)) return;
    this.#capturing = this.#capturing.filter((entry) => entry.widget !== widget);
    if (!changes.msg_id) return;
    widget.captured ??= new OutputArea(this.#budget);
    this.#capturing.push({ widget, requestId: changes.msg_id });
  }
}
