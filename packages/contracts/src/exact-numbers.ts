/** A number other than a short integer, at a place where JSON has a value. It may also match inside a string. */
const UNUSUAL_NUMBER = /(?:^|[:,[])\s*(-?\d+[.eE][\d.eE+-]+|-?\d{16,}|-0)(?=\s*(?:[,\]}]|$))/g;

function survivesParsing(digits: string): boolean {
  return String(Number(digits)) === digits;
}

/** A number as it was written, which `JSON.stringify` writes back unchanged. Its digits are in `rawJSON`. */
export function isExactNumber(value: unknown): value is RawJSON {
  // Older browsers lack the function.
  return JSON.isRawJSON?.(value) ?? false;
}

/** Whether `JSON.parse` might change a number of this text, as it does `2.0` and `812345678901234567`. */
export function mayLoseDigits(json: string): boolean {
  return json.matchAll(UNUSUAL_NUMBER).some(([, digits = '']) => !survivesParsing(digits));
}

function keepDigits(_key: string, value: unknown, { source }: { source?: string } = {}): unknown {
  return typeof value === 'number' && source && !survivesParsing(source) ? JSON.rawJSON(source) : value;
}

/** `JSON.parse`, but a number that it would change becomes an exact number. */
export function parseJson(json: string): unknown {
  // A reviver makes parsing some thirty times slower, and few texts need it.
  return mayLoseDigits(json) ? JSON.parse(json, keepDigits) : JSON.parse(json);
}
