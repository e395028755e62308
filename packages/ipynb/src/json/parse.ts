import { MAX_DEPTH, quote } from '@scratchwork/contracts';
import { ExactNumber, type Fields, writtenOrder } from './value.ts';

/** The text that each object or array was parsed from. */
export type Spans = Map<object, string>;

/**
 * Source text is remembered down to this depth, which is a cell's single outputs. Edits replace anything deeper whole.
 */
const SPAN_DEPTH = 4;
/** So that no file can exhaust the memory of the process that reads it. An object or array counts as four. */
const MAX_VALUES = 12_000_000;
const SCALAR = /true|false|null|NaN|-?Infinity|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const WORDS = new Map<string, boolean | null>([
  ['true', true],
  ['false', false],
  ['null', null],
]);

class Parser {
  readonly #text: string;
  readonly #spans: Spans | undefined;
  #at = 0;
  #values = 0;

  constructor(text: string, spans: Spans | undefined) {
    this.#text = text;
    this.#spans = spans;
  }

  document(): unknown {
    const value = this.#value(0);
    if (this.#peek() !== undefined) this.#fail('unexpected text after the end');
    return value;
  }

  #fail(problem: string): never {
    const before = this.#text.slice(0, this.#at);
    const place = `line ${before.split('\n').length}, column ${this.#at - before.lastIndexOf('\n')}`;
    throw new SyntaxError(`${this.#at >= this.#text.length ? 'the text ends early' : problem} at ${place}`);
  }

  #peek(): string | undefined {
    let next = this.#text[this.#at];
    while (next === ' ' || next === '\n' || next === '\r' || next === '\t') next = this.#text[++this.#at];
    return next;
  }

  #take(mark: string): boolean {
    const found = this.#peek() === mark;
    if (found) this.#at++;
    return found;
  }

  #value(depth: number): unknown {
    const first = this.#peek();
    this.#values += first === '{' || first === '[' ? 4 : 1;
    if (this.#values > MAX_VALUES) this.#fail('too many values');
    if (first === '"') return this.#string();
    if (first !== '{' && first !== '[') return this.#scalar();
    if (depth > MAX_DEPTH) this.#fail(`nested more than ${MAX_DEPTH} deep`);
    const start = this.#at++;
    const value = first === '{' ? this.#object(depth + 1) : this.#array(depth + 1);
    if (depth <= SPAN_DEPTH) this.#spans?.set(value, this.#text.slice(start, this.#at));
    return value;
  }

  #scalar(): unknown {
    SCALAR.lastIndex = this.#at;
    const text =
      SCALAR.exec(this.#text)?.[0] ??
      this.#fail(`expected a value, but found ${quote(this.#text.slice(this.#at, this.#at + 12))}`);
    this.#at += text.length;
    if (WORDS.has(text)) return WORDS.get(text);
    return JSON.stringify(Number(text)) === text ? Number(text) : new ExactNumber(text);
  }

  #string(): string {
    let end = this.#at;
    let backslashes: number;
    do {
      end = this.#text.indexOf('"', end + 1);
      if (end < 0) this.#fail('a string never ends');
      for (backslashes = 0; this.#text[end - 1 - backslashes] === '\\'; ) backslashes++;
    } while (backslashes % 2 === 1);
    try {
      const value = JSON.parse(this.#text.slice(this.#at, end + 1)) as string;
      this.#at = end + 1;
      return value;
    } catch {
      return this.#fail('a bad escape or raw control character in the string');
    }
  }

  #array(depth: number): unknown[] {
    const items: unknown[] = [];
    if (this.#take(']')) return items;
    do items.push(this.#value(depth));
    while (this.#take(','));
    if (!this.#take(']')) this.#fail('expected "," or "]"');
    return items;
  }

  #object(depth: number): Fields {
    if (this.#take('}')) return {};
    const entries: [string, unknown][] = [];
    do {
      if (this.#peek() !== '"') this.#fail('expected a quoted key');
      const key = this.#string();
      if (!this.#take(':')) this.#fail('expected ":"');
      entries.push([key, this.#value(depth)]);
    } while (this.#take(','));
    if (!this.#take('}')) this.#fail('expected "," or "}"');
    const fields = Object.fromEntries(entries);
    if (entries.some(([key]) => /^\d/.test(key)))
      writtenOrder.set(fields, [...new Set(entries.map(([key]) => key))]);
    return fields;
  }
}

/** A caller's object, with each of the wire's exact numbers as an `ExactNumber`. */
export function fromWire(given: Fields): Fields {
  return parseExact(JSON.stringify(given)) as Fields;
}

/** Parses JSON as Python does, losing no number's spelling and no key's place. Throws `SyntaxError`. */
export function parseExact(text: string, spans?: Spans): unknown {
  return new Parser(text, spans).document();
}
