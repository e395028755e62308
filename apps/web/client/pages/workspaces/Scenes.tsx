import './workspaces.css';
import { REST, type Workspace } from '@scratchwork/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { FolderInput, FolderPlus, Pencil, PenLine, Plus, SearchX, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useRoute } from '../../api/routes.ts';
import { useSpace } from '../../api/space.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { type OpenDialog, useDialog } from '../../ui/Dialog.tsx';
import { SearchBox } from '../../ui/fields.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { useDebounced } from '../../ui/use-debounced.ts';
import { useSearchParams } from '../../ui/use-search-params.ts';
import { CollectionTree } from './CollectionTree.tsx';
import { DeleteCollection, MoveCollection, NewCollection, RenameCollection } from './collection-dialogs.tsx';
import { inTreeOrder, type Placed, pathOf } from './collections.ts';
import { SceneCards } from './SceneCards.tsx';
import { NewScene } from './scene-dialogs.tsx';

/** The server lists no more than this. */
const MOST_LISTED = 200;
const FOLLOWING = { refetchInterval: 10_000 };

interface HeadProps {
  collection: Placed;
  collections: Placed[];
  canEdit: boolean;
  openDialog: OpenDialog;
}

function CollectionHead({ collection, collections, canEdit, openDialog }: HeadProps): ReactElement {
  const opening = (Shown: typeof MoveCollection) => () =>
    openDialog((close) => <Shown collection={collection} collections={collections} onClose={close} />);
  return (
    <div>
      <div className="row">
        <h2>{pathOf(collection)}</h2>
        {canEdit && (
          <Menu
            label="Collection actions"
            items={[
              { label: 'Rename', icon: Pencil, onSelect: opening(RenameCollection) },
              { label: 'Move', icon: FolderInput, onSelect: opening(MoveCollection) },
              { label: 'Delete', icon: Trash2, isDanger: true, onSelect: opening(DeleteCollection) },
            ]}
          />
        )}
      </div>
      {collection.description && <p className="muted breaking">{collection.description}</p>}
    </div>
  );
}

function NoScenes({ isSearch, canEdit }: { isSearch: boolean; canEdit: boolean }): ReactElement {
  return isSearch ? (
    <EmptyState icon={SearchX} title="No scene matches">
      Search looks at titles, texts and notes.
    </EmptyState>
  ) : (
    <EmptyState icon={PenLine} title="No scenes here yet">
      {canEdit && 'Start one, or copy one of your agent’s diagrams into this workspace.'}
    </EmptyState>
  );
}

function Browser({ workspace, collections }: { workspace: Workspace; collections: Placed[] }): ReactElement {
  const workspaceId = workspace.id;
  const collectionId = useSearchParams().get('collection') || undefined;
  const collection = collections.find(({ id }) => id === collectionId);
  const [text, setText] = useState('');
  const q = useDebounced(text.trim()) || undefined;
  const query = useRoute(
    REST.listScenes,
    { workspaceId, collectionId, q },
    { ...FOLLOWING, placeholderData: keepPreviousData },
  );
  const [dialog, openDialog] = useDialog();
  const { canEdit } = useSpace();
  const shared = { collections, canEdit, openDialog };
  const place = { workspaceId, collections };
  return (
    <div className="with-side side-first">
      <CollectionTree
        {...place}
        currentId={collectionId}
        action={
          canEdit && (
            <IconButton
              icon={FolderPlus}
              label="New collection"
              onClick={() =>
                openDialog((close) => <NewCollection {...place} parentId={collection?.id} onClose={close} />)
              }
            />
          )
        }
      />
      <div className="stack">
        <div className="row">
          <SearchBox
            label={collection ? 'Search this collection' : 'Search scenes'}
            maxLength={1000}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          {canEdit && (
            <Button
              variant="primary"
              icon={Plus}
              onClick={() =>
                openDialog((close) => <NewScene {...place} collectionId={collection?.id} onClose={close} />)
              }
            >
              New scene
            </Button>
          )}
        </div>
        {collection && <CollectionHead collection={collection} {...shared} />}
        <Loaded query={query}>
          {({ scenes }) =>
            scenes.length > 0 ? (
              <>
                <SceneCards scenes={scenes} shownId={collectionId} {...shared} />
                {scenes.length >= MOST_LISTED && (
                  <small>These are the latest {MOST_LISTED}. Search to find others.</small>
                )}
              </>
            ) : (
              <NoScenes isSearch={q !== undefined} canEdit={canEdit} />
            )
          }
        </Loaded>
      </div>
      {dialog}
    </div>
  );
}

export function Scenes({ workspace }: { workspace: Workspace }): ReactElement {
  const query = useRoute(REST.listCollections, { workspaceId: workspace.id }, FOLLOWING);
  return (
    <Loaded query={query}>
      {({ collections }) => <Browser workspace={workspace} collections={inTreeOrder(collections)} />}
    </Loaded>
  );
}
