import { fileURLToPath } from 'node:url';
import { quote } from '@scratchwork/contracts';
import { Language, type Node, Parser, type ParseState } from 'web-tree-sitter';
import { Positions } from '../positions.ts';
import type { Report } from '../report.ts';

/** The progress callback runs every hundred steps or so; logging must be on before the fault is reached. */
const LOG_MARGIN = 5000;
const PIECE_LENGTH = 4096;
const MAX_NESTING = 1000;

await Parser.init();
const parsers = new Map<string, Parser>();

export interface Fault {
  message: string;
  offset: number;
}

export interface Grammar {
  /** A WebAssembly file in a package. */
  file: string;
  /** Valid syntax that the grammar lacks, each with a replacement of the same length that it can parse. */
  standIns: [RegExp, (match: string) => string][];
  /** Finds what the grammar lets through. */
  inspect?: (root: Node) => Fault | undefined;
}

/** Feeds the parser in pieces. Given a whole string, it cuts one itself, at times through a surrogate pair. */
function reader(text: string): (offset: number) => string {
  return (offset) => text.slice(offset, offset + PIECE_LENGTH).replace(/[\uD800-\uDBFF]$/, '');
}

function firstFaultyNode(root: Node): Node {
  let node = root;
  for (;;) {
    const child = node.isError ? undefined : node.children.find(({ hasError }) => hasError);
    if (!child) return node;
    node = child;
  }
}

/**
 * The end of the last token that made sense. Recovery may wrap pages of good code in one error node, so the
 * text is parsed again, reading the parser's log from near that node until it first has to recover.
 */
function findStall(parser: Parser, text: string, near: number): number | undefined {
  const positions = new Positions(text);
  let [reached, stall, hasStalled] = [0, 0, false];
  const read = (entry: string): void => {
    if (hasStalled) return;
    const [, row, column] = /^process version.* row:(\d+), col:(\d+)/.exec(entry) ?? [];
    // The log counts two bytes for each UTF-16 unit.
    if (row) reached = positions.offsetAt(Number(row) + 1, Number(column) / 2 + 1);
    else if (entry.startsWith('detect_error') || entry.startsWith('skip_unrecognized'))
      stall = Math.max(stall, reached);
    else if (entry.startsWith('resume version')) hasStalled = true;
  };
  const parseUntil = (progressCallback: (state: ParseState) => boolean): void =>
    parser.parse(reader(text), null, { progressCallback })?.delete();
  // Logging is slow, so the good part is skipped first. A cancelled parse resumes where it stopped.
  if (near > LOG_MARGIN) parseUntil(({ currentOffset }) => currentOffset / 2 + LOG_MARGIN >= near);
  parser.setLogger(read);
  parseUntil(() => hasStalled);
  parser.setLogger(null).reset();
  return hasStalled ? stall : undefined;
}

function parse<Result>(parser: Parser, text: string, read: (root: Node) => Result): Result {
  const tree = parser.parse(reader(text));
  if (!tree) throw new Error('The parser gave no tree.');
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}

function describe(parser: Parser, text: string, node: Node): Fault {
  if (node.isMissing) {
    const expected = node.isNamed ? node.type.replaceAll('_', ' ').trim() : quote(node.type);
    return { message: `Expected ${expected}`, offset: node.startIndex };
  }
  const stall = findStall(parser, text, node.startIndex) ?? node.startIndex;
  const [, space = '', token] = /^([ \t\n]*)([\p{L}\w]+|.)?/su.exec(text.slice(stall)) ?? [];
  if (token === undefined) return { message: 'Unexpected end of the text', offset: stall };
  // A missing mark shows only on the next line, but belongs to this one. After a type's "}", it shows a word later.
  const [lateBy = ''] = /(?<=\})\s*\n\s*\w+$/.exec(text.slice(Math.max(0, stall - 200), stall)) ?? [];
  const offset = stall - lateBy.length;
  const mends = (mark: string): boolean =>
    parse(parser, text.slice(0, offset) + mark + text.slice(offset), (root) => !root.hasError);
  const mark = (lateBy || space.includes('\n')) && [';', ','].find(mends);
  if (mark) return { message: `Expected ${quote(mark)}`, offset };
  return { message: `Unexpected ${quote(token)}`, offset: stall + space.length };
}

/** These parsers take any depth, but no compiler does. Brackets point to the deepest spot, and the tree confirms it. */
function findTooDeep(root: Node, text: string): Fault | undefined {
  let [depth, deepest, offset] = [0, 0, 0];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]{}]/g)) {
    depth = Math.max(0, depth + ('([{'.includes(bracket) ? 1 : -1));
    if (depth > deepest) [deepest, offset] = [depth, index];
  }
  let node = deepest > MAX_NESTING ? root : null;
  for (let level = 0; node && level < MAX_NESTING; level++) {
    node = node.children.find(({ endIndex }) => endIndex > offset) ?? null;
  }
  return node ? { message: `Nested over ${MAX_NESTING} deep`, offset: node.startIndex } : undefined;
}

/** The first syntax error. Later ones are mostly caused by it. */
export async function findFault({ file, inspect }: Grammar, text: string): Promise<Fault | undefined> {
  const parser =
    parsers.get(file) ??
    new Parser().setLanguage(await Language.load(fileURLToPath(import.meta.resolve(file))));
  parsers.set(file, parser);
  return parse(parser, text, (root) =>
    root.hasError
      ? describe(parser, text, firstFaultyNode(root))
      : (findTooDeep(root, text) ?? inspect?.(root)),
  );
}

/** The text as the grammar can read it, with its last line ended. Offsets are unchanged. */
export function withStandIns({ standIns }: Grammar, text: string): string {
  return `${standIns.reduce((result, [pattern, standIn]) => result.replace(pattern, standIn), text)}\n`;
}

/** The report for a fault that may not be one. */
export function doubt({ message, offset }: Fault, cause: string): Report {
  const warning = `${message}; ${cause} may be the cause, and what follows was not fully checked`;
  return { errors: [], warnings: [{ code: 'POSSIBLE_SYNTAX_ERROR', message: warning, offset }] };
}
