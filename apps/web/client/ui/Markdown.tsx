import '../styles/content.css';
import { noteParser } from '@scratchwork/markdown/links';
import type { Env, MarkdownIt, RendererRule, StateCore } from 'markdown-it';
import { type ReactElement, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { showClashes } from './clashes.ts';
import { FOUND_LINE, noteFoundLine } from './found-line.ts';
import { escapeHtml } from './highlight.ts';
import { type LocalTargets, MATH, SAFE_TAGS, sanitise } from './sanitise.ts';
import { renderWikiLinks } from './wiki-links.ts';

/** Longer text would hold the page up for seconds, so it is shown as it was written. */
const MOST_CHARACTERS = 500_000;
const OTHER_TAG = new RegExp(String.raw`<(?!!--|/?(?:${SAFE_TAGS.join('|')})[\s/>])`, 'gi');

/** Sanitising would drop `<script>` or `List<String>`, and the reader should see what was written. */
const showOtherTags: RendererRule = (tokens, index) =>
  tokens[index]?.content.replace(OTHER_TAG, '&lt;') ?? '';

function adjustForDisplay({ tokens }: StateCore): void {
  for (const [index, token] of tokens.entries()) {
    // The sanitiser allows no styles.
    const side = /^text-align:(\w+)$/.exec(String(token.attrGet('style')))?.[1];
    if (side) token.attrSet('align', side);
    const first = tokens[index - 2]?.type === 'list_item_open' && token.children?.[0];
    if (first && first.type === 'text')
      first.content = first.content.replace(/^\[ \] /, '☐ ').replace(/^\[x\] /i, '☑ ');
  }
}

function makeParser(): MarkdownIt {
  const parser = noteParser().set({ linkify: true }).use(noteFoundLine).use(showClashes);
  // Without this, file names such as main.py and README.md would become links.
  parser.linkify.set({ fuzzyLink: false });
  Object.assign(parser.renderer.rules, { html_block: showOtherTags, html_inline: showOtherTags });
  parser.core.ruler.push('for_display', adjustForDisplay);
  return parser;
}

const [plainParser, wikiParser] = [makeParser().disable('wiki_link'), makeParser().use(renderWikiLinks)];

interface Extras {
  targets?: LocalTargets;
  /** Takes over parts of the safe content, such as its relative links, and gives the portals that draw them. */
  claim?: (root: DocumentFragment) => ReactNode[];
}

export function SafeHtml({ html, targets, claim }: Extras & { html: string }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const [portals, setPortals] = useState<ReactNode[]>();
  useLayoutEffect(() => {
    const content = sanitise(html, targets, claim && ((root) => setPortals(claim(root))));
    const formulas = [...content.querySelectorAll<HTMLElement>(MATH)];
    ref.current?.replaceChildren(content);
    // KaTeX is large and seldom needed. Until it comes, or if it does not, a formula shows as its TeX.
    if (formulas.length > 0)
      import('./typeset.ts').then(
        ({ typeset }) => formulas.forEach(typeset),
        () => {},
      );
  }, [html, targets, claim]);
  return (
    <>
      <div ref={ref} className="prose" />
      {portals}
    </>
  );
}

interface MarkdownProps extends Extras {
  text: string;
  line?: number;
  /** Of reference links, from other parts of the same note. */
  definitions?: Env['references'];
}

/** With `claim`, `[[…]]` is a relative link too. */
export function Markdown({ text, line, definitions, ...extras }: MarkdownProps): ReactElement {
  const parser = extras.claim ? wikiParser : plainParser;
  const html = useMemo(
    () =>
      text.length > MOST_CHARACTERS
        ? `<pre ${line ? `${FOUND_LINE}=${line - 1}` : ''}>${escapeHtml(text)}</pre>`
        : parser.render(text, { line, references: { ...definitions } }),
    [text, line, definitions, parser],
  );
  return <SafeHtml html={html} {...extras} />;
}
