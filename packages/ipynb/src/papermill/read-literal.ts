const WORDS = new Map([
  ...['True', 'TRUE', 'true'].map((word) => [word, 'true'] as const),
  ...['False', 'FALSE', 'false'].map((word) => [word, 'false'] as const),
  ...['None', 'NULL', 'null', 'nothing'].map((word) => [word, 'null'] as const),
]);
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\\': '\\', '"': '"', "'": "'" };
const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)/gs;
const TOKEN = /r?"(?:[^"\\]|\\.)*"|r?'(?:[^'\\]|\\.)*'|[\w.+-]+|,(?=\s*[\]}])/gs;
const NUMBER = /^(?:\+|(-))?(?=\.?\d)(\d*)(\.\d*)?(e[+-]?\d+)?$/i;

function unquoted(token: string): string {
  if (token.startsWith('r')) return token.slice(2, -1);
  return token
    .slice(1, -1)
    .replace(ESCAPE, (whole, code: string) =>
      code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? whole),
    );
}

function jsonToken(token: string): string {
  // JSON allows no comma after the last item.
  if (token === ',') return '';
  if (/["']$/.test(token)) return JSON.stringify(unquoted(token));
  const number = NUMBER.exec(token.replaceAll(/(?<=\d)_(?=\d)/g, ''));
  if (!number) return WORDS.get(token) ?? token;
  const [, sign = '', whole, fraction = '', exponent = ''] = number;
  return sign + (whole || '0') + (fraction === '.' ? '.0' : fraction) + exponent;
}

/** The JSON text of a literal as Python or JSON spells it, with each number's digits. Any other code has none. */
export function readLiteral(code: string): string | undefined {
  const json = code.trim().replace(TOKEN, jsonToken);
  try {
    JSON.parse(json);
    return json;
  } catch {
    return undefined;
  }
}
