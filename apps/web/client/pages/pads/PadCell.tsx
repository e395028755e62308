import type { Cell, ValidationResult } from '@scratchwork/contracts';
import {
  ArrowDown,
  ArrowUp,
  ArrowUpDown,
  BetweenHorizontalEnd,
  BetweenHorizontalStart,
  History,
  Pencil,
  Trash2,
} from 'lucide-react';
import { memo, type ReactElement, useEffect, useState } from 'react';
import { useSpace } from '../../api/space.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Code, Marks } from '../../ui/Code.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { counted } from '../../ui/format.ts';
import { Menu, type MenuItem } from '../../ui/Menu.tsx';
import { ErrorNotice } from '../../ui/states.tsx';
import { ByAuthor } from '../authors.ts';
import { cellElementId, revealFoundLine, useFoundLine } from './focus.ts';
import { Mermaid } from './links/Mermaid.tsx';
import { NoteText } from './links/NoteText.tsx';
import { useWholeCell } from './queries.ts';
import { marksOf, VerdictBadge } from './Verdict.tsx';

export const CELLS_AT_ONCE = 40;

export type CellAction =
  'edit' | 'insert above' | 'insert below' | 'move up' | 'move down' | 'move' | 'history' | 'delete';

interface Props {
  padId: string;
  cell: Cell;
  result?: ValidationResult;
  isLast?: boolean;
  /** Someone else has changed it since the page was opened. */
  isNews?: boolean;
  /** Another cell is being edited. */
  isLocked?: boolean;
  /** Left out for a frozen copy, which has no history. */
  onAction?: (action: CellAction, cell: Cell) => void;
}

export const PadCell = memo(function PadCell(props: Props): ReactElement {
  const { padId, cell, result, isLast, isNews, isLocked, onAction } = props;
  const { canEdit } = useSpace();
  const [wantsWhole, setWantsWhole] = useState(false);
  const foundLine = useFoundLine(cell.cell_id);
  // The line may lie in the part that was cut off.
  const whole = useWholeCell(padId, wantsWhole || foundLine ? cell : undefined);
  const { content, language, truncated, total_lines = 0 } = whole.cell ?? cell;
  const line = truncated ? undefined : foundLine;
  useEffect(() => {
    if (line) revealFoundLine(cell.cell_id);
  }, [line, cell.cell_id]);
  const marks = result ? marksOf(result, cell.validate || cell.json_schema !== undefined) : [];
  const name = `cell ${cell.index + 1}`;
  const description = cell.metadata?.output_of ? 'Saved output' : cell.metadata?.description;
  const item = (label: string, icon: MenuItem['icon'], action: CellAction): MenuItem => ({
    label,
    icon,
    onSelect: () => onAction?.(action, cell),
  });
  return (
    <article id={cellElementId(cell.cell_id)} className="card cell" aria-label={name} tabIndex={-1}>
      <div className="cell-bar">
        <div className="facts grow">
          <span className="cell-number">#{cell.index + 1}</span>
          <span className="cell-language">{language}</span>
          {typeof description === 'string' && <span className="truncate">{description}</span>}
          {cell.tags && (
            <span className="tags">
              {cell.tags.map((tag) => (
                <span key={tag} className="badge">
                  {tag}
                </span>
              ))}
            </span>
          )}
          {result && <VerdictBadge verdict={result} />}
          {isNews && (
            <span className="badge accent">
              <span className="truncate">
                Changed
                <ByAuthor change={cell} />
              </span>
            </span>
          )}
        </div>
        {!truncated && <CopyButton text={content} label={`Copy ${name}`} />}
        {onAction && canEdit && (
          <IconButton
            icon={Pencil}
            label={`Edit ${name}`}
            disabled={isLocked}
            onClick={() => onAction('edit', cell)}
          />
        )}
        {onAction && (
          <Menu
            label={`More for ${name}`}
            items={[
              canEdit && !isLocked && item('Insert a cell above', BetweenHorizontalStart, 'insert above'),
              canEdit && !isLocked && item('Insert a cell below', BetweenHorizontalEnd, 'insert below'),
              canEdit && cell.index > 0 && item('Move up', ArrowUp, 'move up'),
              canEdit && !isLast && item('Move down', ArrowDown, 'move down'),
              canEdit && (cell.index > 0 || !isLast) && item('Move to…', ArrowUpDown, 'move'),
              { ...item('History', History, 'history'), startsGroup: true },
              canEdit && { ...item('Delete', Trash2, 'delete'), isDanger: true },
            ]}
          />
        )}
      </div>
      {language === 'mermaid' && !truncated && (
        <div className="cell-text">
          <Mermaid source={content} />
        </div>
      )}
      {language === 'md' ? (
        <div className="cell-text">
          <NoteText text={content} line={line} />
          <Marks marks={marks} />
        </div>
      ) : (
        <Code text={content} language={language} marks={marks} foundLine={line} />
      )}
      {truncated && (
        <div className="cell-text stack">
          <ErrorNotice error={whole.error} />
          <Button
            isBusy={whole.query.isFetching}
            onClick={() => (whole.error ? void whole.query.refetch() : setWantsWhole(true))}
          >
            Show the whole cell ({counted(total_lines, 'line')})
          </Button>
        </div>
      )}
    </article>
  );
});
