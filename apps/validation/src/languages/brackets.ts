import type { Problem } from '../report.ts';

export interface Lexeme {
  text: string;
  offset: number;
}

const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);

/** The first bracket that has no partner. */
export function findUnbalanced(lexemes: Iterable<Lexeme>): Problem | undefined {
  const open: Lexeme[] = [];
  const neverClosed = ({ text, offset }: Lexeme): Problem => ({
    message: `"${text}" is never closed`,
    offset,
  });
  for (const lexeme of lexemes) {
    const { text, offset } = lexeme;
    if (CLOSERS.has(text)) open.push(lexeme);
    else if (text === ')' || text === ']' || text === '}') {
      const innermost = open.pop();
      if (innermost && CLOSERS.get(innermost.text) === text) continue;
      const closesOuter = open.some((outer) => CLOSERS.get(outer.text) === text);
      return innermost && closesOuter
        ? neverClosed(innermost)
        : { message: `"${text}" closes nothing`, offset };
    }
  }
  const last = open.at(-1);
  return last && neverClosed(last);
}

/** For a text whose comments and strings have been blanked out. */
export function findUnbalancedIn(skeleton: string): Problem | undefined {
  return findUnbalanced(
    skeleton.matchAll(/[()[\]{}]/g).map((match) => ({ text: match[0], offset: match.index })),
  );
}
