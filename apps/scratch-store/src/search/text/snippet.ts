import type { Clause } from './query.ts';
import { locateWords } from './words.ts';

const LENGTH = 240;

interface Occurrence {
  clause: number;
  start: number;
  end: number;
}

function occurrencesIn(text: string, clauses: readonly Clause[]): Occurrence[] {
  const words = locateWords(text);
  const terms = words.flatMap(({ word }) => word.terms);
  const wordOfTerm = words.flatMap((located) => located.word.terms.map(() => located));
  const occurrences: Occurrence[] = [];
  for (const [at, { start }] of wordOfTerm.entries()) {
    for (const [clause, { phrase }] of clauses.entries()) {
      const last = wordOfTerm[at + phrase.length - 1];
      if (!last || phrase[0] !== terms[at] || phrase.some((term, index) => term !== terms[at + index]))
        continue;
      occurrences.push({ clause, start, end: last.end });
    }
  }
  return occurrences;
}

/** The stretch, no longer than a snippet, whose distinct clauses weigh most. */
function richestStretch(
  occurrences: Occurrence[],
  weights: readonly number[],
): { start: number; end: number } {
  let best = { start: 0, end: 0, weight: 0 };
  for (const [first, { start }] of occurrences.entries()) {
    const stretch = { start, end: start, weight: 0 };
    const seen = new Set<number>();
    for (let index = first; index < occurrences.length; index++) {
      const next = occurrences[index] as Occurrence;
      if (next.start >= start + LENGTH) break;
      if (seen.has(next.clause)) continue;
      if (next.end > start + LENGTH && next.start > start) continue;
      seen.add(next.clause);
      stretch.end = Math.min(start + LENGTH, Math.max(stretch.end, next.end));
      stretch.weight += weights[next.clause] ?? 0;
    }
    if (stretch.weight > best.weight) best = stretch;
  }
  return best;
}

/** Up to 240 characters of the text, as written, around the query's words or else from its start. */
export function snippetOf(passage: string, clauses: readonly Clause[], weights: readonly number[]): string {
  const text = passage.trim();
  if (text.length <= LENGTH) return text;
  const stretch = richestStretch(occurrencesIn(text, clauses), weights);
  const lead = Math.floor((LENGTH - (stretch.end - stretch.start)) / 3);
  let start = Math.max(0, Math.min(stretch.start - lead, text.length - LENGTH));
  if (start > 0) start += Math.max(0, text.slice(start - 1, stretch.start).search(/\s/));
  const window = text.slice(start, start + LENGTH);
  const lastSpace = start + LENGTH < text.length ? window.search(/\s\S{0,24}$/) : -1;
  const whole = lastSpace > 0 && start + lastSpace >= stretch.end ? window.slice(0, lastSpace) : window;
  return whole.replace(/^\p{Cs}|\p{Cs}$/gu, '').trim();
}

/** The line, from 1, that holds the character at this offset. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** An offset in that line of the snippet which has most of the query, or else in the first that is not blank. */
export function bestOffset(passage: string, clauses: readonly Clause[], weights: readonly number[]): number {
  let best = { offset: Math.max(0, passage.search(/\S/)), weight: 0 };
  if (!passage.includes('\n')) return best.offset;
  const occurrences = occurrencesIn(passage, clauses);
  const from = richestStretch(occurrences, weights).start;
  const shown = occurrences.filter(({ start }) => start >= from && start < from + LENGTH);
  for (const [end, inLine] of Map.groupBy(shown, ({ start }) => `${passage}\n`.indexOf('\n', start))) {
    const distinct = new Set(inLine.flatMap((found) => (found.end <= end ? found.clause : [])));
    const weight = [...distinct].reduce((sum, clause) => sum + (weights[clause] ?? 0), 0);
    if (weight > best.weight) best = { offset: end, weight };
  }
  return best.offset;
}
