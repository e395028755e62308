import { kernelNameOf } from '@scratchwork/ipynb';
import { Play, Plus } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { hasCode } from '../../api/http.ts';
import { useSpace } from '../../api/space.ts';
import { Missing } from '../../items/Missing.tsx';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { describeError, ErrorState, isRefused, Loading, Notice } from '../../ui/states.tsx';
import { useStore } from '../../ui/store.ts';
import { useByAuthor } from '../authors.ts';
import { spaceLink } from '../links.ts';
import { findCell, placeDrafts } from './drafts.ts';
import { EditableCell } from './EditableCell.tsx';
import { FileActions } from './FileActions.tsx';
import { folderOf, nameOf } from './files.ts';
import { JobRows } from './JobList.tsx';
import { LiveNotebook } from './live-notebook.ts';
import type { CellProps } from './NotebookCell.tsx';
import { cellCount, NotebookCells } from './NotebookCells.tsx';
import { NotebookEditor } from './notebook-editor.ts';
import { RunDialog } from './RunDialog.tsx';
import { StrandedDrafts } from './StrandedDrafts.tsx';

const UNREACHABLE = new Error('The server cannot be reached. Trying again.');

export function NotebookPage({ path }: { path: string }): ReactElement {
  const { id: spaceId, canEdit } = useSpace();
  const byAuthor = useByAuthor();
  const [isAskingToRun, setAskingToRun] = useState(false);
  const [live, editor] = useMemo(() => {
    const notebook = new LiveNotebook(spaceId, path);
    return [notebook, new NotebookEditor(notebook)] as const;
  }, [spaceId, path]);
  useEffect(() => live.follow(), [live]);
  const { file: lastRead, runs, jobs, error, isDown } = useStore(live);
  const { drafts, busy, focus } = useStore(editor);

  const file = isRefused(error) ? undefined : lastRead;
  const notebook = file?.notebook;
  const problem = error ?? (isDown ? UNREACHABLE : undefined);
  const isGone = hasCode(error, 'NOT_FOUND');
  // A file that is no notebook any more can still be downloaded, or brought back to a version that was one.
  const exists =
    file !== undefined || hasCode(error, 'INVALID_NOTEBOOK') || hasCode(error, 'CAPACITY_LIMIT_REACHED');
  const { placed, stranded } = placeDrafts(canEdit ? notebook : undefined, drafts);
  const facts = file && [
    folderOf(path),
    cellCount(file.notebook),
    kernelNameOf(file.notebook),
    byAuthor(file).trim(),
  ];
  const busyIndexes = busy.map((cell) => (notebook && findCell(notebook, cell)) ?? cell.index);
  const editableCell = (key: string, props: CellProps): ReactElement => (
    <EditableCell
      key={key}
      {...props}
      editor={editor}
      draft={placed.get(props.index)}
      isBusy={busyIndexes.includes(props.index)}
      focus={focus?.index === props.index ? focus : undefined}
    />
  );
  return (
    <Page
      title={nameOf(path) || 'Notebook'}
      description={facts?.filter(Boolean).join(' · ')}
      parent={{ href: spaceLink(spaceId, '/notebooks'), label: 'Notebooks' }}
      actions={
        exists && (
          <FileActions item={{ kind: 'notebook', id: file?.path ?? path, title: nameOf(path) }}>
            {canEdit && file && (
              <Button variant="primary" icon={Play} onClick={() => setAskingToRun(true)}>
                Run
              </Button>
            )}
          </FileActions>
        )
      }
    >
      {(file || error) && (
        <StrandedDrafts drafts={stranded} editor={editor} canSave={canEdit && file !== undefined} />
      )}
      {notebook ? (
        <>
          {problem && <Notice tone="warning">This may be out of date. {describeError(problem)}</Notice>}
          {/* A single cell's run shows at that cell. */}
          <JobRows
            label="Running jobs"
            jobs={jobs.filter(
              ({ kind, job_id }) => kind !== 'code' || !runs.some((run) => run.job_id === job_id),
            )}
          />
          <NotebookCells
            notebook={notebook}
            place={live}
            runs={runs}
            reach={Math.max(focus?.index ?? 0, ...placed.keys())}
            renderCell={canEdit ? editableCell : undefined}
          >
            {canEdit && (
              <div className="row add-cell">
                <Button icon={Plus} onClick={() => editor.insert('code')}>
                  Add code
                </Button>
                <Button icon={Plus} onClick={() => editor.insert('markdown')}>
                  Add text
                </Button>
              </div>
            )}
          </NotebookCells>
        </>
      ) : isGone ? (
        <Missing noun="notebook" />
      ) : problem ? (
        <ErrorState error={problem} />
      ) : (
        <Loading />
      )}
      {isAskingToRun && notebook && (
        <RunDialog
          path={path}
          notebook={notebook}
          hasUnsaved={drafts.length > 0}
          onClose={() => setAskingToRun(false)}
        />
      )}
    </Page>
  );
}
