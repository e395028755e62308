// Handles the conflict markers that a sync or git leaves. Read as Markdown, they would become a heading and seven
// nested quotations.
import type { MarkdownIt, StateBlock } from 'markdown-it';

const MOST_LINES = 500;
const NOTICE = '<p><strong>Two changes clashed here. Edit the text to keep what you want.</strong></p>';

function clashRule(state: StateBlock, start: number, end: number, isSilent: boolean): boolean {
  const startsWith = (line: number, marker: string): boolean =>
    state.src.startsWith(marker, state.bMarks[line]);
  if (!startsWith(start, '<<<<<<< ')) return false;
  // A clash that nobody settled can be part of a later one.
  let [next, depth] = [start + 1, 1];
  for (; depth > 0 && next < Math.min(end, start + MOST_LINES); next++)
    depth += Number(startsWith(next, '<<<<<<< ')) - Number(startsWith(next, '>>>>>>> '));
  if (depth > 0) return false;
  if (isSilent) return true;
  state.push('html_block', '', 0).content = NOTICE;
  const content = state.getLines(start, next, 0, true);
  Object.assign(state.push('code_block', 'code', 0), { content, map: [start, next] });
  state.line = next;
  return true;
}

/** Shows both sides of a clash as they are written. */
export function showClashes(parser: MarkdownIt): void {
  parser.block.ruler.before('table', 'clash', clashRule, { alt: ['paragraph', 'blockquote', 'list'] });
}
