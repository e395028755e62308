import { readNotebook } from '@scratchwork/contracts';
import { kernelNameOf, type Notebook, parseNotebook } from '@scratchwork/ipynb';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { hasCode, send } from '../../api/http.ts';
import { useSpace } from '../../api/space.ts';
import { useTool } from '../../api/tools.ts';
import { Missing } from '../../items/Missing.tsx';
import { Button } from '../../ui/Button.tsx';
import { counted } from '../../ui/format.ts';
import { Page } from '../../ui/Page.tsx';
import { Stale } from '../../ui/Stale.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useByAuthor } from '../authors.ts';
import { spaceLink } from '../links.ts';
import { FileActions } from './FileActions.tsx';
import { fileAddress, folderOf, nameOf } from './files.ts';
import { RunningJobs } from './JobList.tsx';
import { NotebookCells } from './NotebookCells.tsx';
import { RunDialog } from './RunDialog.tsx';

/** The file itself, since the tools give outputs as a model reads them: shortened, and without HTML. */
async function fetchNotebook(spaceId: string, path: string, signal: AbortSignal): Promise<Notebook> {
  const response = await send('GET', fileAddress(spaceId, path), { signal });
  return parseNotebook(new Uint8Array(await response.arrayBuffer()), nameOf(path)).notebook;
}

export function NotebookPage({ path }: { path: string }): ReactElement {
  const { id: spaceId, canEdit } = useSpace();
  const byAuthor = useByAuthor();
  const [isAskingToRun, setAskingToRun] = useState(false);
  // Asking for no cells is a cheap way to learn that the file has changed.
  const head = useTool(
    readNotebook,
    { path, end_index: 0 },
    {
      // Asking again would close the history from which a broken notebook is being restored.
      refetchInterval: ({ state }) =>
        (state.data !== undefined || !hasCode(state.error, 'INVALID_NOTEBOOK')) && 3000,
    },
  );
  const file = useQuery({
    queryKey: ['notebook', spaceId, head.data?.path, head.data?.revision],
    queryFn: ({ signal }) => fetchNotebook(spaceId, head.data?.path ?? path, signal),
    enabled: head.data !== undefined,
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
  const isGone = hasCode(head.error, 'NOT_FOUND');
  // A file that is no notebook any more can still be downloaded, or brought back to a version that was one.
  const exists = !isGone && (head.data !== undefined || hasCode(head.error, 'INVALID_NOTEBOOK'));
  const facts = file.data && [
    folderOf(path),
    counted(file.data.cells.length, 'cell'),
    kernelNameOf(file.data),
    head.data && byAuthor(head.data).trim(),
  ];
  return (
    <Page
      title={nameOf(path) || 'Notebook'}
      description={facts?.filter(Boolean).join(' · ')}
      parent={{ href: spaceLink(spaceId, '/notebooks'), label: 'Notebooks' }}
      actions={
        exists && (
          <FileActions item={{ kind: 'notebook', id: head.data?.path ?? path, title: nameOf(path) }}>
            {canEdit && file.data && (
              <Button variant="primary" icon={Play} onClick={() => setAskingToRun(true)}>
                Run
              </Button>
            )}
          </FileActions>
        )
      }
    >
      {isGone ? (
        <Missing noun="notebook" />
      ) : (
        <Loaded query={head}>
          {() => (
            <>
              <Stale query={head} />
              <RunningJobs path={path} />
              <Loaded query={file}>{(notebook) => <NotebookCells notebook={notebook} path={path} />}</Loaded>
            </>
          )}
        </Loaded>
      )}
      {isAskingToRun && file.data && (
        <RunDialog path={path} notebook={file.data} onClose={() => setAskingToRun(false)} />
      )}
    </Page>
  );
}
