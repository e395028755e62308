import { quote } from '@scratchwork/contracts';
import MarkdownIt, { type StateInline, type Token } from 'markdown-it';
import { Positions } from '../positions.ts';
import { byOffset, MAX_FINDINGS, type Problem, type Report } from '../report.ts';
import { blank } from './blank.ts';

const MAX_NESTING = 100;
const EMPTY_LINK = /\[[^[\]]*\]\(\s*(?:#|<>)?\s*\)|(?<!!)\[\s*\]\([^()\n]*\)/y;
// After a word or a bracket it is an index, as in grid[x][y]; with a caret it is a footnote; [1][2] cites.
const REFERENCE = /(?<![\w\])])\[(?!\^|\d+\]\[\d+\])([^[\]]+)\]\[([^[\]]*)\]/y;

interface LinkFault {
  code: string;
  message: string;
  source: string;
  start: number;
}

/** By the list of inline tokens in which they were met. */
const linkFaults = new WeakMap<Token[], LinkFault[]>();

/** An inline rule that consumes nothing. As a rule, it never sees code spans or escaped brackets. */
function notice(
  pattern: RegExp,
  code: string,
  label: string,
): (state: StateInline, silent: boolean) => false {
  return ({ src, pos, tokens }, silent) => {
    pattern.lastIndex = pos;
    const source = silent ? undefined : pattern.exec(src)?.[0];
    if (source === undefined) return false;
    const faults = linkFaults.get(tokens) ?? [];
    if (faults.length < MAX_FINDINGS)
      faults.push({ code, message: `${label} ${quote(source)}`, source, start: pos });
    linkFaults.set(tokens, faults);
    return false;
  };
}

const markdown = new MarkdownIt({ html: true, maxNesting: MAX_NESTING });
markdown.inline.ruler.before('link', 'empty_link', notice(EMPTY_LINK, 'EMPTY_LINK', 'Empty link'));
markdown.inline.ruler.after(
  'link',
  'undefined_reference',
  notice(REFERENCE, 'UNDEFINED_REFERENCE', 'Undefined reference'),
);

function countLines(text: string): number {
  return text.split('\n').length - (text === '' || text.endsWith('\n') ? 1 : 0);
}

/** Gives the errors in the front matter, and the text with the front matter blanked out. */
async function splitFrontMatter(text: string): Promise<{ errors: Problem[]; body: string }> {
  // A blank line after the dashes makes them a rule.
  const opening = /^(---|\+\+\+)[ \t]*\n(?![ \t]*\n)/.exec(text);
  if (!opening) return { errors: [], body: text };
  const isYaml = opening[1] === '---';
  const start = opening[0].length;
  const rest = text.slice(start);
  const closing = (isYaml ? /^(---|\.\.\.)[ \t]*$/m : /^\+\+\+[ \t]*$/m).exec(rest);
  if (!closing) {
    const looksLikeData = /^[\w-]+(:\s| *=)/.test(rest);
    return {
      errors: looksLikeData ? [{ message: 'The front matter is never closed', offset: 0 }] : [],
      body: text,
    };
  }
  const { check: checkData } = await (isYaml ? import('./yaml.ts') : import('./toml.ts'));
  const errors = checkData(rest.slice(0, closing.index)).errors.map(({ message, offset = 0 }) => ({
    message: `In the front matter: ${message}`,
    offset: start + offset,
  }));
  const end = start + closing.index + closing[0].length;
  return { errors, body: blank(text.slice(0, end)) + text.slice(end) };
}

function blockErrors(tokens: Token[], text: string, positions: Positions): Problem[] {
  return tokens.flatMap(({ type, map, markup, content, level }) => {
    if (!map) return [];
    const [first, end] = map;
    // The parser skips whatever lies deeper.
    if (level >= MAX_NESTING - 1)
      return [{ message: 'Nested too deeply', offset: positions.offsetAt(first + 1) }];
    if (type !== 'fence' || end - first === countLines(content) + 2) return [];
    const offset = text.indexOf(markup, positions.offsetAt(first + 1));
    return [{ message: `The code fence ${quote(markup)} is never closed`, offset }];
  });
}

/** A fence that was left open ends with the next block, whose opening line then stands inside it. */
function fenceWarnings(tokens: Token[], positions: Positions): Problem[] {
  return tokens.flatMap(({ type, map, markup, content }) => {
    if (type !== 'fence' || !map) return [];
    const inner = content
      .split('\n')
      .findIndex((line) => line.startsWith(markup) && /^\w+$/.test(line.slice(markup.length)));
    if (inner < 0) return [];
    const message = `This fence is still open where line ${map[0] + inner + 2} starts another; close it, or make it longer`;
    return [{ code: 'POSSIBLE_SYNTAX_ERROR', message, offset: positions.offsetAt(map[0] + 1) }];
  });
}

function headingWarnings(tokens: Token[], positions: Positions): Problem[] {
  const warnings: Problem[] = [];
  const lines = new Map<string, number>();
  let previous = Number.POSITIVE_INFINITY;
  for (const [index, { type, tag, map }] of tokens.entries()) {
    if (type !== 'heading_open' || !map) continue;
    const [level, line, title] = [Number(tag.slice(1)), map[0] + 1, tokens[index + 1]?.content ?? ''];
    const warn = (code: string, message: string): void =>
      void warnings.push({ code, message, offset: positions.offsetAt(line) });
    if (level > previous + 1)
      warn('HEADING_LEVEL_SKIPPED', `A level ${level} heading follows one of level ${previous}`);
    if (lines.has(title))
      warn('DUPLICATE_HEADING', `The heading ${quote(title)} repeats line ${lines.get(title)}`);
    else lines.set(title, line);
    previous = level;
  }
  return warnings;
}

function linkWarnings(tokens: Token[], text: string, positions: Positions): Problem[] {
  const warnings: Problem[] = [];
  let firstLine = 0;
  for (const { map, children, content } of tokens) {
    // A table's cell has no lines of its own, and takes its row's.
    firstLine = map?.[0] ?? firstLine;
    for (const { code, message, source, start } of (children && linkFaults.get(children)) ?? []) {
      const line = firstLine + content.slice(0, start).split('\n').length;
      const from = positions.offsetAt(line);
      const column = text.slice(from, positions.offsetAt(line + 1)).indexOf(source);
      warnings.push({ code, message, offset: from + Math.max(column, 0) });
    }
  }
  return warnings;
}

export async function check(text: string): Promise<Report> {
  const { errors, body } = await splitFrontMatter(text);
  const tokens = markdown.parse(body, {});
  const positions = new Positions(text);
  return {
    errors: [...errors, ...blockErrors(tokens, text, positions)],
    warnings: [
      ...fenceWarnings(tokens, positions),
      ...headingWarnings(tokens, positions),
      ...linkWarnings(tokens, text, positions),
    ].sort(byOffset),
  };
}
