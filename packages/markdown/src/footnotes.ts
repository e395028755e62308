// Handles footnotes. CommonMark reads `[^1]: [[Source]]` as a link definition, so the footnote and its link would
// vanish.
import type { MarkdownIt, StateBlock } from 'markdown-it';

const LABEL = /\[\^[^\]\s]{1,100}\]:/y;

function startsFootnote({ src, bMarks, tShift }: StateBlock, line: number): boolean {
  LABEL.lastIndex = (bMarks[line] ?? 0) + (tShift[line] ?? 0);
  return LABEL.test(src);
}

function footnoteRule(state: StateBlock, start: number, end: number, isSilent: boolean): boolean {
  if (!startsFootnote(state, start)) return false;
  if (isSilent) return true;
  const endings = state.md.block.ruler.getRules('paragraph');
  let next = start + 1;
  while (next < end && !state.isEmpty(next) && !endings.some((rule) => rule(state, next, end, true))) next++;
  const content = state.getLines(start, next, state.blkIndent, false).trim();
  state.push('paragraph_open', 'p', 1).map = [start, next];
  Object.assign(state.push('inline', '', 0), { content, map: [start, next], children: [] });
  state.push('paragraph_close', 'p', -1);
  state.line = next;
  return true;
}

/** Makes each footnote a paragraph, where it was written. */
export function keepFootnotes(parser: MarkdownIt): void {
  parser.block.ruler.before('reference', 'footnote', footnoteRule, { alt: ['paragraph', 'reference'] });
}
