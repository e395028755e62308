import type { Cell, Finding, ValidationResult } from '@scratchwork/contracts';
import { useQuery } from '@tanstack/react-query';
import { Check, CircleX, History, Pencil, Trash2 } from 'lucide-react';
import { memo, type ReactElement, useEffect, useState } from 'react';
import { useSpace } from '../../api/space.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Code, type Mark, Marks } from '../../ui/Code.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { counted } from '../../ui/format.ts';
import { Markdown } from '../../ui/Markdown.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { ErrorNotice } from '../../ui/states.tsx';
import { useSearchParams } from '../../ui/use-search-params.ts';
import { readCell } from './queries.ts';

export const CELLS_AT_ONCE = 40;

export type CellAction = 'edit' | 'history' | 'delete';

interface Props {
  padId: string;
  cell: Cell;
  result?: ValidationResult;
  /** Only for a cell that was cut short: changes whenever its unseen part may have. */
  padVersion?: string;
  /** Another cell is being edited. */
  isLocked?: boolean;
  /** Left out for a frozen copy, which has no history. */
  onAction?: (action: CellAction, cell: Cell) => void;
}

const cellElementId = (cellId: string): string => `cell-${cellId}`;

/** Gives a cell the focus and brings it into view. Returns whether it is on the page. */
export function revealCell(cellId: string): boolean {
  const element = document.getElementById(cellElementId(cellId));
  if (!element) return false;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: element.getBoundingClientRect().top > innerHeight ? 'start' : 'nearest' });
  return true;
}

/** Gives the cell that the address names, or that was last asked for, the focus as soon as it is shown. */
export function useFocusedCell(cells: readonly Cell[]): [number, (cellId: string | undefined) => void] {
  const linked = useSearchParams().get('cell') ?? undefined;
  const [wanted, setWanted] = useState(linked);
  useEffect(() => setWanted(linked), [linked]);
  useEffect(() => {
    if (wanted && revealCell(wanted)) setWanted(undefined);
  });
  return [cells.findIndex(({ cell_id }) => cell_id === wanted), setWanted];
}

function marksOf({ errors, warnings }: ValidationResult, wasAsked: boolean): Mark[] {
  const mark = (tone: Mark['tone']) => (finding: Finding) => ({
    tone,
    message: finding.message,
    line: finding.details?.line,
    column: finding.details?.column,
  });
  // Nobody needs telling that a language has no checker, unless they asked for a check.
  const worthSaying = warnings.filter(
    ({ code, details }) => wasAsked || code !== 'VALIDATION_SKIPPED' || details,
  );
  return [...errors.map(mark('danger')), ...worthSaying.map(mark('warning'))];
}

function Verdict({ result }: { result: ValidationResult }): ReactElement | null {
  const { valid, checked, errors, details } = result;
  if (!valid) {
    return (
      <span className="badge danger">
        <CircleX aria-hidden />
        {counted(errors.length, 'error')}
      </span>
    );
  }
  if (!checked) {
    return (
      <span className="badge" title={details.reason}>
        Not checked
      </span>
    );
  }
  if (!details.schema_valid) return null;
  return (
    <span className="badge success">
      <Check aria-hidden />
      Fits its schema
    </span>
  );
}

export const PadCell = memo(function PadCell(props: Props): ReactElement {
  const { padId, cell, result, padVersion, isLocked, onAction } = props;
  const { id: spaceId, canEdit } = useSpace();
  const [wantsWhole, setWantsWhole] = useState(false);
  const whole = useQuery({
    queryKey: ['cell', spaceId, padId, cell.cell_id, padVersion],
    queryFn: async () => (await readCell(spaceId, padId, cell.cell_id)) ?? null,
    enabled: wantsWhole && padVersion !== undefined,
    placeholderData: (earlier) => earlier,
    gcTime: 0,
  });
  const { content, language, truncated, total_lines = 0 } = (cell.truncated && whole.data) || cell;
  const marks = result ? marksOf(result, cell.validate) : [];
  const name = `cell ${cell.index + 1}`;
  const description = cell.metadata?.output_of ? 'Saved output' : cell.metadata?.description;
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
          {result && <Verdict result={result} />}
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
              { label: 'History', icon: History, onSelect: () => onAction('history', cell) },
              canEdit && {
                label: 'Delete',
                icon: Trash2,
                isDanger: true,
                onSelect: () => onAction('delete', cell),
              },
            ]}
          />
        )}
      </div>
      {language === 'md' ? (
        <div className="cell-text">
          <Markdown text={content} />
          <Marks marks={marks} />
        </div>
      ) : (
        <Code text={content} language={language} marks={marks} />
      )}
      {truncated && (
        <div className="cell-text stack">
          <ErrorNotice error={whole.error} />
          <Button
            isBusy={whole.isFetching}
            onClick={() => (wantsWhole ? void whole.refetch() : setWantsWhole(true))}
          >
            Show the whole cell ({counted(total_lines, 'line')})
          </Button>
        </div>
      )}
    </article>
  );
});
