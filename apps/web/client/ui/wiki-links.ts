import { wikiLink } from '@scratchwork/markdown/links';
import type { MarkdownIt } from 'markdown-it';

/** In an embed, a label such as `300` or `A chart|300x200` ends in a size. */
const SIZE = /(?:^|\|)(\d{1,4})(?:x\d{1,4})?$/;

/** Writes `[[…]]` as the link or image with a relative address that it stands for. */
export function renderWikiLinks({ renderer, utils: { escapeHtml } }: MarkdownIt): void {
  renderer.rules.wiki_link = (tokens, index) => {
    const { content = '', markup } = tokens[index] ?? {};
    const { destination = '', target, heading, label } = wikiLink(content) ?? {};
    const address = escapeHtml(encodeURIComponent(destination.toWellFormed()));
    const name = target ? destination : heading;
    if (markup !== '!') return `<a href="${address}">${escapeHtml(label ?? name ?? '')}</a>`;
    const width = SIZE.exec(label ?? '')?.[1];
    const description = escapeHtml(label?.replace(SIZE, '') || destination);
    return `<img src="${address}" alt="${description}"${width ? ` width="${width}"` : ''}>`;
  };
}
