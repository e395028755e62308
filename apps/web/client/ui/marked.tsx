import type { ReactNode } from 'react';

function marked(text: string, needles: readonly string[], flags: string): ReactNode[] {
  if (needles.length === 0) return [text];
  const pattern = needles.map((needle) => needle.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
  const pieces = text.split(new RegExp(`(${pattern})`, flags));
  return pieces.map((piece, place) => (place % 2 ? <mark key={place}>{piece}</mark> : piece));
}

/** The text, with the words of the query marked. */
export function markWords(text: string, query: string): ReactNode[] {
  return marked(text, query.match(/[\p{L}\p{N}_]{3,}/gu) ?? [], 'iu');
}

/** The text, with the query marked wherever it stands just as it was typed. */
export function markExactly(text: string, query: string): ReactNode[] {
  return marked(text, [query], '');
}
