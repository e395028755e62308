import markdownIt, { type MarkdownIt, type Token } from 'markdown-it';
import { type Block, type Inline, isSafeLink, type StyledText } from './blocks.ts';

/** A token with what lies between it and its closing token. */
interface Branch {
  token: Token;
  inside: Branch[];
}

/** Deeper quotes and lists are set flat, since the parser would drop their text. */
const MAX_LEVEL = 40;
const STYLES: Record<string, 'bold' | 'italic' | 'strike'> = { strong: 'bold', em: 'italic', s: 'strike' };
const CHECKBOX = /^\[([ xX])\](?: +|$)/;

/** Percent-encoding makes an address at most nine times as long. */
const MAX_LINK_GROWTH = 20;
const SPARE_CELLS = 256;

function makeParser(): MarkdownIt {
  const made = markdownIt({ html: false });
  // An unsafe link is still parsed, so that its text is kept without the brackets.
  made.validateLink = () => true;
  made.block.ruler.before('table', 'too_deep', (state, line) => {
    if (state.level < MAX_LEVEL) return false;
    state.push('code_block', 'code', 0).content = state.getLines(line, line + 1, state.blkIndent, false);
    state.line = line + 1;
    return true;
  });
  return made;
}

function treeOf(tokens: Token[]): Branch[] {
  const root: Branch[] = [];
  const open = [root];
  for (const token of tokens) {
    const branch = { token, inside: [] };
    if (token.nesting < 0) open.pop();
    else open.at(-1)?.push(branch);
    if (token.nesting > 0) open.push(branch.inside);
  }
  return root;
}

function append(into: Inline[], text: string, styles: StyledText['styles']): void {
  const last = into.at(-1);
  if (last?.type === 'text' && JSON.stringify(last.styles) === JSON.stringify(styles)) last.text += text;
  else if (text) into.push({ type: 'text', text, styles });
}

function inlinesOf({ inside }: Branch): Inline[] {
  const inlines: Inline[] = [];
  const depths = { bold: 0, italic: 0, strike: 0 };
  let into = inlines;
  const openLink = (href: string): Inline[] => {
    const content: StyledText[] = [];
    if (!isSafeLink(href) || into !== inlines) return into;
    inlines.push({ type: 'link', href, content });
    return content;
  };
  for (const token of inside[0]?.token.children ?? []) {
    const style = STYLES[token.tag];
    const styles = Object.fromEntries(
      Object.entries(depths).flatMap(([name, on]) => (on ? [[name, true]] : [])),
    );
    if (style) depths[style] += token.nesting;
    else if (token.type === 'link_open') into = openLink(String(token.attrGet('href')));
    else if (token.type === 'link_close') into = inlines;
    else if (token.type === 'image')
      append(openLink(String(token.attrGet('src'))), token.content || 'image', styles);
    // The editor lets code carry no other mark, a link included.
    else if (token.type === 'code_inline')
      append(into, token.content, into === inlines ? { code: true } : {});
    else append(into, token.tag === 'br' ? '\n' : token.content, styles);
  }
  return inlines.filter((inline) => inline.type === 'text' || inline.content.length > 0);
}

/** A list item or quote: its first paragraph is its own text, and the rest are its children. */
function headed({ inside }: Branch): { content: Inline[]; children?: Block[] } {
  const first = inside[0]?.token.type === 'paragraph_open' ? inside[0] : undefined;
  const children = blocksOf(inside.slice(first ? 1 : 0));
  return { content: first ? inlinesOf(first) : [], ...(children.length > 0 && { children }) };
}

function itemOf(item: Branch, list: Token, index: number): Block {
  const body = headed(item);
  const [first, ...rest] = body.content;
  const box = first?.type === 'text' && CHECKBOX.exec(first.text);
  if (box) {
    const text = first.text.slice(box[0].length);
    const content = text ? [{ ...first, text }, ...rest] : rest;
    return { type: 'checkListItem', props: { checked: box[1] !== ' ' }, ...body, content };
  }
  if (list.tag === 'ul') return { type: 'bulletListItem', ...body };
  const start = index === 0 ? list.attrGet('start') : null;
  return { type: 'numberedListItem', ...(start !== null && { props: { start: Number(start) } }), ...body };
}

function blocksOf(branches: Branch[]): Block[] {
  return branches.flatMap((branch): Block | Block[] => {
    const { token, inside } = branch;
    switch (token.type) {
      case 'heading_open':
        return { type: 'heading', props: { level: Number(token.tag.slice(1)) }, content: inlinesOf(branch) };
      case 'bullet_list_open':
      case 'ordered_list_open':
        return inside.map((item, index) => itemOf(item, token, index));
      case 'blockquote_open':
        return { type: 'quote', ...headed(branch) };
      case 'fence':
      case 'code_block': {
        const text = token.content.replace(/\n$/, '');
        const language = token.info.trim().split(/\s/)[0] || 'text';
        return {
          type: 'codeBlock',
          props: { language },
          content: text ? [{ type: 'text', text, styles: {} }] : [],
        };
      }
      case 'hr':
        return { type: 'divider' };
      case 'table_open': {
        const rows = inside
          .flatMap((part) => part.inside)
          .map((row) => ({ cells: row.inside.map(inlinesOf) }));
        return { type: 'table', content: { type: 'tableContent', headerRows: 1, rows } };
      }
      default:
        return { type: 'paragraph', content: inlinesOf(branch) };
    }
  });
}

/** The most cells that its tables can have, once short rows are padded. No table spans a blank line. */
function mostCells(markdown: string): number {
  let [cells, widest] = [0, 0];
  for (const line of markdown.split(/\r\n?|\n/)) {
    widest = /[^ \t]/.test(line) ? Math.max(widest, line.split('|').length - 1) : 0;
    cells += widest;
  }
  return cells;
}

function lengthOfLinks(tokens: Token[]): number {
  return tokens
    .flatMap(({ children }) => children ?? [])
    .reduce((sum, token) => sum + String(token.attrGet('href') ?? token.attrGet('src') ?? '').length, 0);
}

/** Padded rows and repeated references can turn kilobytes into gigabytes. Where they would, they stay text. */
export function blocksFromMarkdown(markdown: string): Block[] {
  const parser = makeParser();
  if (mostCells(markdown) > markdown.length + SPARE_CELLS) parser.disable('table');
  const tokens = parser.parse(markdown, {});
  const linksFit = lengthOfLinks(tokens) <= MAX_LINK_GROWTH * markdown.length;
  return blocksOf(treeOf(linksFit ? tokens : parser.disable('reference').parse(markdown, {})));
}
