import { type Change, removeCell } from './cell-edits.ts';
import type { Pad, Revision, Stamp } from './model.ts';
import { recorded } from './revisions.ts';

/** Builds a change from several steps, each of which gets its own entry in history. */
export class Steps {
  pad: Pad;
  readonly #revisions: Revision[] = [];
  readonly #stamp: Stamp;

  constructor(pad: Pad, stamp: Stamp) {
    this.pad = pad;
    this.#stamp = stamp;
  }

  get change(): Change {
    return { pad: this.pad, written: [], revisions: this.#revisions };
  }

  indexOf(cellId: string | undefined): number {
    return this.pad.cells.findIndex(({ id }) => id === cellId);
  }

  take(change: Change): void {
    const { pad, revisions } = recorded(this.pad, change, this.#stamp);
    this.pad = pad;
    this.#revisions.push(...revisions);
  }

  /** Takes the step only if it makes a revision. For a change of metadata, which may turn out to change nothing. */
  takeIfItDisplaces(change: Change): void {
    if (recorded(this.pad, change, this.#stamp).revisions.length > 0) this.take(change);
  }

  removeAllBut(wanted: readonly { id: string }[]): void {
    const ids = new Set(wanted.map(({ id }) => id));
    for (const cell of this.pad.cells)
      if (!ids.has(cell.id))
        this.take(removeCell(this.pad, { cell, index: this.indexOf(cell.id) }, this.#stamp));
  }
}
