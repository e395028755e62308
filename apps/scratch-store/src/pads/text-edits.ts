import { badArgument } from '@scratchwork/contracts';
import { firstCharacters } from './content.ts';

interface Replacement {
  old_string: string;
  new_string: string;
  replace_all: boolean;
}

/**
 * Every place where `wanted` starts, overlapping ones too, by Knuth-Morris-Pratt. On repetitive text `indexOf`
 * takes the product of the two lengths, which would hold up every tenant for minutes.
 */
function placesOf(wanted: string, text: string): number[] {
  if (wanted.length > text.length) return [];
  const borders = new Int32Array(wanted.length + 1);
  const advance = (matched: number, unit: number): number => {
    let length = matched;
    while (length > 0 && wanted.charCodeAt(length) !== unit) length = borders[length] ?? 0;
    return wanted.charCodeAt(length) === unit ? length + 1 : 0;
  };
  for (let end = 1; end < wanted.length; end++)
    borders[end + 1] = advance(borders[end] ?? 0, wanted.charCodeAt(end));
  const places: number[] = [];
  for (let [end, matched] = [0, 0]; end < text.length; end++) {
    matched = advance(matched, text.charCodeAt(end));
    if (matched === wanted.length) places.push(end + 1 - matched);
  }
  return places;
}

/** `checkBytes` sees the result's size before it is built, since a replacement can multiply a text. */
export function replaceText(
  text: string,
  { old_string, new_string, replace_all }: Replacement,
  checkBytes: (size: number) => void,
): string {
  const places = placesOf(old_string, text);
  const pieces: string[] = [];
  let rest = 0;
  for (const place of places) {
    if (place < rest) continue;
    pieces.push(text.slice(rest, place));
    rest = place + old_string.length;
  }
  // "aa" in "aaa" can be replaced once, yet could mean either of two places.
  const matches = replace_all ? pieces.length : places.length;
  if (matches === 0 || (matches > 1 && !replace_all)) {
    const hint =
      matches > 0
        ? 'Add surrounding text to make it unique, or set replace_all.'
        : adviceOnMiss(text, old_string);
    const error = badArgument(
      ['old_string'],
      `matches ${matches} times, and must match ${replace_all ? 'at least' : 'exactly'} once.`,
      { hint },
    );
    Object.assign(error.details ?? {}, { matches });
    throw error;
  }
  checkBytes(
    Buffer.byteLength(text) + matches * (Buffer.byteLength(new_string) - Buffer.byteLength(old_string)),
  );
  pieces.push(text.slice(rest));
  // Copied, since a slice would keep the whole text alive.
  return structuredClone(pieces.join(new_string));
}

function adviceOnMiss(text: string, wanted: string): string {
  if (placesOf(wanted.replaceAll(/\r?\n/g, '\r\n'), text).length > 0)
    return 'The cell has CRLF line endings: write them as \\r\\n.';
  return 'Read the cell and copy the text exactly, whitespace included.';
}

export interface Cut {
  line_start?: number;
  line_end?: number;
  /** The characters to skip within those lines. */
  char_offset?: number;
  max_chars?: number;
}

/** Lines keep their endings, so that consecutive ranges join up to the whole. */
export function cutText(
  text: string,
  { line_start = 1, line_end = Infinity, char_offset = 0, max_chars }: Cut,
): { content: string; truncated?: true; total_lines?: number } {
  if (line_start === 1 && line_end === Infinity && char_offset === 0 && max_chars === undefined)
    return { content: text };
  let [start, end, lines] = [text.length, text.length, 0];
  for (let offset = 0; offset < text.length; offset = text.indexOf('\n', offset) + 1 || text.length) {
    lines++;
    if (lines === line_start) start = offset;
    if (lines === line_end + 1) end = offset;
  }
  const inLines = text.slice(start, end);
  const range = inLines.slice(firstCharacters(inLines, char_offset).length);
  const content = max_chars === undefined ? range : firstCharacters(range, max_chars);
  // Copied, since a slice would keep the whole text alive.
  return content.length === text.length
    ? { content }
    : { content: structuredClone(content), truncated: true, total_lines: lines };
}
