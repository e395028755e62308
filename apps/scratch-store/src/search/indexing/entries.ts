import type { Slot } from '../store/segment.ts';

/** The version of what has not been indexed. No pad or cell has it. */
export const NOT_INDEXED = -1;

/** The id under which a pad's title, description and summary are indexed, ahead of its cells. */
export const PAD_ITSELF = '';

export interface IndexedCell {
  readonly pad: IndexedPad;
  readonly id: string;
  /** The latest version known. */
  version: number;
  /** The version that `slices` hold. While it lags they are not searched, and only wait to be reused. */
  indexedVersion: number;
  slices: readonly Slot[];
}

export interface IndexedPad {
  readonly uid: number;
  /** The version whose cells are listed here. */
  version: number;
  cells: readonly IndexedCell[];
  layout: Slot | undefined;
}

export function isCurrent(cell: IndexedCell): boolean {
  return cell.indexedVersion === cell.version;
}
