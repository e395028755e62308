import type { AstNode } from '@mermaid-js/core/parser-kit';
import { isJsonObject, quote } from '@scratchwork/contracts';
import type { Prepared } from 'mermaid';
import { ICON, plain } from './words.ts';

/** A piece of the source that its author meant to be read. */
interface Passage {
  text: string;
  offset: number;
  advice?: string;
}

/** The fields of Mermaid's syntax trees that hold prose, as a string or as an object with its `text` or `value`. */
const PROSE_FIELDS = ['text', 'label', 'description', 'comment', 'alias', 'title', 'message'];
/** These hold CSS classes and identifiers under the same names. */
const NOT_PROSE = new Set(['Class.text', 'Element.alias', 'Boundary.alias']);
/** A `#` that starts no entity, up to the end of its line. */
const AFTER_HASH = /#(?!\w+;)[^\n]*/g;
const IMAGE_TAG = /<img\s[^<>]*>/gi;
const COMMENT_OR_CONFIG = /^\s*---\n.*?\n[ \t]*---|%%\{.*?\}%%|%%[^\n]*/gs;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function nodesOf(node: AstNode): AstNode[] {
  return [node, ...(node.children ?? []).flatMap(nodesOf)];
}

function proseOf(node: AstNode, source: string): Passage[] {
  const { start: offset, end } = node.range;
  // Menus, tooltips and what is meant for screen readers have no field of their own.
  if ('menu' in node || /^Acc(?:Title|Descr)$/.test(node.type))
    return [{ text: source.slice(offset, end), offset }];
  if (/^(?:click|callback|link) /.test(source.slice(offset, offset + 9)) && !node.children?.length)
    return [...source.slice(offset, end).matchAll(/"([^"]*)"/g)].map(([, text = '']) => ({ text, offset }));
  return Object.entries(node).flatMap(([field, value]: [string, unknown]) => {
    if (!PROSE_FIELDS.includes(field) || NOT_PROSE.has(`${node.type}.${field}`)) return [];
    const text = isJsonObject(value) ? (value.text ?? value.value) : value;
    return typeof text === 'string' ? [{ text: plain(text), offset }] : [];
  });
}

/** Some kinds take a `#` for the start of a comment, and then no statement covers it. */
function cutAtHashes(source: string, nodes: AstNode[]): Passage[] {
  const isRead = new Uint8Array(source.length);
  for (const { range, children } of nodes) {
    const isBlock = children?.length && source.slice(range.start, range.end).includes('\n');
    if (!isBlock) isRead.fill(1, range.start, range.end);
  }
  const advice = 'Mermaid takes # for the start of a comment; write #35; to show one.';
  return [...source.matchAll(AFTER_HASH)]
    .filter(({ index }) => !isRead[index])
    .map(({ 0: text, index }) => ({ text, offset: index, advice }));
}

/** Names each piece of the source's text that is missing from the words and links that were drawn. */
export function undrawnTexts(source: string, { parse }: Prepared, drawn: string): string[] {
  const drawnWords = new Set(wordsIn(drawn));
  // A long word may have been broken over two lines.
  const joined = wordsIn(drawn).join('');
  const isMissing = ({ text }: Passage): boolean =>
    wordsIn(text).some((word) => !drawnWords.has(word) && !joined.includes(word));
  const code = source.replace(COMMENT_OR_CONFIG, (skipped) => ' '.repeat(skipped.length));
  const nodes = nodesOf(parse.ast);
  const passages: Passage[] = [
    ...nodes.flatMap((node) => proseOf(node, source)).filter(isMissing),
    ...cutAtHashes(code, nodes),
    ...[...code.matchAll(IMAGE_TAG)].map(({ 0: text, index }) => ({ text, offset: index })),
    ...[...code.matchAll(ICON)].map(({ 0: text, index }) => ({
      text,
      offset: index,
      advice: 'It is an icon.',
    })),
  ];
  let [line, counted] = [1, 0];
  return passages
    .sort((a, b) => a.offset - b.offset)
    .map(({ text, offset, advice }) => {
      line += source.slice(counted, offset).split('\n').length - 1;
      counted = offset;
      return `Line ${line}: ${quote(text.trim())} is not drawn.${advice ? ` ${advice}` : ''}`;
    });
}
