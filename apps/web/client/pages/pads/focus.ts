import type { Cell } from '@scratchwork/contracts';
import { useEffect, useState } from 'react';
import { FOUND_LINE } from '../../ui/found-line.ts';
import { useSearchParams } from '../../ui/use-search-params.ts';

export const cellElementId = (cellId: string): string => `cell-${cellId}`;

/** Gives a cell the focus and brings it into view. Returns whether it is on the page. */
export function revealCell(cellId: string): boolean {
  const element = document.getElementById(cellElementId(cellId));
  if (!element) return false;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: element.getBoundingClientRect().top > innerHeight ? 'start' : 'nearest' });
  return true;
}

/** Brings a cell's marked line to the middle of the window. */
export function revealFoundLine(cellId: string): void {
  const element = document.getElementById(cellElementId(cellId));
  const line = element?.querySelector('.found') ?? element?.querySelector(`[${FOUND_LINE}]`);
  line?.scrollIntoView({ block: 'center' });
}

/** The line that the address names in this cell. */
export function useFoundLine(cellId: string): number | undefined {
  const params = useSearchParams();
  const line = Number(params.get('line'));
  return params.get('cell') === cellId && Number.isInteger(line) && line > 0 ? line : undefined;
}

/** Gives the cell that the address names, or that was last asked for, the focus as soon as it is shown. */
export function useFocusedCell(cells: readonly Cell[]): [number, (cellId: string | undefined) => void] {
  const linked = useSearchParams().get('cell') ?? undefined;
  const [wanted, setWanted] = useState(linked);
  useEffect(() => setWanted(linked), [linked]);
  useEffect(() => {
    if (!wanted || !revealCell(wanted)) return;
    revealFoundLine(wanted);
    setWanted(undefined);
  });
  return [cells.findIndex(({ cell_id }) => cell_id === wanted), setWanted];
}
