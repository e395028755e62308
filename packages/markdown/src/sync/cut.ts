import { isJsonObject, type JsonObject } from '@scratchwork/contracts';
import { checkCellCount } from '../document.ts';
import { fenceLanguage, markerFields } from '../markdown.ts';
import { blocksOf } from '../markdown-blocks.ts';
import {
  type Body,
  emptyAt,
  hasLines,
  infoOf,
  movedTo,
  type NoteCell,
  type Placement,
  usualInfo,
} from './body.ts';
import { isBlank, originsOf, textOf } from './lines.ts';

/** The lines of one cell, before it is known which. */
type Piece = Omit<Placement, 'id'>;

/** For each line, the cell that it, or the line that it replaced, belonged to. */
type Owners = readonly (Placement | undefined)[];

/** The fenced blocks and the comments that start an export's cells, by their first line. */
function framesOf(lines: readonly string[]): Map<number, Piece> {
  const text = textOf(lines);
  const lineAt = new Map([...text.matchAll(/\n/g)].map(({ index }, line) => [index + 1, line + 1]));
  const frames = new Map<number, Piece>();
  for (const block of blocksOf(text)) {
    const [start, end] = [lineAt.get(block.start) ?? 0, lineAt.get(block.next) ?? lines.length];
    const contentStart = start + 1;
    if ('text' in block) {
      if (markerFields(block.text))
        frames.set(start, { start, contentStart, contentEnd: end, end, isFenced: false });
    } else if (fenceLanguage(block.info) !== 'md') {
      const isClosed = lines.slice(contentStart, end).join('\n') !== block.content;
      frames.set(start, { start, contentStart, contentEnd: isClosed ? end - 1 : end, end, isFenced: true });
    }
  }
  return frames;
}

/** Each fenced block is a piece, and so is the prose between them, except where the pad had its cells otherwise. */
function piecesOf(lines: readonly string[], owners: Owners, wasProse: (line: number) => boolean): Piece[] {
  const frames = framesOf(lines);
  const pieces: Piece[] = [];
  let proseOwner: Placement | undefined;
  for (let at = 0; at < lines.length; at++) {
    if (isBlank(lines[at] ?? '')) continue;
    const frame = wasProse(at) ? undefined : frames.get(at);
    const owner = owners[at]?.isFenced ? undefined : owners[at];
    const last = pieces.at(-1)?.isFenced ? undefined : pieces.at(-1);
    if (frame) {
      const isAfterMarker = frame.isFenced && last?.contentStart === at;
      pieces.push({ ...frame, start: isAfterMarker ? (pieces.pop() as Piece).start : at });
      proseOwner = undefined;
      at = frame.end - 1;
    } else if (last && (!owner || !proseOwner || owner === proseOwner)) {
      if (last.contentStart === last.contentEnd) last.contentStart = at;
      last.contentEnd = last.end = at + 1;
      proseOwner ??= owner;
    } else {
      pieces.push({ start: at, contentStart: at, contentEnd: at + 1, end: at + 1, isFenced: false });
      proseOwner = owner;
    }
  }
  checkCellCount(pieces.length);
  // A comment that starts no cell is a line like any other.
  return pieces.map((piece) =>
    piece.isFenced || piece.contentStart < piece.end ? piece : { ...piece, contentStart: piece.start },
  );
}

function sourceOf(lines: readonly string[], { start, end }: Piece): string {
  return lines.slice(start, end).join('\n');
}

/** For each piece, the cell that it was: one with the same text, wherever that stood, or else the one that most of its lines came from. */
function pair(pieces: readonly Piece[], lines: readonly string[], owners: Owners, before: Body): Owners {
  const free = new Set(before.layout.filter(hasLines));
  const take = (piece: Piece, candidates: Owners): Placement | undefined =>
    candidates.find((each) => each?.isFenced === piece.isFenced && free.delete(each));
  const bySource = Map.groupBy(free, (placement) => sourceOf(before.lines, placement));
  const unchanged = pieces.map((piece) => {
    const [alike, owner] = [bySource.get(sourceOf(lines, piece)) ?? [], owners[piece.contentStart]];
    return take(piece, owner && alike.includes(owner) ? [owner, ...alike] : alike);
  });
  return pieces.map((piece, index) => {
    const shares = [...Map.groupBy(owners.slice(piece.start, piece.end), (owner) => owner).values()];
    const mostFirst = shares.sort((a, b) => b.length - a.length).map(([owner]) => owner);
    return unchanged[index] ?? take(piece, mostFirst);
  });
}

