import { type StructuredPatchHunk, structuredPatch } from 'diff';

const MAX_CHARACTERS = 4000;
const MAX_LINE_CHARACTERS = 400;
/** How much of a long line is shown ahead of its first difference. */
const LEAD_CHARACTERS = 80;
/** Diffing takes time in proportion to the size of the texts times the number of changed lines. */
const DIFF_LIMITS = { context: 2, maxEditLength: 500, timeout: 250 };
const LINES_OF_REWRITE = 12;
const CUT_NOTICE = '… (the rest of the change is not shown: read the whole before you overwrite it)';

function sharedLength<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** For texts too unlike to be compared: everything from the first line that differs, as one replacement. */
function rewriteHunk(before: string, after: string): StructuredPatchHunk {
  const [oldLines, newLines] = [before.split('\n'), after.split('\n')];
  const start = sharedLength(oldLines, newLines);
  const shown = (sign: string, lines: string[]): string[] =>
    lines.slice(start, start + LINES_OF_REWRITE).map((line) => sign + line);
  return {
    oldStart: start + 1,
    oldLines: oldLines.length - start,
    newStart: start + 1,
    newLines: newLines.length - start,
    lines: [...shown('-', oldLines), ...shown('+', newLines), CUT_NOTICE],
  };
}

/** Shortens each line. A removed line and the one added in its place are shown from where they differ. */
function shortened(lines: readonly string[]): string[] {
  const removed = lines.filter((line) => line.startsWith('-'));
  const added = lines.filter((line) => line.startsWith('+'));
  const counterparts: Record<string, Iterator<string, undefined>> = {
    '-': added.values(),
    '+': removed.values(),
  };
  return lines.map((line) => {
    const [sign, text] = [line.charAt(0), line.slice(1)];
    const counterpart = counterparts[sign]?.next().value?.slice(1) ?? '';
    if (text.length <= MAX_LINE_CHARACTERS) return line;
    const start = Math.max(0, sharedLength(text, counterpart) - LEAD_CHARACTERS);
    const end = start + MAX_LINE_CHARACTERS;
    return `${sign}${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
  });
}

function format(hunks: readonly StructuredPatchHunk[]): string {
  return hunks
    .flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...lines,
    ])
    .join('\n');
}

/** A unified diff without file headers, short enough for an error message. Empty for equal texts. */
export function describeChange(before: string, after: string): string {
  if (before === after) return '';
  // The library remarks on a missing final newline, which is noise unless only one side has it.
  const end = before.endsWith('\n') || after.endsWith('\n') ? '' : '\n';
  const ended = (text: string): string => text && text + end;
  const patch = structuredPatch('', '', ended(before), ended(after), undefined, undefined, DIFF_LIMITS);
  const hunks = patch?.hunks ?? [rewriteHunk(before, after)];
  const whole = format(hunks);
  if (whole.length <= MAX_CHARACTERS) return whole;
  const short = format(hunks.map((hunk) => ({ ...hunk, lines: shortened(hunk.lines) })));
  const cut = short.length <= MAX_CHARACTERS ? short : `${short.slice(0, MAX_CHARACTERS)}\n${CUT_NOTICE}`;
  return cut.toWellFormed();
}
