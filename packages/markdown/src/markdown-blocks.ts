export interface Line {
  text: string;
  start: number;
  /** Where the next line starts. */
  next: number;
}

/** A fenced block at the left margin. */
export interface Fence {
  info: string;
  content: string;
  start: number;
  next: number;
}

const FENCE = /^( {0,3})(`{3,}(?!`)(?=[^`]*$)|~{3,})(.*)$/s;

export function* linesOf(text: string, from = 0): Generator<Line> {
  for (let start = from; start < text.length; ) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    yield { text: text.slice(start, end), start, next: end + 1 };
    start = end + 1;
  }
}

/** A block that is never closed runs to the end, or to the end of the list item that it is indented in. */
function readFence(
  text: string,
  opening: Line,
  indent: number,
  marks: string,
): Pick<Fence, 'content' | 'next'> {
  const contentUpTo = (end: number): string => text.slice(opening.next, end).replace(/\n$/, '');
  for (const line of linesOf(text, opening.next)) {
    const [, , closing = '', rest = ''] = FENCE.exec(line.text) ?? [];
    if (closing.startsWith(marks) && rest.trim() === '')
      return { content: contentUpTo(line.start), next: line.next };
    if (indent > 0 && /^\S/.test(line.text)) return { content: contentUpTo(line.start), next: line.start };
  }
  return { content: contentUpTo(text.length), next: text.length };
}

/**
 * The fenced blocks at the left margin, and the lines outside all blocks. An indented block belongs to its
 * list item, and one inside an HTML comment was put out of use, so those are passed over.
 */
export function* blocksOf(text: string, from = 0): Generator<Fence | Line> {
  for (let at = from; at < text.length; ) {
    const line = linesOf(text, at).next().value as Line;
    const [, indent = '', marks, info = ''] = FENCE.exec(line.text) ?? [];
    at = line.next;
    if (marks) {
      const fence = readFence(text, line, indent.length, marks);
      at = fence.next;
      if (indent === '') yield { ...fence, info: info.trim(), start: line.start };
      continue;
    }
    yield line;
    if (!/^ {0,3}<!--/.test(line.text)) continue;
    const close = text.indexOf('-->', line.start);
    at = close < 0 ? text.length : Math.max(at, (linesOf(text, close).next().value as Line).next);
  }
}
