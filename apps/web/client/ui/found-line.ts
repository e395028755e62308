// Marks one line of a Markdown text in what is rendered from it, such as the line of a search's hit.
import type { MarkdownIt, Token } from 'markdown-it';

/** On the block that holds the line. Its value counts the block's lines before it, and is empty for the whole block. */
export const FOUND_LINE = 'data-found-line';

/** The tokens that are drawn as an element of their own, with their attributes. */
const DRAWN = /^(?:(?:paragraph|heading|list_item|tr)_open|fence|code_block|hr)$/;

function linesBefore({ type, map }: Token, line: number): number | '' {
  const [start = 0, end = 0] = map ?? [];
  if (type === 'tr_open' || type === 'heading_open' || line >= end) return '';
  return Math.max(0, line - start - (type === 'fence' ? 1 : 0));
}

/**
 * Marks the block that holds `env.line`, counted from 1. A line that renders nothing is assigned to the block before
 * it.
 */
export function noteFoundLine(parser: MarkdownIt): void {
  parser.core.ruler.push('found_line', ({ tokens, env }) => {
    if (typeof env.line !== 'number') return;
    const line = env.line - 1;
    const block = tokens.findLast(
      ({ type, map, hidden }) => map && map[0] <= line && !hidden && DRAWN.test(type),
    );
    block?.attrSet(FOUND_LINE, String(linesBefore(block, line)));
  });
}

/** Wraps the text of the noted line in `mark` elements. */
export function markFoundLine(root: DocumentFragment): void {
  const block = root.querySelector(`[${FOUND_LINE}]`);
  if (!block) return;
  const before = block.getAttribute(FOUND_LINE);
  const wanted = before
    ? Math.min(Number(before), block.textContent.trimEnd().split('\n').length - 1)
    : undefined;
  const walker = root.ownerDocument.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  const ranges: Range[] = [];
  let line = 0;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    let start = 0;
    for (const [place, piece] of (node.textContent ?? '').split('\n').entries()) {
      if (place > 0) line++;
      if (piece !== '' && line === (wanted ?? line)) {
        const range = root.ownerDocument.createRange();
        range.setStart(node, start);
        range.setEnd(node, start + piece.length);
        ranges.push(range);
      }
      start += piece.length + 1;
    }
  }
  for (const range of ranges)
    range.surroundContents(Object.assign(root.ownerDocument.createElement('mark'), { className: 'found' }));
}
