import { badArgument } from '@scratchwork/contracts';
import { firstCharacters } from './content.ts';

interface Replacement {
  old_string: string;
  new_string: string;
  replace_all: boolean;
}

/** `checkBytes` sees the result's size before it is built, since a replacement can multiply a text. */
export function replaceText(
  text: string,
  { old_string, new_string, replace_all }: Replacement,
  checkBytes: (size: number) => void,
): string {
  const pieces = text.split(old_string);
  // "aa" in "aaa" splits once, yet could mean either of two places.
  const isOverlapped =
    !replace_all && pieces.length === 2 && text.includes(old_string, text.indexOf(old_string) + 1);
  const matches = pieces.length - 1 + Number(isOverlapped);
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
  return pieces.join(new_string);
}

function adviceOnMiss(text: string, wanted: string): string {
  if (text.includes(wanted.replaceAll(/\r?\n/g, '\r\n')))
    return 'The cell has CRLF line endings: write them as \\r\\n.';
  return 'Read the cell and copy the text exactly, whitespace included.';
}

export interface Cut {
  line_start?: number;
  line_end?: number;
  max_chars?: number;
}

/** Lines keep their endings, so that consecutive ranges join up to the whole. */
export function cutText(
  text: string,
  { line_start = 1, line_end = Infinity, max_chars }: Cut,
): { content: string; truncated?: true; total_lines?: number } {
  if (line_start === 1 && line_end === Infinity && max_chars === undefined) return { content: text };
  let [start, end, lines] = [text.length, text.length, 0];
  for (let offset = 0; offset < text.length; offset = text.indexOf('\n', offset) + 1 || text.length) {
    lines++;
    if (lines === line_start) start = offset;
    if (lines === line_end + 1) end = offset;
  }
  const range = text.slice(start, end);
  const content = max_chars === undefined ? range : firstCharacters(range, max_chars);
  // Copied, since a slice would keep the whole text alive.
  return content.length === text.length
    ? { content }
    : { content: structuredClone(content), truncated: true, total_lines: lines };
}
