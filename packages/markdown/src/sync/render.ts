import { fenceFor, fenceLanguage } from '../markdown.ts';
import { type Body, hasLines, infoOf, type NoteCell, type Placement, usualInfo } from './body.ts';
import { isBlank } from './lines.ts';

/** A cell's lines, in the three parts that a placement tells apart. */
interface Block {
  head: readonly string[];
  content: readonly string[];
  tail: readonly string[];
}

/** A file that holds a NUL or half a surrogate pair could not be read back. */
export function contentLines(content: string): string[] {
  return content
    .toWellFormed()
    .replaceAll('\0', '\uFFFD')
    .split(/\r\n?|\n/);
}

function proseBlock({ content }: NoteCell, old: Block | undefined): Block {
  const lines = contentLines(content);
  const [first, last] = [
    lines.findIndex((line) => !isBlank(line)),
    lines.findLastIndex((line) => !isBlank(line)),
  ];
  return { head: old?.head ?? [], content: first < 0 ? [] : lines.slice(first, last + 1), tail: [] };
}

function fencedBlock(
  { content, language, metadata }: NoteCell,
  old: Block | undefined,
  isLast: boolean,
): Block {
  const lines = contentLines(content);
  // Agents end code with a line end, which would show as an empty line above the closing fence.
  if (lines.at(-1) === '' && lines.at(-2) !== '' && old?.content.at(-1) !== '') lines.pop();
  const opening = old?.head.at(-1) ?? '';
  const [marks = '```'] = /^(?:`+|~+)/.exec(opening) ?? [];
  const isStillEnclosed = !lines.some((line) => line.trim().startsWith(marks) && infoOf(line.trim()) === '');
  if (old && fenceLanguage(infoOf(opening)) === language && isStillEnclosed)
    return { head: old.head, content: lines, tail: old.tail.length > 0 || isLast ? old.tail : [marks] };
  const spelt = [old && infoOf(opening), metadata?.fence].find(
    (info) => typeof info === 'string' && /^[^`\r\n]*$/.test(info) && fenceLanguage(info) === language,
  );
  const fence = fenceFor(content);
  const head = [
    ...(old?.head.slice(0, -1) ?? []),
    fence + ((spelt as string | undefined) ?? usualInfo(language)),
  ];
  return { head, content: lines, tail: [fence] };
}

/** Writes cells in the manner of `before`. Whatever did not change keeps its lines, its fences and its blank lines. */
export function render(cells: readonly NoteCell[], before: Body): Body {
  const placed = before.layout.filter(hasLines);
  const known = new Map(
    placed.map((placement, index) => [placement.id, { placement, above: placed[index - 1] }]),
  );
  const blockAt = ({ start, contentStart, contentEnd, end }: Placement): Block => ({
    head: before.lines.slice(start, contentStart),
    content: before.lines.slice(contentStart, contentEnd),
    tail: before.lines.slice(contentEnd, end),
  });
  const lines = before.lines.slice(0, placed[0]?.start);
  const add = (more: readonly string[]): number => {
    for (const line of more) lines.push(line);
    return lines.length;
  };
  const lastShown = cells.findLastIndex(({ language, content }) => language !== 'md' || !isBlank(content));
  let previous: string | undefined;
  const layout = cells.map((cell, index): Placement => {
    const isFenced = cell.language !== 'md';
    const { placement, above } = known.get(cell.cell_id) ?? {};
    const old = placement?.isFenced === isFenced ? blockAt(placement) : undefined;
    const { head, content, tail } = isFenced
      ? fencedBlock(cell, old, index === lastShown)
      : proseBlock(cell, old);
    if (head.length + content.length > 0) {
      if (previous !== undefined)
        add(above?.id === previous ? before.lines.slice(above.end, placement?.start) : ['']);
      previous = cell.cell_id;
    }
    const start = lines.length;
    return {
      id: cell.cell_id,
      start,
      contentStart: add(head),
      contentEnd: add(content),
      end: add(tail),
      isFenced,
    };
  });
  add(before.lines.slice(placed.at(-1)?.end ?? before.lines.length));
  return { lines, layout };
}
