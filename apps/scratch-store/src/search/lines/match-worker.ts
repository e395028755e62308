import { RE2JS, RE2JSSyntaxException } from 're2js';

export interface Task {
  query: string;
  isRegex: boolean;
  texts: string[];
  /** How many matching lines to pass over, and how many to give after those. */
  skip: number;
  take: number;
}

export interface MatchingLine {
  /** Which of the task's texts has it. */
  index: number;
  line: number;
  snippet: string;
  truncated?: true;
}

export interface Matches {
  skipped: number;
  lines: MatchingLine[];
}

/** A longer line is cut, with this much kept before the match. */
const [LONGEST_LINE, LEAD] = [500, 150];
/** Matching takes time in proportion to the text's length times this size of the compiled pattern. */
const LARGEST_PROGRAM = 5000;

function causeOf({ message }: RE2JSSyntaxException): string {
  if (/`\(\?<?[=!]/.test(message)) return 'lookahead and lookbehind are not supported.';
  if (/escape sequence: `\\[1-9k]/.test(message)) return 'backreferences are not supported.';
  return `${message.replace('error parsing regexp: ', '').slice(0, 200)}.`;
}

function compile({ query, isRegex }: Task): RE2JS | string {
  try {
    const pattern = RE2JS.compile(isRegex ? query : RE2JS.quote(query));
    return pattern.programSize() > LARGEST_PROGRAM ? 'the pattern repeats too much.' : pattern;
  } catch (error) {
    if (error instanceof RE2JSSyntaxException) return causeOf(error);
    throw error;
  }
}

/** Lines end at "\n", as they do for `scratch_read`. A "\r" before that is left out, so that `$` matches there. */
function* linesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const next = text.indexOf('\n', start) + 1 || text.length + 1;
    yield text.slice(start, text[next - 2] === '\r' ? next - 2 : next - 1);
    start = next;
  }
}

function aroundMatch(line: string, pattern: RE2JS): Pick<MatchingLine, 'snippet' | 'truncated'> {
  if (line.length <= LONGEST_LINE) return { snippet: line };
  const matcher = pattern.matcher(line);
  matcher.find();
  const start = Math.max(0, Math.min(matcher.start() - LEAD, line.length - LONGEST_LINE));
  const snippet = line.slice(start, start + LONGEST_LINE).replace(/^\p{Cs}|\p{Cs}$/gu, '');
  return { snippet, truncated: true };
}

/** Gives the matching lines, or says what is wrong with the pattern. */
export default function match(task: Task): Matches | string {
  const pattern = compile(task);
  if (typeof pattern === 'string') return pattern;
  const found: Matches = { skipped: 0, lines: [] };
  for (const [index, text] of task.texts.entries()) {
    let line = 0;
    for (const content of linesOf(text)) {
      line++;
      if (!pattern.test(content)) continue;
      if (found.skipped < task.skip) found.skipped++;
      else if (found.lines.push({ index, line, ...aroundMatch(content, pattern) }) === task.take)
        return found;
    }
  }
  return found;
}
