import '../styles/content.css';
import { noteParser } from '@scratchwork/markdown/links';
import type { RendererRule } from 'markdown-it';
import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import { FOUND_LINE, noteFoundLine } from './found-line.ts';
import { escapeHtml } from './highlight.ts';
import { type LocalTargets, MATH, SAFE_TAGS, sanitise } from './sanitise.ts';

/** Longer text would hold the page up for seconds, so it is shown as it was written. */
const MOST_CHARACTERS = 500_000;
const OTHER_TAG = new RegExp(String.raw`<(?!!--|/?(?:${SAFE_TAGS.join('|')})[\s/>])`, 'gi');

const parser = noteParser().set({ linkify: true }).disable('wiki_link');
parser.use(noteFoundLine);
// Without this, file names such as main.py and README.md would become links.
parser.linkify.set({ fuzzyLink: false });

/** Sanitising would drop `<script>` or `List<String>`, and the reader should see what was written. */
const showOtherTags: RendererRule = (tokens, index) =>
  tokens[index]?.content.replace(OTHER_TAG, '&lt;') ?? '';
Object.assign(parser.renderer.rules, { html_block: showOtherTags, html_inline: showOtherTags });

parser.core.ruler.push('for_display', ({ tokens }) => {
  for (const [index, token] of tokens.entries()) {
    // The sanitiser allows no styles.
    const side = /^text-align:(\w+)$/.exec(String(token.attrGet('style')))?.[1];
    if (side) token.attrSet('align', side);
    const first = tokens[index - 2]?.type === 'list_item_open' && token.children?.[0];
    if (first && first.type === 'text')
      first.content = first.content.replace(/^\[ \] /, '☐ ').replace(/^\[x\] /i, '☑ ');
  }
});

export function SafeHtml({ html, targets }: { html: string; targets?: LocalTargets }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const content = sanitise(html, targets);
    const formulas = [...content.querySelectorAll<HTMLElement>(MATH)];
    ref.current?.replaceChildren(content);
    // KaTeX is large and seldom needed. Until it comes, or if it does not, a formula shows as its TeX.
    if (formulas.length > 0)
      import('./typeset.ts').then(
        ({ typeset }) => formulas.forEach(typeset),
        () => {},
      );
  }, [html, targets]);
  return <div ref={ref} className="prose" />;
}

export function Markdown({
  text,
  targets,
  line,
}: {
  text: string;
  targets?: LocalTargets;
  line?: number;
}): ReactElement {
  const html = useMemo(
    () =>
      text.length > MOST_CHARACTERS
        ? `<pre ${line ? `${FOUND_LINE}=${line - 1}` : ''}>${escapeHtml(text)}</pre>`
        : parser.render(text, { line }),
    [text, line],
  );
  return <SafeHtml html={html} targets={targets} />;
}
