import { readFileSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { type JsonObject, ToolError } from '@scratchwork/contracts';
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';

// Files that people edit by hand, so comments and trailing commas are allowed. They may hold tokens, so no
// message quotes them.

const CAUSES: Record<string, string> = {
  InvalidSymbol: 'expected a number, true, false, null, or a key or text in straight double quotes',
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected ":"',
  CommaExpected: 'expected ","',
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  EndOfFileExpected: 'text follows the last "}"',
  UnexpectedEndOfComment: 'a comment is never closed',
  UnexpectedEndOfString: 'a string is not closed on its line',
  InvalidEscapeCharacter: 'a backslash must be written twice',
  InvalidUnicode: 'a backslash must be written twice',
  InvalidCharacter: 'a string holds a tab or another control character',
};

/** Likely causes of a syntax error, by the character at which parsing failed. */
const PASTED_CAUSES: [RegExp, string][] = [
  [/`/, 'a Markdown code fence does not belong in the file'],
  [/#/, 'comments start with //'],
  [/[\s\p{Cf}]/u, 'this is a no-break space or another invisible character'],
];

export interface JsonSource {
  text: string;
  /** The syntax tree, whose root is always an object. */
  tree: Node;
}

/** Finds a repeated key. It is an error, since one of the two values would otherwise be dropped silently. */
function findRepeatedKey({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of children) {
    const key: unknown = child.children?.[0]?.value;
    if (type === 'object' && seen.has(key)) return child;
    seen.add(key);
    const inner = findRepeatedKey(child);
    if (inner) return inner;
  }
  return undefined;
}

/** A JSON file that holds an object, as written, or undefined if there is no such file. */
export function readJsonSource(path: string, what: string): JsonSource | undefined {
  const refusal = (problem: string): ToolError =>
    new ToolError('CONFIG_ERROR', `The ${what} ${path} ${problem}.`);
  let text: string;
  try {
    const bytes = readFileSync(path);
    // Windows editors and PowerShell write byte-order marks and UTF-16; the decoder drops the mark.
    text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return undefined;
    throw refusal(
      error instanceof TypeError ? 'is not UTF-8 text; save it as UTF-8' : `cannot be read (${code})`,
    );
  }
  const placeOf = ({ offset }: { offset: number }): string => {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  };
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [fault] = errors;
  if (fault) {
    const pasted = PASTED_CAUSES.find(([sign]) => sign.test(text.charAt(fault.offset)))?.[1];
    const cause = pasted ?? CAUSES[printParseErrorCode(fault.error)] ?? 'a number is malformed';
    throw refusal(`is not valid JSON at ${placeOf(fault)}: ${cause}`);
  }
  if (tree?.type !== 'object') throw refusal('must hold a JSON object');
  const repeated = findRepeatedKey(tree);
  if (repeated) throw refusal(`repeats a key at ${placeOf(repeated)}; keep one of the two`);
  return { text, tree };
}

/** The object that a JSON file holds, or undefined if there is no such file. */
export function readJsonFile(path: string, what: string): JsonObject | undefined {
  const source = readJsonSource(path, what);
  return source && { ...(getNodeValue(source.tree) as JsonObject) };
}
