import { quote } from '@scratchwork/contracts';
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import {
  type DataDocument,
  MAX_DATA_DEPTH,
  MAX_FINDINGS,
  Malformed,
  type Problem,
  type Report,
  reportOf,
} from '../report.ts';

const MESSAGES: Record<string, string> = {
  InvalidNumberFormat: 'Malformed number',
  PropertyNameExpected: 'Expected a key in double quotes',
  ValueExpected: 'Expected a value',
  ColonExpected: 'Expected ":"',
  CommaExpected: 'Expected ","',
  CloseBraceExpected: 'Expected "}"',
  CloseBracketExpected: 'Expected "]"',
  EndOfFileExpected: 'Unexpected text after the value',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfComment: 'The comment is never closed',
  UnexpectedEndOfString: 'The string is not closed on its line',
  UnexpectedEndOfNumber: 'Malformed number',
  InvalidUnicode: 'The string holds a malformed \\u escape',
  InvalidEscapeCharacter: 'The string holds an unknown escape',
  InvalidCharacter: 'The string holds a raw tab or another control character, which must be escaped',
};

function describe(kind: string, text: string, offset: number, length: number): Malformed {
  const token = text.slice(offset, offset + length);
  const before = text.slice(0, offset).trimEnd();
  if (/^[\]}]$/.test(token) && before.endsWith(',')) {
    return new Malformed('JSON allows no trailing comma', before.length - 1);
  }
  return new Malformed(MESSAGES[kind] ?? `Unexpected ${quote(token)}`, offset);
}

/** Returns the warnings, or throws the first error. Later errors are mostly caused by the first. */
function walk(text: string, isJsonc: boolean): Problem[] {
  const warnings: Problem[] = [];
  const open: (Set<string> | undefined)[] = [];
  const enter = (offset: number, keys?: Set<string>): void => {
    if (open.push(keys) > MAX_DATA_DEPTH) throw new Malformed(`Nested over ${MAX_DATA_DEPTH} deep`, offset);
  };
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: (offset) => enter(offset, new Set()),
    onArrayBegin: (offset) => enter(offset),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty(key, offset, _length, _line, _column, parent) {
      const keys = open.at(-1);
      if (keys?.has(key) && warnings.length < MAX_FINDINGS) {
        const message = `Duplicate key ${quote(key)}; the last value wins`;
        warnings.push({ code: 'DUPLICATE_KEY', message, offset, path: [...parent(), key] });
      }
      keys?.add(key);
    },
    onError(code, offset, length) {
      throw describe(printParseErrorCode(code), text, offset, length);
    },
  };
  visit(text, visitor, { disallowComments: !isJsonc, allowTrailingComma: isJsonc });
  return warnings;
}

function toDocument(text: string, isJsonc: boolean): DataDocument {
  let tree: Node | undefined = isJsonc ? parseTree(text) : undefined;
  return {
    value: tree ? getNodeValue(tree) : JSON.parse(text),
    offsetOf(path) {
      tree ??= parseTree(text);
      const node = tree && findNodeAtLocation(tree, path);
      return (node?.parent?.type === 'property' ? node.parent : node)?.offset;
    },
  };
}

function checkValue(text: string, isJsonc: boolean): Report {
  try {
    return { errors: [], warnings: walk(text, isJsonc), documents: () => [toDocument(text, isJsonc)] };
  } catch (error) {
    return reportOf(error);
  }
}

/** JSON Lines: each line that is not blank is a document. */
function checkLines(text: string): Report {
  const lines = [...text.matchAll(/[^\n]+/g)]
    .filter(([line]) => line.trim() !== '')
    .map(({ 0: line, index: start }) => ({ start, report: checkValue(line, false) }));
  const all = (kind: 'errors' | 'warnings'): Problem[] =>
    lines.flatMap(({ start, report }) =>
      (report[kind] ?? []).map((problem) => ({ ...problem, offset: start + (problem.offset ?? 0) })),
    );
  const documents = (): DataDocument[] =>
    lines.flatMap(({ start, report }) =>
      (report.documents?.() ?? []).map(({ value, offsetOf }) => ({
        value,
        offsetOf: (path) => start + (offsetOf(path) ?? 0),
      })),
    );
  const errors = all('errors').map((error) => {
    const endsEarly = (text[error.offset ?? 0] ?? '\n') === '\n';
    return endsEarly ? { ...error, message: `${error.message}; each line must hold a whole value` } : error;
  });
  return { errors, warnings: all('warnings'), documents };
}

export function check(text: string, language: string): Report {
  return language === 'jsonl' ? checkLines(text) : checkValue(text, language === 'jsonc');
}
