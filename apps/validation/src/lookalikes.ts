import type { Problem } from './report.ts';

const LOOKALIKES: [RegExp, string][] = [
  [/[\u00A0\u2007\u202F]/, 'a no-break space'],
  [/[\u200B-\u200F\u2060\uFEFF]/, 'an invisible character'],
  [/[\u2018\u2019\u201C\u201D]/, 'a curly quote'],
  [/[\u2013\u2014\u2212]/, 'a typographic dash'],
];

/** Text pasted from a page or a word processor fails for causes that its author cannot see. */
export function nameLookalike(error: Problem, text: string): Problem {
  const character = error.offset === undefined ? '' : text.charAt(error.offset);
  const name = LOOKALIKES.find(([pattern]) => pattern.test(character))?.[1];
  if (!name) return error;
  const codePoint = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return { ...error, message: `${error.message} (this is ${name}, U+${codePoint})` };
}
