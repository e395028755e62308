// Finds a Markdown text's links to what lies beside it. The server and the web app parse alike, so they agree on them.
import markdownIt, { type Env, type MarkdownIt, type StateInline, type Token } from 'markdown-it';
import { keepFootnotes } from './footnotes.ts';
import { markMath } from './math.ts';

export { pathFrom } from './paths.ts';

export interface Link {
  /** `wiki` is `[[…]]`. `markdown` is a link or an image with a relative address, in Markdown or in HTML. */
  syntax: 'wiki' | 'markdown';
  /** An image, or `![[…]]`. */
  isEmbed: boolean;
  /** Where it leads, as it was written but with any escapes undone: `Plan#Goals`, or `../ops/Run book.md#x`. */
  destination: string;
  /** The destination's name or path. It is empty in a link to a heading of the same note. */
  target: string;
  heading?: string;
  /** What follows the `|` of a wiki link. */
  label?: string;
}

/** With a bracket after it, it is a Markdown link whose text is in brackets, such as `[[1]](https://…)`. */
const WIKI_LINK = /(!?)\[\[([^[\]\n]{1,1000})\]\](?!\()/y;
const ABSOLUTE_ADDRESS = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
const HTML_ADDRESS =
  /<(?:(img)\s(?:[^<>]*?\s)?src|a\s(?:[^<>]*?\s)?href)\s*=\s*(?:"([^"<>]*)"|'([^'<>]*)'|([^\s"'<>]+))/gi;
const HTML_COMMENT = /<!--.*?(?:-->|$)/gs;

/** Reads what stands between `[[` and `]]`. */
export function wikiLink(inside: string, isEmbed = false): Link | undefined {
  // In a table, the bar is written `\|`.
  const [destination = '', ...labels] = inside.split(/\\?\|/).map((part) => part.trim());
  // Of `Plan#Goals#Q1`, the last heading is the one to go to.
  const [target = '', ...headings] = destination.split('#').map((part) => part.trim());
  const [heading, label] = [headings.at(-1) || undefined, labels.join('|') || undefined];
  return target || heading ? { syntax: 'wiki', isEmbed, destination, target, heading, label } : undefined;
}

/** A percent sign that escapes nothing stands for itself. */
function decoded(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** Reads the address of a link or an image. One with a scheme or a host leads elsewhere, and gives undefined. */
export function relativeLink(address: string, isEmbed = false): Link | undefined {
  if (ABSOLUTE_ADDRESS.test(address.trim())) return undefined;
  const [, path = '', fragment = ''] = /^([^?#]*)[^#]*#?(.*)$/s.exec(address.trim()) ?? [];
  const [target, heading] = [decoded(path), decoded(fragment) || undefined];
  if (!target && !heading) return undefined;
  return {
    syntax: 'markdown',
    isEmbed,
    destination: heading ? `${target}#${heading}` : target,
    target,
    heading,
  };
}

function wikiRule(state: StateInline, isSilent: boolean): boolean {
  WIKI_LINK.lastIndex = state.pos;
  const [whole = '', mark, inside = ''] = WIKI_LINK.exec(state.src) ?? [];
  if (!wikiLink(inside) || state.pos + whole.length > state.posMax) return false;
  if (!isSilent) Object.assign(state.push('wiki_link', '', 0), { content: inside, markup: mark });
  state.pos += whole.length;
  return true;
}

/** A parser that knows formulas, and makes a `wiki_link` token of each `[[…]]`, with `!` as an embed's markup. */
export function noteParser(): MarkdownIt {
  const made = markdownIt({ html: true }).use(markMath).use(keepFootnotes);
  made.inline.ruler.before('link', 'wiki_link', wikiRule);
  return made;
}

const parser = noteParser();
// Most paragraphs have no link, and are not worth parsing.
parser.core.ruler.after('block', 'skip_plain_text', ({ tokens }) => {
  for (const token of tokens) if (token.type === 'inline' && !/[[<]/.test(token.content)) token.content = '';
});

function linksOf(token: Token): (Link | undefined)[] {
  const { type, content, markup, children } = token;
  if (type === 'inline') return (children ?? []).flatMap(linksOf);
  if (type === 'wiki_link') return [wikiLink(content, markup === '!')];
  if (type === 'link_open') return [relativeLink(String(token.attrGet('href')))];
  if (type === 'image') return [relativeLink(String(token.attrGet('src')), true)];
  if (type !== 'html_inline' && type !== 'html_block') return [];
  return [...content.replace(HTML_COMMENT, '').matchAll(HTML_ADDRESS)].map(([, image, ...quoted]) =>
    relativeLink(parser.utils.unescapeAll(quoted.join('')), image !== undefined),
  );
}

/** A quick test, which most texts without links fail. */
export function mayHaveLinks(markdown: string): boolean {
  return /\[\[|\]\(|\]:|<img\s|<a\s/i.test(markdown);
}

/** A text's links, embeds and images, in order, with repeats. Those in code, formulas and comments are none. */
export function findLinks(markdown: string): Link[] {
  if (!mayHaveLinks(markdown)) return [];
  const env: Env = {};
  const used = parser
    .parse(markdown, env)
    .flatMap(linksOf)
    .filter((link) => link !== undefined);
  const destinations = new Set(used.map(({ destination }) => destination));
  // A note is cut into cells at its fences, so a definition may serve a link in another cell.
  const defined = Object.values(env.references ?? {})
    .flatMap(({ href }) => relativeLink(href) ?? [])
    .filter(({ destination }) => !destinations.has(destination));
  return [...used, ...defined];
}

/** The definitions of reference links in these parts of one note, as a parser's environment holds them. */
export function definitionsIn(parts: readonly string[]): Env['references'] {
  const env: Env = {};
  for (const part of parts) if (part.includes(']:')) parser.parse(part, env);
  return env.references;
}
