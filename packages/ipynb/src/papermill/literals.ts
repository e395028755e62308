import { ExactNumber } from '../json/value.ts';

const SHORT_ESCAPES: Record<string, string> = { '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Python's `unicode_escape` codec. */
export function asciiEscape(text: string): string {
  return text.replace(/[^ -~]|\\/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    const [mark, width] = code < 0x100 ? ['x', 2] : code < 0x10000 ? ['u', 4] : ['U', 8];
    return SHORT_ESCAPES[character] ?? `\\${mark}${code.toString(16).padStart(width, '0')}`;
  });
}

export function shellQuote(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'"'"'`)}'`;
}

/** As Python reads JSON: a number written without point or exponent is an integer, of any size. */
export function pythonNumber(value: number | ExactNumber): bigint | number {
  const text = value instanceof ExactNumber ? value.text : String(value);
  return /^-?\d+$/.test(text) ? BigInt(text) : Number(text);
}

/** Python's `repr` of a float. */
export function floatText(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'nan' : value < 0 ? '-inf' : 'inf';
  if (Object.is(value, -0)) return '-0.0';
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e16))
    return value.toExponential().replace(/(?<=e[+-])\d$/, '0$&');
  return Number.isInteger(value) ? `${value}.0` : String(value);
}
