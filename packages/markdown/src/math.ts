// Finds mathematics in Markdown. The plugins for this take the rest of a cell for a formula after `$$x$$ and more`.
import { INLINE_MATH, SPACED_MATH } from '@scratchwork/ipynb';
import type { MarkdownIt, StateBlock, StateInline } from 'markdown-it';

const DISPLAYED = /\$\$(.{1,9999}?)\$\$|(?:\\begin\{(?<name>[a-zA-Z]+\*?)\}.{0,9999}?\\end\{\k<name>\})/sy;
const MOST_LINES = 200;

function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

function inlineRule(state: StateInline, isSilent: boolean): boolean {
  const { src, pos, posMax } = state;
  if (src[pos] !== '$' && src[pos] !== '\\') return false;
  const displayed = matchAt(DISPLAYED, src, pos);
  const followsNumber = /\d/.test(src[pos - 1] ?? '');
  const match =
    displayed ?? (followsNumber ? null : (matchAt(INLINE_MATH, src, pos) ?? matchAt(SPACED_MATH, src, pos)));
  if (!match || pos + match[0].length > posMax) return false;
  if (!isSilent) state.push(displayed ? 'math_display' : 'math_inline', '', 0).content = match[1] ?? match[0];
  state.pos += match[0].length;
  return true;
}

/** A formula on lines of its own, some of which may look like a list or a heading. */
function blockRule(state: StateBlock, start: number, end: number, isSilent: boolean): boolean {
  const first = (state.bMarks[start] ?? 0) + (state.tShift[start] ?? 0);
  if (!state.src.startsWith('$$', first) && !state.src.startsWith('\\begin', first)) return false;
  const text = state.getLines(start, Math.min(end, start + MOST_LINES), state.blkIndent, false).trimStart();
  const match = matchAt(DISPLAYED, text, 0);
  if (!match || !/^[ \t]*(\n|$)/.test(text.slice(match[0].length))) return false;
  // Asked whether it ends a paragraph: not if the paragraph has a formula open, to which this line belongs.
  if (isSilent) return state.getLines(state.line, start, 0, false).split('$$').length % 2 === 1;
  state.push('math_display', '', 0).content = match[1] ?? match[0];
  state.line = start + match[0].split('\n').length;
  return true;
}

/** Leaves each formula as text in a marked element, to be typeset once the HTML has been sanitised. */
export function markMath(parser: MarkdownIt): void {
  parser.inline.ruler.before('escape', 'math', inlineRule);
  parser.block.ruler.after('fence', 'math', blockRule, { alt: ['paragraph'] });
  for (const kind of ['inline', 'display'])
    parser.renderer.rules[`math_${kind}`] = (tokens, index) =>
      `<span class="math-${kind}">${parser.utils.escapeHtml(tokens[index]?.content ?? '')}</span>`;
}
