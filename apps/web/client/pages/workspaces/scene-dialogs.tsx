import { type Collection, REST, type SceneListing } from '@scratchwork/contracts';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { callRoute, useRoute } from '../../api/routes.ts';
import { withAssets } from '../../scene/assets.ts';
import { Dialog, FormDialog } from '../../ui/Dialog.tsx';
import { type FormValues, TextField } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/states.tsx';
import { sceneLink } from '../links.ts';
import { CollectionField } from './CollectionField.tsx';

interface Props {
  scene: Pick<SceneListing, 'id' | 'title' | 'workspaceId'> & { collectionId?: string | null };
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
    <FormDialog title="New diagram" submitLabel="Create" onSubmit={create} onClose={onClose}>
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
      title="Rename diagram"
      submitLabel="Rename"
      onSubmit={(values) => callRoute(REST.updateScene, { sceneId: scene.id, title: values('title') })}
      onClose={onClose}
    >
      <TextField label="Title" name="title" required defaultValue={scene.title} />
    </FormDialog>
  );
}

interface DuplicateProps {
  scene: Pick<SceneListing, 'id' | 'title'>;
  /** Saves what is on the screen, or throws. */
  save: () => Promise<void>;
  onClose: () => void;
}

/** The copy goes in the same collection, so that the same people see it. */
export function DuplicateScene({ scene: { id, title }, save, onClose }: DuplicateProps): ReactElement {
  const [, navigate] = useLocation();
  const duplicate = async (values: FormValues): Promise<void> => {
    await save();
    const scene = await callRoute(REST.getScene, { sceneId: id });
    const { workspaceId, collectionId, elements, appState } = scene;
    const copy = {
      workspaceId,
      collectionId,
      elements,
      appState,
      files: await withAssets(scene),
      title: values('title'),
    };
    navigate(sceneLink(await callRoute(REST.createScene, copy)));
  };
  return (
    <FormDialog title={`Duplicate “${title}”`} submitLabel="Duplicate" onSubmit={duplicate} onClose={onClose}>
      <TextField
        label="Title"
        name="title"
        required
        defaultValue={`Copy of ${title}`.slice(0, 200).toWellFormed()}
      />
    </FormDialog>
  );
}

export function MoveScene({ scene, onClose }: Props): ReactElement {
  const query = useRoute(REST.listCollections, { workspaceId: scene.workspaceId });
  const title = `Move “${scene.title}”`;
  if (!query.data) {
    return (
      <Dialog title={title} onClose={onClose}>
        <Loaded query={query}>{() => null}</Loaded>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={title}
      submitLabel="Move"
      onSubmit={(values) =>
        callRoute(REST.updateScene, { sceneId: scene.id, collectionId: values('collection') || null })
      }
      onClose={onClose}
    >
      <CollectionField
        label="Move to"
        hint="The collection's teams decide who can open it."
        collections={query.data.collections}
        chosen={scene.collectionId}
      />
    </FormDialog>
  );
}
