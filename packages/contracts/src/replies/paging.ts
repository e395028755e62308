import type { JsonObject } from '../json.ts';

/** How a tool's output is split into pages when a client limits the size of replies. */
export interface Paging<Input = JsonObject, Output = JsonObject> {
  /** The number of places at which the output can be cut: its items, or the characters of its text. */
  size(output: Output): number;
  /** The output up to the `count`th of those places, and the arguments that get what follows. */
  first(output: Output, count: number, input: Input): { output: Output; next: JsonObject };
  /** Leaves out what earlier pages gave. The tool then takes an `offset`, which its service never sees. */
  skip?(output: Output, offset: number): Output;
}

/** The first `count` UTF-16 units. A surrogate pair at the cut is kept whole, so that a page is never empty. */
export function startOf(text: string, count: number): string {
  return text.slice(0, (text.codePointAt(count - 1) ?? 0) > 0xffff ? count + 1 : count);
}

function utf8Length(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** A text, a list, or an object used as a map. A field that this output lacks is undefined. */
type Sequence = string | unknown[] | JsonObject | undefined;

function lengthOf(sequence: Sequence): number {
  if (typeof sequence === 'string' || Array.isArray(sequence)) return sequence.length;
  return Object.keys(sequence ?? {}).length;
}

function sliceOf(sequence: Sequence, from: number, to: number): Sequence {
  if (typeof sequence === 'string') return startOf(sequence, to).slice(from);
  if (Array.isArray(sequence)) return sequence.slice(from, to);
  return sequence && Object.fromEntries(Object.entries(sequence).slice(from, to));
}

function valueAt(output: unknown, path: readonly string[]): Sequence {
  return path.reduce((value, key) => (value as JsonObject | undefined)?.[key], output) as Sequence;
}

function withValueAt(output: unknown, [key, ...deeper]: readonly string[], value: Sequence): unknown {
  if (key === undefined) return value;
  return { ...(output as JsonObject), [key]: withValueAt((output as JsonObject)[key], deeper, value) };
}

/** Pages through these fields, such as `scene.elements`, one after the other, for a service that gives them whole. */
export function byOffset(...fields: string[]): Paging {
  const paths = fields.map((field) => field.split('.'));
  const size = (output: unknown): number =>
    paths.reduce((sum, path) => sum + lengthOf(valueAt(output, path)), 0);
  const slice = (output: JsonObject, from: number, to: number): JsonObject => {
    let [sliced, passed] = [output as unknown, 0];
    for (const path of paths) {
      const sequence = valueAt(output, path);
      if (sequence === undefined) continue;
      sliced = withValueAt(
        sliced,
        path,
        sliceOf(sequence, Math.max(0, from - passed), Math.max(0, to - passed)),
      );
      passed += lengthOf(sequence);
    }
    return sliced as JsonObject;
  };
  return {
    size,
    skip: (output, offset) => slice(output, offset, size(output)),
    first: (whole, count, input) => {
      const output = slice(whole, 0, count);
      return { output, next: { offset: Number(input.offset ?? 0) + size(output) } };
    },
  };
}

/** Pages through a list whose service takes the place to start at, and gives the next one, under these names. */
export function byPlace(field: string, argument: string, nextField: string): Paging {
  const itemsOf = (output: JsonObject): unknown[] => output[field] as unknown[];
  return {
    size: (output) => itemsOf(output).length,
    first: (whole, count, input) => {
      const place = Number(input[argument] ?? 0) + count;
      return {
        output: { ...whole, [field]: itemsOf(whole).slice(0, count), [nextField]: place },
        next: { [argument]: place },
      };
    },
  };
}

/** Pages through a text whose service takes `offset` and gives `next_offset` in bytes. */
export function byBytes(field: string): Paging {
  const textOf = (output: JsonObject): string => (output[field] as string | undefined) ?? '';
  return {
    size: (output) => textOf(output).length,
    first: (whole, count, { offset = 0, encoding }) => {
      // Four digits of base64 stand for three bytes.
      const text = startOf(textOf(whole), encoding === 'base64' ? Math.ceil(count / 4) * 4 : count);
      const next_offset = Number(offset) + (encoding === 'base64' ? (text.length / 4) * 3 : utf8Length(text));
      return { output: { ...whole, [field]: text, next_offset }, next: { offset: next_offset } };
    },
  };
}
