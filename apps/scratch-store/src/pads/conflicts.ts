import { type Author, bylineOf, quote, ToolError, VIA } from '@scratchwork/contracts';
import { addressedCell, type CellAddress, type PlacedCell } from './cells.ts';
import { previewOf } from './content.ts';
import type { Pad, Reader, Shift, StoredCell, Write } from './model.ts';
import { readerOf, type Shown, unseenShift, unseenWrite } from './readers.ts';
import { isoTime } from './views.ts';

/** The cell that a call means to change. */
interface Target extends CellAddress {
  expected_revision?: number;
  /** The call replaces only text that it quotes, so it cannot overwrite work that the caller has not seen. */
  isEdit?: boolean;
}

/** Why a call may be about to undo someone's work. */
export interface Conflict {
  placed: PlacedCell;
  /** Set if the call gave an index, and may have meant another cell by it. */
  shift?: Shift;
  /** Set if the caller does not know the cell's text. `write` is absent if its author was not recorded. */
  text?: { write?: Write; expectedRevision?: number; isKnown: (earlier: StoredCell) => boolean };
}

function textConflict(
  cell: StoredCell,
  { expected_revision, isEdit }: Target,
  reader: Reader,
): Conflict['text'] {
  const unseen = unseenWrite(cell, reader);
  if (expected_revision !== undefined && expected_revision !== cell.version)
    return {
      write: unseen ?? cell.writes?.[0],
      expectedRevision: expected_revision,
      isKnown: ({ version }) => version === expected_revision,
    };
  // An unseen write is excused only if `expected_revision` names that very write. The revision of the caller's own
  // later edit does not prove that it saw the text underneath.
  if (!unseen || isEdit || unseen.version === expected_revision) return undefined;
  return { write: unseen, isKnown: (earlier) => !unseenWrite(earlier, reader) };
}

export function conflictOf(pad: Pad, target: Target, writer: string): Conflict | undefined {
  const placed = addressedCell(pad, target);
  const reader = readerOf(pad, writer);
  const shift = target.cell_id === undefined ? unseenShift(pad, placed, reader) : undefined;
  const text = textConflict(placed.cell, target, reader);
  return shift || text ? { placed, shift, text } : undefined;
}

/** The refusal counts as a read, so that a deliberate retry goes through. */
export function shownBy({ placed, text }: Conflict): Shown {
  return { texts: text ? [placed] : [], places: [placed] };
}

function nameOf({ principal, via }: Author): string {
  if (via === undefined) return quote(principal);
  return via === VIA.web ? `${quote(principal)} in the web app` : `${quote(principal)} via ${quote(via)}`;
}

/** `diff` leads from the text that the caller knows to the cell's. */
export function conflictError({ placed: { cell, index }, shift, text }: Conflict, diff?: string): ToolError {
  const by = (write: Write): string => ` by ${nameOf(write.author)} at ${isoTime(write.at)}`;
  const sentences = [
    shift &&
      `Cells were moved, inserted or deleted${by(shift)}. Index ${index} is now the cell ${quote(cell.id)}, ` +
        `which begins ${quote(previewOf(cell.content))}.`,
    text &&
      `The cell ${quote(cell.id)} was changed${text.write ? by(text.write) : ''}, ` +
        (text.expectedRevision === undefined
          ? `and you have not read it since. Its revision is now ${cell.version}.`
          : `and its revision is ${cell.version}, not the expected_revision ${text.expectedRevision}.`),
    'Nothing was written.',
  ];
  const hints = [
    shift && 'Check that this is the cell you mean, and name it by cell_id.',
    text &&
      (diff
        ? 'details.diff shows the change: merge it into yours.'
        : 'Its text is the same; its other fields or place may differ.'),
    'The same call again, with any expected_revision brought up to date, goes through.',
  ];
  return new ToolError('CONFLICT', sentences.filter(Boolean).join(' '), {
    hint: hints.filter(Boolean).join(' '),
    details: {
      cell_id: cell.id,
      index,
      revision: cell.version,
      ...bylineOf((text?.write ?? shift)?.author),
      diff,
    },
  });
}
