import { isFailureMarker, languageOf, type Notebook, textOf } from '@scratchwork/ipynb';
import { NotebookText } from 'lucide-react';
import { type MouseEvent, type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../ui/format.ts';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { EmptyState } from '../../ui/states.tsx';
import type { CellRun } from './live-notebook.ts';
import type { FilePlace } from './local-targets.ts';
import { type CellProps, NotebookCell } from './NotebookCell.tsx';
import { RunEndingNotice } from './RunEndingNotice.tsx';

interface Props {
  notebook: Notebook;
  place?: FilePlace;
  runs?: readonly CellRun[];
  /** Cells are shown at least as far as this index. */
  reach?: number;
  renderCell?: (key: string, props: CellProps) => ReactElement;
  /** Stands below the last cell, once that is shown. */
  children?: ReactNode;
}

const CELLS_AT_ONCE = 30;

/** Papermill's marker cells are not shown, and so are not counted. */
export const cellCount = ({ cells }: Notebook): string =>
  counted(cells.filter((cell) => !isFailureMarker(cell)).length, 'cell');

const slug = (text: string): string => text.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '');

/** The index of the cell that `#cell-3`, or a link to a heading or an anchor, leads to. -1 if there is none. */
function indexOfTarget({ cells }: Notebook, fragment: string): number {
  const number = /^#cell-(\d+)$/.exec(fragment)?.[1];
  if (number) return Number(number) - 1;
  const wanted = slug(new URLSearchParams(`to=${fragment}`).get('to') ?? '');
  const namesIn = (source: string): string[] =>
    [...source.matchAll(/^#{1,6} (.*)|\b(?:id|name)=["']([^"']*)/gm)].map(([, heading, id]) =>
      slug(heading ?? id ?? ''),
    );
  const hasName = (source: string): boolean =>
    [source, source.replaceAll(/^#+ /gm, '')].flatMap(namesIn).includes(wanted);
  return cells.findIndex(({ cell_type, source }) => cell_type === 'markdown' && hasName(textOf(source)));
}

const readOnlyCell: NonNullable<Props['renderCell']> = (key, props) => <NotebookCell key={key} {...props} />;

export function NotebookCells({
  notebook,
  place,
  runs = [],
  reach = 0,
  renderCell = readOnlyCell,
  children,
}: Props): ReactElement {
  const [target, setTarget] = useState(() => ({
    index: location.hash ? indexOfTarget(notebook, location.hash) : -1,
  }));
  const [shown, more] = useShowMore(notebook.cells, CELLS_AT_ONCE, Math.max(reach, target.index) + 1);
  useEffect(() => {
    const cell = document.getElementById(`cell-${target.index + 1}`);
    cell?.scrollIntoView();
    cell?.focus();
  }, [target]);
  // The browser cannot follow a link to a cell that is not on the page yet.
  const followLink = (event: MouseEvent): void => {
    const href = (event.target as Element).closest('a[href^="#"]')?.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    setTarget({ index: indexOfTarget(notebook, href) });
  };
  const language = languageOf(notebook) ?? 'python';
  const keys = new Set<string>();
  const cells = shown.map((cell, index) => {
    const key = cell.id === undefined || keys.has(cell.id) ? ` ${index}` : cell.id;
    keys.add(key);
    const run = runs.find((one) => one.index === index);
    return !isFailureMarker(cell) && renderCell(key, { cell, index, language, place, run });
  });
  return (
    <div className="stack" onClickCapture={followLink}>
      <RunEndingNotice notebook={notebook} />
      {shown.length === 0 ? <EmptyState icon={NotebookText} title="This notebook has no cells" /> : cells}
      {more || children}
    </div>
  );
}
