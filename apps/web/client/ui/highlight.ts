import hljs from 'highlight.js/lib/common';

/** Some grammars take quadratic time, so text past these sizes stays plain. */
const MOST_CHARACTERS = 60_000;
const LONGEST_LINE = 2000;

export function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** The text as HTML, escaped, with its tokens in spans. */
export function highlight(text: string, language: string): string {
  const isWorthIt =
    hljs.getLanguage(language) &&
    text.length <= MOST_CHARACTERS &&
    text.split('\n').every(({ length }) => length <= LONGEST_LINE);
  return isWorthIt ? hljs.highlight(text, { language, ignoreIllegals: true }).value : escapeHtml(text);
}

/** One balanced piece of HTML for each line: a token that spans lines is closed and opened again. */
export function highlightLines(text: string, language: string): string[] {
  const open: string[] = [];
  return highlight(text.replaceAll(/\r\n?/g, '\n').replace(/\n$/, ''), language)
    .split('\n')
    .map((line) => {
      const reopened = open.join('');
      for (const [tag] of line.matchAll(/<[^>]*>/g)) {
        if (tag === '</span>') open.pop();
        else open.push(tag);
      }
      return reopened + line + '</span>'.repeat(open.length);
    });
}
