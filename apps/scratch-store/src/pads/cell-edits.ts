import { badArgument, quote, type Settings } from '@scratchwork/contracts';
import { cellAt, inserted, type LooseCell, type PlacedCell, revised } from './cells.ts';
import { checkCellCount } from './limits.ts';
import { replaceMetadata } from './metadata.ts';
import type { CellRevision, Pad, PadMetadata, Revision, Stamp } from './model.ts';
import { nextWrite, withLatest } from './writes.ts';

/** What a write makes of a pad. */
export interface Change {
  pad: Pad;
  written: PlacedCell[];
  /** The cell that it overwrote or removed, for history. */
  displaced?: PlacedCell & Pick<CellRevision, 'change'>;
  /** Set if the change restored earlier metadata. */
  restoresMetadata?: true;
  /** Set by a change of several steps, which has recorded each of them. */
  revisions?: readonly Revision[];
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
  stamp: Stamp,
  settings: Settings,
): CellChange {
  if (pad.cells.some(({ id }) => id === cell.id)) {
    throw badArgument(['cell', 'cell_id'], `the pad has a cell ${quote(cell.id)} already.`, {
      code: 'INVALID_ID',
      hint: 'Choose another id, or use scratch_replace_cell.',
    });
  }
  if (index < 0 || index > pad.cells.length) {
    throw badArgument(
      ['index'],
      `${index} is outside the pad: a new cell can go at 0 to ${pad.cells.length}.`,
      {
        code: 'INVALID_INDEX',
      },
    );
  }
  checkCellCount(pad.cells.length + 1, settings);
  const write = nextWrite(pad, stamp);
  const next = { ...cell, version: write.version, writes: [write] };
  return wrote(revised(pad, stamp, inserted(pad.cells, index, next)), index);
}

export function overwriteCell(
  pad: Pad,
  displaced: NonNullable<Change['displaced']>,
  cell: LooseCell,
  stamp: Stamp,
  newIndex = displaced.index,
): CellChange {
  cellAt(pad, newIndex, ['new_index']);
  const write = nextWrite(pad, stamp);
  // A partial edit keeps other writers' text, which this writer may not have seen, so their writes stay on record.
  const writes = withLatest(displaced.change === 'edited' ? displaced.cell.writes : [], write);
  const next = { ...cell, version: write.version, writes };
  const cells =
    newIndex === displaced.index
      ? pad.cells.with(newIndex, { ...next, position: displaced.cell.position })
      : inserted(pad.cells.toSpliced(displaced.index, 1), newIndex, next);
  return { ...wrote(revised(pad, stamp, cells), newIndex), displaced };
}

/** Restores earlier metadata. If its namespace has since been renamed or deleted, the pad stays in its current one. */
export function restoreMetadata(
  pad: Pad,
  metadata: PadMetadata,
  stamp: Stamp,
  namespaces: readonly string[],
): Change {
  const namespace = namespaces.includes(metadata.namespace) ? metadata.namespace : pad.head.namespace;
  return {
    pad: revised(replaceMetadata(pad, { ...metadata, namespace }), stamp),
    written: [],
    restoresMetadata: true,
  };
}

export function removeCell(
  pad: Pad,
  target: PlacedCell,
  stamp: Stamp,
): Change & Required<Pick<Change, 'displaced'>> {
  return {
    pad: revised(pad, stamp, pad.cells.toSpliced(target.index, 1)),
    written: [],
    displaced: { ...target, change: 'deleted' },
  };
}
