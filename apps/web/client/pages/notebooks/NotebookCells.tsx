import { type Cell, fieldsOf, languageOf, type Notebook, tagsOf, textOf } from '@scratchwork/ipynb';
import { NotebookText } from 'lucide-react';
import { memo, type ReactElement, useCallback } from 'react';
import { useSpace } from '../../api/space.ts';
import { Code } from '../../ui/Code.tsx';
import { Markdown } from '../../ui/Markdown.tsx';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { withQuery } from '../../ui/use-search-params.ts';
import { filePath } from './files.ts';
import { imageIn, Outputs } from './Outputs.tsx';

interface CellProps {
  cell: Cell;
  number: number;
  language: string;
  /** The notebook's. A frozen copy has none, and so no files beside it. */
  path?: string;
}

/** An attachment of the cell, or a file in the notebook's space. */
function ownImage(source: string, { attachments }: Cell, spaceId: string, path?: string): string | undefined {
  if (source.startsWith('attachment:')) {
    const name = source.slice('attachment:'.length);
    const found = Object.entries(fieldsOf(attachments)).find(
      ([key]) => key === name || encodeURI(key.toWellFormed()) === name,
    );
    return found && imageIn(fieldsOf(found[1]));
  }
  const address = path === undefined ? null : URL.parse(source, location.origin + filePath(path));
  if (!address?.href.startsWith(location.origin + filePath(''))) return undefined;
  const isImage = /\.(png|jpe?g|gif|webp)$/i.test(address.pathname);
  return isImage ? withQuery(address.pathname, { workspace: spaceId }) : undefined;
}

function MarkdownCell({ cell, path }: CellProps): ReactElement {
  const spaceId = useSpace().id;
  const findImage = useCallback(
    (source: string) => ownImage(source, cell, spaceId, path),
    [cell, spaceId, path],
  );
  return <Markdown text={textOf(cell.source)} findImage={findImage} />;
}

const NotebookCell = memo(function NotebookCell(props: CellProps): ReactElement {
  const { cell, number, language } = props;
  const { cell_type, execution_count: count, outputs = [], metadata } = cell;
  const isRunning = fieldsOf(metadata?.papermill).status === 'running';
  const tags = tagsOf(cell);
  return (
    <article className="notebook-cell" aria-label={`cell ${number}`}>
      <span className="prompt">
        {cell_type === 'code' && `[${isRunning ? '*' : typeof count === 'number' ? count : ' '}]`}
      </span>
      {cell_type === 'markdown' ? (
        <MarkdownCell {...props} />
      ) : (
        <div className="card">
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
            <Code text={textOf(cell.source)} language={cell_type === 'code' ? language : 'txt'} />
          </div>
          {outputs.length > 0 && <Outputs outputs={outputs} />}
        </div>
      )}
    </article>
  );
});

export function NotebookCells({ notebook, path }: { notebook: Notebook; path?: string }): ReactElement {
  const [shown, more] = useShowMore(notebook.cells, 30);
  const language = languageOf(notebook) ?? 'python';
  if (shown.length === 0) return <EmptyState icon={NotebookText} title="This notebook has no cells" />;
  return (
    <div className="stack">
      {shown.map((cell, index) => (
        <NotebookCell key={index} cell={cell} number={index + 1} language={language} path={path} />
      ))}
      {more}
    </div>
  );
}
