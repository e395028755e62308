import { type Collection, REST, type SceneListing } from '@scratchwork/contracts';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { callRoute } from '../../api/routes.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { type FormValues, TextField } from '../../ui/fields.tsx';
import { sceneLink } from '../links.ts';
import { CollectionField } from './CollectionField.tsx';

interface Props {
  scene: SceneListing;
  onClose: () => void;
}

interface NewProps {
  workspaceId: string;
  collections: Collection[];
  collectionId: string | undefined;
  onClose: () => void;
}

export function NewScene({ workspaceId, collections, collectionId, onClose }: NewProps): ReactElement {
  const [, navigate] = useLocation();
  const create = async (values: FormValues): Promise<void> => {
    const scene = { workspaceId, title: values('title'), collectionId: values('collection') || null };
    navigate(sceneLink(await callRoute(REST.createScene, scene)));
  };
  return (
    <FormDialog title="New scene" submitLabel="Create" onSubmit={create} onClose={onClose}>
      <TextField label="Title" name="title" required />
      {collections.length > 0 && (
        <CollectionField label="Collection" collections={collections} chosen={collectionId} />
      )}
    </FormDialog>
  );
}

export function RenameScene({ scene, onClose }: Props): ReactElement {
  return (
    <FormDialog
      title="Rename scene"
      submitLabel="Rename"
      onSubmit={(values) => callRoute(REST.updateScene, { sceneId: scene.id, title: values('title') })}
      onClose={onClose}
    >
      <TextField label="Title" name="title" required defaultValue={scene.title} />
    </FormDialog>
  );
}

export function MoveScene({
  scene,
  collections,
  onClose,
}: Props & { collections: Collection[] }): ReactElement {
  return (
    <FormDialog
      title={`Move “${scene.title}”`}
      submitLabel="Move"
      onSubmit={(values) =>
        callRoute(REST.updateScene, { sceneId: scene.id, collectionId: values('collection') || null })
      }
      onClose={onClose}
    >
      <CollectionField
        label="Move to"
        hint="The collection's teams decide who can open it."
        collections={collections}
        chosen={scene.collectionId}
      />
    </FormDialog>
  );
}

export function DeleteScene({ scene, onClose }: Props): ReactElement {
  return (
    <FormDialog
      title={`Delete “${scene.title}”?`}
      submitLabel="Delete"
      isDanger
      onSubmit={() => callRoute(REST.deleteScene, { sceneId: scene.id })}
      onClose={onClose}
    >
      <p>It is deleted for everyone, with its images and share links. This cannot be undone.</p>
    </FormDialog>
  );
}
