import { isExactNumber } from '@scratchwork/contracts';
import type { Spans } from './parse.ts';
import { ExactNumber, entriesOf, type Fields } from './value.ts';

export interface Layout {
  indent: string;
  /** Empty for a file on one line. */
  newline: string;
  colon: string;
  comma: string;
  sortKeys: boolean;
  /** What follows the closing brace. */
  ending: string;
}

export const NBFORMAT_LAYOUT: Layout = {
  indent: ' ',
  newline: '\n',
  colon: ': ',
  comma: ',',
  sortKeys: true,
  ending: '\n',
};

export function detectLayout(text: string, samples: readonly Fields[]): Layout {
  const [, newline = '', indent = '', colon = ': '] =
    /^\s*\{[ \t]*(?:(\r\n|\n|\r)+([ \t]*))?"[^"]*"([ \t]*:[ \t]*)/.exec(text) ?? [];
  const isSorted = (fields: Fields): boolean =>
    Object.keys(fields).every((key, index, keys) => (keys[index - 1] ?? '') <= key);
  return {
    indent,
    newline,
    colon,
    comma: !newline && colon.endsWith(' ') ? ', ' : ',',
    sortKeys: samples.every(isSorted),
    ending: text.slice(text.trimEnd().length),
  };
}

/** Writes JSON in a layout. Whatever `spans` knows is copied as it was read. */
export function writeJson(root: unknown, layout: Layout, spans?: Spans): string {
  const write = (value: unknown, margin: string): string => {
    if (value instanceof ExactNumber) return value.text;
    if (typeof value !== 'object' || value === null || isExactNumber(value)) return JSON.stringify(value);
    const original = spans?.get(value);
    if (original !== undefined) return original;
    const inner = margin + layout.indent;
    const enclose = (open: string, items: string[], close: string): string =>
      items.length === 0 ? open + close : open + inner + items.join(layout.comma + inner) + margin + close;
    if (Array.isArray(value))
      return enclose(
        '[',
        value.map((item) => write(item, inner)),
        ']',
      );
    const entries = entriesOf(value as Fields);
    if (layout.sortKeys) entries.sort(([a], [b]) => (a < b ? -1 : 1));
    return enclose(
      '{',
      entries.map(([key, item]) => JSON.stringify(key) + layout.colon + write(item, inner)),
      '}',
    );
  };
  return write(root, layout.newline) + layout.ending;
}
