import './diagrams.css';
import { importDiagram, REST, titleOfFile } from '@scratchwork/contracts';
import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { PenLine, Plus, SearchX } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { useLocation } from 'wouter';
import { callRoute, useRoute } from '../../api/routes.ts';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { dataUrlOf } from '../../scene/assets.ts';
import { Button } from '../../ui/Button.tsx';
import { useDialog } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { SearchBox } from '../../ui/fields.tsx';
import { useIsOffered } from '../../ui/Offered.tsx';
import { readText } from '../../ui/read-text.ts';
import { Stale } from '../../ui/Stale.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { toastError } from '../../ui/toast.ts';
import { useDebounced } from '../../ui/use-debounced.ts';
import { itemLink, watchAddress } from '../links.ts';
import type { Placed } from '../workspaces/collections.ts';
import { SceneCards } from '../workspaces/SceneCards.tsx';
import { NewScene } from '../workspaces/scene-dialogs.tsx';

/** The server lists no more than this. */
const MOST_LISTED = 200;

function ImportButton({ collectionId }: { collectionId: string | undefined }): ReactElement {
  const space = useSpace();
  const [, navigate] = useLocation();
  const importing = useMutation({
    async mutationFn([file]: [File, ...File[]]) {
      const isStillHere = watchAddress();
      const json = await (file.type === 'image/png' ? dataUrlOf(file) : readText(file));
      const { diagramId: id, warnings } = await callTool(space.id, importDiagram, {
        json,
        title: titleOfFile(file.name),
      });
      if (collectionId) await callRoute(REST.updateScene, { sceneId: id, collectionId });
      for (const warning of warnings) toast.warning(warning);
      if (isStillHere()) navigate(itemLink(space.id, { kind: 'diagram', id }));
    },
    onError: toastError,
  });
  return (
    <FileButton
      label="Import"
      accept=".excalidraw,.json,.md,.svg,.png"
      isBusy={importing.isPending}
      onFiles={importing.mutate}
    />
  );
}

function NoDiagrams({ isSearch }: { isSearch: boolean }): ReactElement {
  const { canEdit } = useSpace();
  return isSearch ? (
    <EmptyState icon={SearchX} title="No diagram matches">
      Search looks at titles, texts and notes.
    </EmptyState>
  ) : (
    <EmptyState icon={PenLine} title="No diagrams here yet">
      {canEdit && 'Start one, ask your agent to draw one, or import an Excalidraw file.'}
    </EmptyState>
  );
}

interface Props {
  collections: Placed[];
  /** The collection on show. */
  collectionId?: string;
  /** What goes between the search box and the cards. */
  children?: ReactNode;
}

/** The diagrams of the page's space, with the ways to find one and to add one. */
export function DiagramList({ collections, collectionId, children }: Props): ReactElement {
  const { id: workspaceId, canEdit } = useSpace();
  const canImport = useIsOffered('drafting');
  const [text, setText] = useState('');
  const q = useDebounced(text.trim()) || undefined;
  const query = useRoute(
    REST.listScenes,
    { workspaceId, collectionId, q },
    { refetchInterval: 10_000, placeholderData: keepPreviousData },
  );
  const [dialog, openDialog] = useDialog();
  const create = (): void =>
    openDialog((close) => (
      <NewScene
        workspaceId={workspaceId}
        collections={collections}
        collectionId={collectionId}
        onClose={close}
      />
    ));
  return (
    <div className="stack">
      <div className="row wrap">
        <SearchBox
          label={collectionId ? 'Search this collection' : 'Search diagrams'}
          maxLength={1000}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {canEdit && canImport && <ImportButton collectionId={collectionId} />}
        {canEdit && (
          <Button variant="primary" icon={Plus} onClick={create}>
            New diagram
          </Button>
        )}
      </div>
      {children}
      <Stale query={query} />
      <Loaded query={query}>
        {({ scenes }) =>
          scenes.length > 0 ? (
            <>
              <SceneCards
                scenes={scenes}
                shownId={collectionId}
                collections={collections}
                canEdit={canEdit}
                openDialog={openDialog}
              />
              {scenes.length >= MOST_LISTED && (
                <small>These are the latest {MOST_LISTED}. Search to find others.</small>
              )}
            </>
          ) : (
            <NoDiagrams isSearch={q !== undefined} />
          )
        }
      </Loaded>
      {dialog}
    </div>
  );
}
