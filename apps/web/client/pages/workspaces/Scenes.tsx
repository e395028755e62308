import './workspaces.css';
import { REST, type Workspace } from '@scratchwork/contracts';
import { FolderInput, FolderPlus, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRoute } from '../../api/routes.ts';
import { useSpace } from '../../api/space.ts';
import { IconButton } from '../../ui/Button.tsx';
import { type OpenDialog, useDialog } from '../../ui/Dialog.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useSearchParams } from '../../ui/use-search-params.ts';
import { DiagramList } from '../diagrams/DiagramList.tsx';
import { CollectionTree } from './CollectionTree.tsx';
import { DeleteCollection, MoveCollection, NewCollection, RenameCollection } from './collection-dialogs.tsx';
import { inTreeOrder, type Placed, pathOf } from './collections.ts';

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

function Browser({ workspace, collections }: { workspace: Workspace; collections: Placed[] }): ReactElement {
  const workspaceId = workspace.id;
  const collectionId = useSearchParams().get('collection') || undefined;
  const collection = collections.find(({ id }) => id === collectionId);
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
      <DiagramList collections={collections} collectionId={collectionId}>
        {collection && <CollectionHead collection={collection} {...shared} />}
      </DiagramList>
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
