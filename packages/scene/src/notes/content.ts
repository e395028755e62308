import { isJsonObject, type JsonObject, nestsTooDeep } from '@scratchwork/contracts';
import { type Block, parseBlocks, tidyBlocks } from './blocks.ts';
import { blocksFromMarkdown } from './markdown.ts';

function paragraphOf(text: string): Block {
  return { type: 'paragraph', content: text ? [{ type: 'text', text, styles: {} }] : [] };
}

/** BlockNote refuses a document with no blocks. */
function serialise(blocks: unknown[]): string {
  return JSON.stringify(blocks.length > 0 ? blocks : [paragraphOf('')]);
}

export function createNoteContentFromText(text: string): string {
  return serialise(text.trim() ? text.split(/\r\n?|\n/).map(paragraphOf) : []);
}

export function createNoteContentFromMarkdown(markdown: string): string {
  return serialise(blocksFromMarkdown(markdown));
}

/** Takes blocks, their JSON, plain text or nothing. */
export function toNoteContent(given: unknown): string {
  const text = typeof given === 'string' ? given : '';
  const blocks = Array.isArray(given) ? given : parseBlocks(text);
  return blocks ? serialise(tidyBlocks(blocks)) : createNoteContentFromText(text);
}

const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function textOf(content: unknown, hasAddresses = false): string {
  if (typeof content === 'string') return content;
  const inner = (part: unknown): string => textOf(part, hasAddresses);
  if (!isJsonObject(content)) return listed(content).map(inner).join('');
  if (content.rows) return listed(content.rows).map(inner).join('\n');
  if (content.cells) return listed(content.cells).map(inner).join(' | ');
  const [text, { href }] = [inner(content.text ?? content.content ?? ''), content];
  return hasAddresses && typeof href === 'string' && href !== text ? `${text} (${href})` : text;
}

function linesOf(blocks: unknown): string[] {
  return listed(blocks)
    .filter(isJsonObject)
    .flatMap((block) => [textOf(block.content), ...linesOf(block.children)]);
}

export function extractPlainTextFromNoteContent(content: string): string {
  const blocks = parseBlocks(content);
  return blocks && !nestsTooDeep(blocks) ? linesOf(blocks).join('\n') : content;
}

const MARKS = new Map<unknown, string>([
  ['bulletListItem', '• '],
  ['toggleListItem', '• '],
  ['quote', '> '],
  ['divider', '———'],
]);

function markedLinesOf(blocks: unknown, indent: string): string[] {
  let number: number | undefined;
  return listed(blocks)
    .filter(isJsonObject)
    .flatMap(({ type, props, content, children }) => {
      const { checked, start }: JsonObject = isJsonObject(props) ? props : {};
      const first = typeof start === 'number' ? start : 1;
      number = type === 'numberedListItem' ? (number ?? first - 1) + 1 : undefined;
      const box = type === 'checkListItem' && (checked ? '☑ ' : '☐ ');
      const mark = box || (number === undefined ? (MARKS.get(type) ?? '') : `${number}. `);
      return [indent + mark + textOf(content, true), ...markedLinesOf(children, `${indent}    `)];
    });
}

/** The text with its bullets, numbers, ticks, indents and addresses, for where a note can only be shown as plain text. */
export function markedTextOf(content: string): string {
  const blocks = parseBlocks(content);
  return blocks && !nestsTooDeep(blocks) ? markedLinesOf(blocks, '').join('\n') : content;
}

function blockOfLine(line: string): unknown {
  const [, mark = '', text = line] = /^\s*([☑☐•>]) (.*)$/.exec(line) ?? [];
  const type =
    { '☑': 'checkListItem', '☐': 'checkListItem', '•': 'bulletListItem', '>': 'quote' }[mark] ?? 'paragraph';
  return {
    ...paragraphOf(text),
    type,
    ...(type === 'checkListItem' && { props: { checked: mark === '☑' } }),
  };
}

/** The note after its `markedTextOf` was edited. Only a block whose lines changed loses its styles. */
export function withMarkedText(content: unknown, text: string): string {
  const blocks = parseBlocks(toNoteContent(content)) ?? [];
  const marked = markedLinesOf(blocks, '').join('\n').split('\n');
  const unused = blocks.map((block) => ({
    block,
    lines: marked.splice(0, markedLinesOf([block], '').join('\n').split('\n').length),
  }));
  const [lines, edited] = [text.split('\n'), [] as unknown[]];
  while (lines.length > 0) {
    const at = unused.findIndex((each) => each.lines.every((line, place) => line === lines[place]));
    const [kept] = at < 0 ? [] : unused.splice(at, 1);
    const [first = ''] = lines.splice(0, Math.max(1, kept?.lines.length ?? 1));
    edited.push(kept?.block ?? blockOfLine(first));
  }
  return serialise(edited);
}
