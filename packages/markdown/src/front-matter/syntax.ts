import type { JsonObject } from '@scratchwork/contracts';

/** A language in which front matter is written. */
export interface Syntax {
  name: string;
  /** The line above and below. */
  delimiter: string;
  /** Matches the start of a line that starts a top-level entry. The first group is its key. */
  entryStart: RegExp;
  /** Undefined if the text is not valid, or holds something other than fields. */
  parse: (text: string) => JsonObject | undefined;
  write: (fields: JsonObject) => string;
}

/** One top-level key with its value, as written. */
export interface Entry {
  /** Undefined for comments and blank lines between entries. */
  key?: string;
  text: string;
}

/** Comments at the left margin, and blank lines. */
const FILLER = /^(#.*|\s*)\n$/;

/** Joined, the entries' texts are the source again. */
export function entriesOf(source: string, { entryStart }: Syntax): Entry[] {
  const entries: Entry[] = [];
  let filler = '';
  let isInTable = false;
  for (const [line] of source.matchAll(/[^\n]*\n/g)) {
    const opensTable = line.startsWith('[') && entryStart.test(line);
    const key =
      isInTable && !opensTable ? undefined : entryStart.exec(line)?.[1]?.replace(/^["']|["']$/g, '');
    isInTable ||= opensTable;
    const last = entries.at(-1);
    if (key === undefined && (FILLER.test(line) || !last)) {
      filler += line;
      continue;
    }
    if (key === undefined && last) last.text += filler + line;
    else entries.push({ text: filler }, { key, text: line });
    filler = '';
  }
  return [...entries, { text: filler }];
}

/** All that follows an entry's key. */
export function valueTextOf({ text }: Entry, { entryStart }: Syntax): string {
  return text.replace(entryStart, '').trim();
}
