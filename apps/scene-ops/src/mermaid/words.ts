import { EXCALIFONT, layOutText, piecesOf, type TextBlock } from '@scratchwork/scene';
import { decodeHTMLStrict } from 'entities';
import { measureText } from '../drawing/fonts.ts';

export const NODE_FONT = 18;
export const SMALL_FONT = 16;
export const END_FONT = 14;

export const ICON = /\bfa[bklrs]?:fa-([\w-]+)/g;
const FORMATTING_TAG =
  /<\/?(?:a|b|big|center|code|div|em|font|h\d|i|img|p|s|small|span|strong|sub|sup|u)(?:\s[^<>]*)?\/?>/gi;

/** A Mermaid label as plain text. Only formatting is dropped, so `List<String>` survives. */
export function plain(label: string | undefined, isMarkdown = false): string {
  let text = (label ?? '').replace(/<br\s*\/?>|\\n/gi, '\n').replace(FORMATTING_TAG, '');
  // An icon with no words beside it would leave its shape blank, so its name stands in for it.
  text = text.replace(ICON, text.replace(ICON, '').trim() ? '' : '$1');
  if (isMarkdown) text = text.replace(/(?<!\w)(\*\*|__|\*|_)(\S(?:.*?\S)?)\1(?!\w)/g, '$2');
  // Mermaid writes the entity `&quot;` as `#quot;`, and `&#35;` as `#35;`.
  text = text.replace(/(?<!&)#(\w+);/g, (written, name: string) => {
    const entity = /^\d+$/.test(name) ? `&#${name};` : `&${name};`;
    return decodeHTMLStrict(entity) === entity ? written : entity;
  });
  return decodeHTMLStrict(text)
    .split('\n')
    .map((line) => line.trim())
    .join('\n')
    .trim();
}

/** Wraps near `wrapAt`, but never inside a word. As a label's `width`, the result's width gives the same lines. */
export function blockOf(text: string, fontSize: number, wrapAt = Infinity): TextBlock {
  const font = { fontSize, fontFamily: EXCALIFONT };
  const longest = piecesOf(text).reduce((widest, piece) => Math.max(widest, measureText(piece, font)), 0);
  const wrap = (width: number): TextBlock =>
    layOutText(text, font, measureText, Math.max(width, Math.ceil(longest)));
  const block = wrap(wrapAt);
  if (block.text === text) return block;
  // Choose the narrowest width that needs no more lines, since that makes the lines most even.
  return (
    [0.6, 0.7, 0.8, 0.9].map((part) => wrap(wrapAt * part)).find(({ height }) => height === block.height) ??
    block
  );
}

/** Excalidraw wraps an arrow's label at 11 times its font size, however short the arrow. */
export const edgeLabelBlock = (text: string): TextBlock => blockOf(text, SMALL_FONT, SMALL_FONT * 11);
export const groupTitleBlock = (text: string): TextBlock => blockOf(text, SMALL_FONT, 280);
export const endTextBlock = (text: string): TextBlock => blockOf(text, END_FONT);
