import type { Problem } from './report.ts';

const UNSEEN = /[\u00A0\u2007\u202F\u200B-\u200F\u2060\uFEFF]/;
const LOOKALIKES: [RegExp, string][] = [
  [/[\u00A0\u2007\u202F]/, 'a no-break space'],
  [UNSEEN, 'an invisible character'],
  [/[\u2018\u2019\u201C\u201D]/, 'a curly quote'],
  [/[\u2013\u2014\u2212]/, 'a typographic dash'],
];
const NEARBY = 120;

function describe(character: string): string | undefined {
  const name = LOOKALIKES.find(([pattern]) => pattern.test(character))?.[1];
  return name && `${name}, U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
}

function causeAt(offset: number, text: string): string | undefined {
  const here = describe(text.charAt(offset));
  if (here) return `this is ${here}`;
  // In YAML such a character passes for text, and the parser stumbles only a line later.
  const unseen = UNSEEN.exec(text.slice(Math.max(0, offset - NEARBY), offset))?.[0];
  return unseen && `shortly before this is ${describe(unseen)}`;
}

/** Text pasted from a chat, a page or a word processor fails for causes that a parser does not name. */
export function namePastedCause(error: Problem, text: string, language: string): Problem {
  const cause =
    language !== 'md' && /^\s*```/.test(text)
      ? 'the cell opens with a Markdown code fence; store only what is inside'
      : error.offset !== undefined && causeAt(error.offset, text);
  return cause ? { ...error, message: `${error.message} (${cause})` } : error;
}