/** The lines above a piece's content: an export's comment and the opening fence, if it has them. */
function headOf(lines: readonly string[], { start, contentStart, isFenced }: Piece): [string?, string?] {
  const head = lines.slice(start, contentStart);
  const opening = isFenced ? head.pop() : undefined;
  return [head[0], opening];
}

/** The fields that a piece's head gives its cell, as far as that head is new. */
function fieldsOf(
  head: [string?, string?],
  oldHead: [string?, string?],
  old: NoteCell | undefined,
): JsonObject {
  const [marker, opening] = head;
  const { language, escaped, content, ...marked } =
    (marker !== oldHead[0] && markerFields(marker ?? '')) || {};
  const fields = { ...old, ...marked };
  if (opening === undefined) return { ...fields, language: 'md' };
  if (opening === oldHead[1]) return fields;
  const info = infoOf(opening);
  const { fence, ...metadata } = isJsonObject(fields.metadata) ? fields.metadata : {};
  const named = fenceLanguage(info);
  if (info !== usualInfo(named)) metadata.fence = info;
  return { ...fields, language: named, metadata: Object.keys(metadata).length > 0 ? metadata : undefined };
}

/**
 * Divides a file's lines into cells. `before` is how `cells` were last written out. A cell that can be followed
 * from there keeps its id, its tags and its schema, and one whose lines are the same is given back as it was.
 */
export function cut(
  lines: readonly string[],
  before: Body,
  cells: readonly NoteCell[],
): { cells: NoteCell[]; layout: Placement[] } {
  const ownerOfOld = before.lines.map((): Placement | undefined => undefined);
  for (const placement of before.layout) ownerOfOld.fill(placement, placement.start, placement.end);
  const origins = originsOf(before.lines, lines);
  const owners = origins.map((origin) => ownerOfOld[origin]);
  const wasProse = (at: number): boolean => {
    const [origin = -1, owner] = [origins[at], owners[at]];
    return owner?.isFenced === false && origin >= owner.contentStart && before.lines[origin] === lines[at];
  };
  const pieces = piecesOf(lines, owners, wasProse);
  const paired = pair(pieces, lines, owners, before);
  const byId = new Map(cells.map((cell) => [cell.cell_id, cell]));
  const taken = new Set(byId.keys());
  const freeId = (wanted?: unknown): string =>
    typeof wanted === 'string' && !taken.has(wanted) && taken.add(wanted)
      ? wanted
      : freeId(crypto.randomUUID().slice(0, 8));

  const made = pieces.map((piece, index): [NoteCell, Placement] => {
    const was = paired[index];
    const old = was && byId.get(was.id);
    if (old && sourceOf(before.lines, was) === sourceOf(lines, piece))
      return [old, movedTo(was, piece.start)];
    const fields = fieldsOf(headOf(lines, piece), old ? headOf(before.lines, was) : [], old);
    const id = old?.cell_id ?? freeId(fields.cell_id);
    const content = lines.slice(piece.contentStart, piece.contentEnd).join('\n');
    return [{ ...fields, cell_id: id, content } as NoteCell, { ...piece, id }];
  });
  // A file cannot show an empty cell, so it cannot have deleted one.
  let next = 0;
  for (const placement of before.layout) {
    const cell = byId.get(placement.id);
    if (cell && !hasLines(placement))
      made.splice(next, 0, [cell, emptyAt(cell.cell_id, made[next - 1]?.[1].end ?? 0)]);
    next = made.findIndex(([, { id }]) => id === placement.id) + 1 || next;
  }
  return { cells: made.map(([cell]) => cell), layout: made.map(([, placement]) => placement) };
}
