import { quote } from '@scratchwork/contracts';
import { findNodeAtLocation, type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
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
  UnexpectedEndOfComment: 'JSON has no comments',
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

/** Returns the warnings, or throws the first error; those after it are mostly its echoes. */
function walk(text: string): Problem[] {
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
  visit(text, visitor, { disallowComments: true });
  return warnings;
}

function toDocument(text: string): DataDocument {
  let tree: Node | undefined;
  return {
    value: JSON.parse(text),
    offsetOf(path) {
      tree ??= parseTree(text);
      const node = tree && findNodeAtLocation(tree, path);
      return (node?.parent?.type === 'property' ? node.parent : node)?.offset;
    },
  };
}

export function check(text: string): Report {
  try {
    return { errors: [], warnings: walk(text), documents: () => [toDocument(text)] };
  } catch (error) {
    return reportOf(error);
  }
}
