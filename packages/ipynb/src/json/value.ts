/** A number that a double would respell: `1.0`, `1e3`, a huge integer, or Python's `NaN`. */
export class ExactNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** JSON has no `NaN` or `Infinity`, and older browsers have no `rawJSON`. */
  toJSON(): unknown {
    return (/\d/.test(this.text) ? JSON.rawJSON?.(this.text) : undefined) ?? Number(this.text);
  }
}

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber)
  );
}

/** The value if it is an object, else an empty one. */
export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function without<Value extends Fields>(fields: Value, ...keys: string[]): Value {
  if (!keys.some((key) => Object.hasOwn(fields, key))) return fields;
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key))) as Value;
}

/** JavaScript lists integer keys first, so the parser notes the written order of objects that have any. */
export const writtenOrder = new WeakMap<object, string[]>();

export function entriesOf(fields: Fields): [string, unknown][] {
  const keys = writtenOrder.get(fields) ?? Object.keys(fields);
  return keys.map((key): [string, unknown] => [key, fields[key]]).filter(([, value]) => value !== undefined);
}

/**
 * Whether `b` equals `a`, ignoring key order and numbers that a client has merely rounded or respelt by reading them
 * into a double.
 */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  }
  if (isFields(a) && isFields(b)) {
    const entries = entriesOf(a);
    return entries.length === entriesOf(b).length && entries.every(([key, value]) => sameJson(value, b[key]));
  }
  if (a instanceof ExactNumber && b instanceof ExactNumber) return a.text === b.text;
  return a instanceof ExactNumber && Number(a.text) === b;
}
