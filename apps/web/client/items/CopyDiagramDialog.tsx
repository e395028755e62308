import { REST, type RequestOf } from '@scratchwork/contracts';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { callRoute, useRoute } from '../api/routes.ts';
import { type Space, useSpace, useSpaces } from '../api/space.ts';
import { sceneLink } from '../pages/links.ts';
import { CollectionField } from '../pages/workspaces/CollectionField.tsx';
import { withAssets } from '../scene/assets.ts';
import { Dialog, FormDialog } from '../ui/Dialog.tsx';
import { type FormValues, SelectField, TextField } from '../ui/fields.tsx';
import { Loading } from '../ui/states.tsx';
import type { NamedItem } from './kinds.ts';

interface Props {
  item: NamedItem;
  /** Saves what is on the screen, or throws. */
  save: () => Promise<void>;
  onClose: () => void;
}

const HEADING = 'Copy into a workspace';

/** A diagram is a scene in a workspace, and a checkpoint in the personal space. */
async function drawingOf(
  { workspace }: Space,
  id: string,
): Promise<Partial<RequestOf<typeof REST.createScene.operation>>> {
  if (!workspace) return { checkpointId: id };
  const scene = await callRoute(REST.getScene, { sceneId: id });
  return { elements: scene.elements, appState: scene.appState, files: await withAssets(scene) };
}

function CopyForm({
  item: { id: diagramId, title },
  save,
  onClose,
  workspaces,
}: Props & { workspaces: Space[] }): ReactElement {
  const here = useSpace();
  const [, navigate] = useLocation();
  const [chosen, setChosen] = useState((here.workspace && here.canEdit ? here : workspaces[0])?.id ?? '');
  const collections = useRoute(REST.listCollections, { workspaceId: chosen }, { enabled: chosen !== '' }).data
    ?.collections;
  const copy = async (values: FormValues): Promise<void> => {
    await save();
    const workspaceId = chosen || (await callRoute(REST.createWorkspace, { name: values('name') })).id;
    // Should the scene be refused, trying again must not make a second workspace.
    setChosen(workspaceId);
    const collectionId = values('collection') || undefined;
    const scene = {
      ...(await drawingOf(here, diagramId)),
      workspaceId,
      collectionId,
      title: values('title'),
    };
    navigate(sceneLink(await callRoute(REST.createScene, scene)));
  };
  return (
    <FormDialog title={HEADING} submitLabel="Copy" onSubmit={copy} onClose={onClose}>
      <TextField label="Title" name="title" required defaultValue={title} />
      <SelectField
        label="Workspace"
        hint="Its members can see the copy, and you can edit it there."
        value={chosen}
        onChange={({ target }) => setChosen(target.value)}
      >
        {workspaces.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        <option value="">A new workspace</option>
      </SelectField>
      {!chosen && <TextField label="Name of the new workspace" name="name" required />}
      {collections && collections.length > 0 && (
        <CollectionField key={chosen} label="Collection" collections={collections} />
      )}
    </FormDialog>
  );
}

export function CopyDiagramDialog(props: Props): ReactElement {
  const { spaces, isLoading } = useSpaces();
  if (!isLoading)
    return (
      <CopyForm {...props} workspaces={spaces.filter(({ workspace, canEdit }) => workspace && canEdit)} />
    );
  return (
    <Dialog title={HEADING} onClose={props.onClose}>
      <Loading />
    </Dialog>
  );
}
