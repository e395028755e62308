import { badArgument, quote, type Settings } from '@scratchwork/contracts';
import { cellAt, inserted, type LooseCell, type PlacedCell, revised } from './cells.ts';
import { checkCellCount } from './limits.ts';
import type { Pad, Revision } from './model.ts';

/** What a write makes of a pad. */
export interface Change {
  pad: Pad;
  written: PlacedCell[];
  /** The cell that it overwrote or removed, for history. */
  displaced?: PlacedCell & Pick<Revision, 'change'>;
}

/** A change that wrote one cell, and where that cell now is. */
export interface CellChange extends Change {
  address: { cell_id: string; index: number };
}

function wrote(pad: Pad, index: number): CellChange {
  const placed = cellAt(pad, index, []);
  return { pad, written: [placed], address: { cell_id: placed.cell.id, index } };
}

export function addCell(
  pad: Pad,
  cell: LooseCell,
  index: number,
  at: number,
  settings: Settings,
): CellChange {
  if (pad.cells.some(({ id }) => id === cell.id)) {
    throw badArgument(['cell', 'cell_id'], `the pad has a cell ${quote(cell.id)} already.`, {
      code: 'INVALID_ID',
      hint: 'Choose another id, or use scratch_replace_cell.',
    });
  }
  checkCellCount(pad.cells.length + 1, settings);
  return wrote(
    revised(pad, at, inserted(pad.cells, index, { ...cell, version: pad.head.version + 1 })),
    index,
  );
}

export function overwriteCell(
  pad: Pad,
  displaced: NonNullable<Change['displaced']>,
  cell: LooseCell,
  at: number,
  newIndex = displaced.index,
): CellChange {
  cellAt(pad, newIndex, ['new_index']);
  const next = { ...cell, version: pad.head.version + 1 };
  const cells =
    newIndex === displaced.index
      ? pad.cells.with(newIndex, { ...next, position: displaced.cell.position })
      : inserted(pad.cells.toSpliced(displaced.index, 1), newIndex, next);
  return { ...wrote(revised(pad, at, cells), newIndex), displaced };
}

export function removeCell(pad: Pad, target: PlacedCell, at: number): Required<Change> {
  return {
    pad: revised(pad, at, pad.cells.toSpliced(target.index, 1)),
    written: [],
    displaced: { ...target, change: 'deleted' },
  };
}
