import { type Collection, REST } from '@scratchwork/contracts';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { callRoute } from '../../api/routes.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { type FormValues, TextField } from '../../ui/fields.tsx';
import { collectionLink } from '../links.ts';
import { CollectionField } from './CollectionField.tsx';

interface Props {
  collection: Collection;
  collections: Collection[];
  onClose: () => void;
}

interface NewProps extends Omit<Props, 'collection'> {
  workspaceId: string;
  parentId: string | undefined;
}

export function NewCollection({ workspaceId, parentId, collections, onClose }: NewProps): ReactElement {
  const create = (values: FormValues): Promise<unknown> =>
    callRoute(REST.createCollection, {
      workspaceId,
      name: values('name'),
      parentId: values('collection') || null,
    });
  return (
    <FormDialog title="New collection" submitLabel="Create" onSubmit={create} onClose={onClose}>
      <TextField label="Name" name="name" required />
      {collections.length > 0 && (
        <CollectionField label="Inside" collections={collections} chosen={parentId} />
      )}
    </FormDialog>
  );
}

export function RenameCollection({ collection, onClose }: Props): ReactElement {
  const save = (values: FormValues): Promise<unknown> =>
    callRoute(REST.updateCollection, {
      collectionId: collection.id,
      name: values('name'),
      description: values('description') || null,
    });
  return (
    <FormDialog title="Rename collection" submitLabel="Rename" onSubmit={save} onClose={onClose}>
      <TextField label="Name" name="name" required defaultValue={collection.name} />
      <TextField label="Description" name="description" defaultValue={collection.description ?? ''} />
    </FormDialog>
  );
}

export function MoveCollection({ collection, collections, onClose }: Props): ReactElement {
  const move = (values: FormValues): Promise<unknown> =>
    callRoute(REST.updateCollection, { collectionId: collection.id, parentId: values('collection') || null });
  return (
    <FormDialog title={`Move “${collection.name}”`} submitLabel="Move" onSubmit={move} onClose={onClose}>
      <CollectionField
        label="Move to"
        hint="The teams of the collections above it also decide who can open it."
        collections={collections}
        chosen={collection.parentId}
        without={collection.id}
      />
    </FormDialog>
  );
}

export function DeleteCollection({ collection, onClose }: Props): ReactElement {
  const [, navigate] = useLocation();
  const remove = async (): Promise<void> => {
    await callRoute(REST.deleteCollection, { collectionId: collection.id });
    navigate(collectionLink(collection.workspaceId, collection.parentId), { replace: true });
  };
  return (
    <FormDialog
      title={`Delete “${collection.name}”?`}
      submitLabel="Delete"
      isDanger
      onSubmit={remove}
      onClose={onClose}
    >
      <p>The collections inside it are deleted too. Their scenes are kept, outside any collection.</p>
    </FormDialog>
  );
}
