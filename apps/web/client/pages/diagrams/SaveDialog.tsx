import { REST, type Workspace } from '@scratchwork/contracts';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { callRoute, useRoute } from '../../api/routes.ts';
import { Dialog, FormDialog } from '../../ui/Dialog.tsx';
import { type FormValues, SelectField, TextField } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/states.tsx';
import { sceneLink } from '../links.ts';
import { CollectionField } from '../workspaces/CollectionField.tsx';

interface Props {
  checkpointId: string;
  title: string;
  onClose: () => void;
}

const HEADING = 'Save into a workspace';

function SaveForm({
  checkpointId,
  title,
  onClose,
  workspaces,
}: Props & { workspaces: Workspace[] }): ReactElement {
  const [, navigate] = useLocation();
  const [chosen, setChosen] = useState(workspaces[0]?.id ?? '');
  const collections = useRoute(REST.listCollections, { workspaceId: chosen }, { enabled: chosen !== '' }).data
    ?.collections;
  const save = async (values: FormValues): Promise<void> => {
    const workspaceId = chosen || (await callRoute(REST.createWorkspace, { name: values('name') })).id;
    // Should the scene be refused, trying again must not make a second workspace.
    setChosen(workspaceId);
    const collectionId = values('collection') || undefined;
    const scene = { workspaceId, collectionId, checkpointId, title: values('title') };
    navigate(sceneLink(await callRoute(REST.createScene, scene)));
  };
  return (
    <FormDialog title={HEADING} submitLabel="Save" onSubmit={save} onClose={onClose}>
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

export function SaveDialog(props: Props): ReactElement {
  const query = useRoute(REST.listWorkspaces, {});
  if (query.data)
    return <SaveForm {...props} workspaces={query.data.workspaces.filter(({ role }) => role !== 'VIEWER')} />;
  return (
    <Dialog title={HEADING} onClose={props.onClose}>
      <Loaded query={query}>{() => null}</Loaded>
    </Dialog>
  );
}
