import type { Encoder } from './encoder.ts';

export interface Chunk {
  start: number;
  end: number;
  ids: number[];
}

/**
 * A vector is an average, so one sentence would be lost in a full window of others. Pieces are therefore much shorter
 * than the window.
 */
const PIECE_CHARACTERS = 400;
const PIECE_TOKENS = 128;

/** Prose has four or five characters to a token. Text with more than this is not tried whole. */
export const MOST_CHARACTERS_PER_TOKEN = 8;

/** Where to cut, best first: a paragraph, a sentence or line, a clause, a word, any punctuation. */
const BOUNDARIES = [
  /\n[^\S\n]*\n/g,
  /[.!?]["'’”)\]]*\s|[。！？।؟]/g,
  /\n/g,
  /[,;:]\s|[、，；：،]/g,
  /\s/g,
  /[\p{P}\p{Sm}]/gu,
];

function skipSpace(text: string, from: number): number {
  const space = /\s*/y;
  space.lastIndex = from;
  space.test(text);
  return space.lastIndex;
}

/** The end of a piece of at most `length` characters, at the best boundary past its first quarter. */
function cut(text: string, start: number, length: number): number {
  const limit = start + length;
  if (limit >= text.length) return text.length;
  const from = start + Math.ceil(length / 4);
  const candidates = text.slice(from, limit);
  for (const boundary of BOUNDARIES) {
    const last = [...candidates.matchAll(boundary)].at(-1);
    if (last) return from + last.index + last[0].length;
  }
  const splitsPair = (text.codePointAt(limit - 1) ?? 0) > 0xffff;
  return splitsPair ? limit - 1 : limit;
}

function piece(text: string, start: number, encoder: Encoder): Chunk {
  const mostTokens = Math.min(PIECE_TOKENS, encoder.window);
  for (let length = PIECE_CHARACTERS; ; ) {
    const content = text.slice(start, cut(text, start, length)).trimEnd();
    const ids = encoder.encode(content, 'passage');
    if (ids.length <= mostTokens || length <= 2) {
      return { start, end: start + content.length, ids: encoder.truncate(ids) };
    }
    length = Math.max(2, Math.floor((0.95 * content.length * mostTokens) / ids.length));
  }
}

/**
 * A text that fits the model's window is one chunk. A longer one is cut into pieces that leave out only the
 * white space between them, so a blank text has none. Each step tokenises a bounded amount.
 */
export function* chunksOf(text: string, encoder: Encoder): Generator<Chunk> {
  let start = skipSpace(text, 0);
  const content = text.trim();
  if (content && content.length <= encoder.window * MOST_CHARACTERS_PER_TOKEN) {
    const ids = encoder.encode(content, 'passage');
    if (ids.length <= encoder.window) return yield { start, end: start + content.length, ids };
  }
  while (start < text.length) {
    const chunk = piece(text, start, encoder);
    yield chunk;
    start = skipSpace(text, chunk.end);
  }
}
