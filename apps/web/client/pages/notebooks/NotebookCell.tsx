import { type Cell, fieldsOf, isSourceHidden, tagsOf, textOf } from '@scratchwork/ipynb';
import { Code2 } from 'lucide-react';
import {
  type KeyboardEvent,
  memo,
  type ReactElement,
  type ReactNode,
  type Ref,
  useMemo,
  useState,
} from 'react';
import { Button } from '../../ui/Button.tsx';
import { Code } from '../../ui/Code.tsx';
import { Markdown } from '../../ui/Markdown.tsx';
import type { CellRun } from './live-notebook.ts';
import { type FilePlace, localTargets } from './local-targets.ts';
import { Outputs } from './Outputs.tsx';

export interface CellProps {
  cell: Cell;
  index: number;
  language: string;
  place?: FilePlace;
  run?: CellRun;
}

/** What editing adds to a cell. */
interface Parts {
  ref?: Ref<HTMLElement>;
  /** Stands in place of the source, or of the rendered Markdown. */
  editor?: ReactNode;
  /** Shows code that the notebook hides. */
  isRevealed?: boolean;
  controls?: ReactNode;
  footer?: ReactNode;
  /** A double click, or Enter on the cell itself. */
  onOpen?: () => void;
  /** Shift+Enter on the cell itself. */
  onSubmit?: () => void;
}

function promptOf({ cell_type, execution_count: count, metadata }: Cell, run: CellRun | undefined): string {
  if (cell_type !== 'code') return '';
  if (run ? run.state !== 'ended' : fieldsOf(metadata?.papermill).status === 'running') return '[*]';
  return `[${typeof count === 'number' ? count : ' '}]`;
}

export const NotebookCell = memo(function NotebookCell(props: CellProps & Parts): ReactElement {
  const { cell, index, language, place, run, ref, editor, isRevealed, controls, footer, onOpen, onSubmit } =
    props;
  const { cell_type, attachments } = cell;
  const [isOpened, setOpened] = useState(false);
  const targets = useMemo(() => localTargets(place, attachments), [place, attachments]);
  const outputs = (run && run.state !== 'waiting' ? run.outputs : cell.outputs) ?? [];
  const source = textOf(cell.source);
  const tags = tagsOf(cell);
  const isHidden = isSourceHidden(cell) && !isOpened && !isRevealed;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.target !== event.currentTarget) return;
    event.preventDefault();
    (event.shiftKey ? onSubmit : onOpen)?.();
  };
  return (
    <article
      ref={ref}
      id={`cell-${index + 1}`}
      className="notebook-cell"
      aria-label={`cell ${index + 1}`}
      tabIndex={-1}
      onDoubleClick={onOpen}
      onKeyDown={onKeyDown}
    >
      <span className="prompt">{promptOf(cell, run)}</span>
      {cell_type === 'markdown' && !editor ? (
        <Markdown text={source} targets={targets} />
      ) : (
        <div className="card">
          {isHidden ? (
            <Button variant="quiet" className="show-code" icon={Code2} onClick={() => setOpened(true)}>
              Show code
            </Button>
          ) : (
            <div className="source">
              {tags.length > 0 && (
                <div className="tags">
                  {[...new Set(tags)].map((tag) => (
                    <span key={tag} className="badge accent">
                      {tag}
                    </span>
                  ))}
                </div>
              )}
              {editor ?? <Code text={source} language={cell_type === 'code' ? language : 'txt'} />}
            </div>
          )}
          {footer}
          {outputs.length > 0 && <Outputs outputs={outputs} targets={targets} />}
        </div>
      )}
      {controls}
    </article>
  );
});
