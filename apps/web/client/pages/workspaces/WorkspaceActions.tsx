import { REST, type Workspace } from '@scratchwork/contracts';
import { LogOut, Settings, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { callRoute } from '../../api/routes.ts';
import { usePrincipal } from '../../api/session.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { Checkbox, type FormValues, TextField } from '../../ui/fields.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { isAdmin } from './roles.ts';

interface Props {
  workspace: Workspace;
  onClose: () => void;
}

function SettingsDialog({ workspace, onClose }: Props): ReactElement {
  const save = (values: FormValues): Promise<unknown> =>
    callRoute(REST.updateWorkspace, {
      workspaceId: workspace.id,
      name: values('name'),
      aiEnabled: values('ai') !== '',
    });
  return (
    <FormDialog title="Settings" submitLabel="Save" onSubmit={save} onClose={onClose}>
      <TextField label="Name" name="name" required defaultValue={workspace.name} />
      <Checkbox
        label="Allow AI"
        name="ai"
        defaultChecked={workspace.aiEnabled}
        hint="Chat and members' MCP clients can read its scenes, and edit them where the member may."
      />
    </FormDialog>
  );
}

function DeleteDialog({ workspace, onClose }: Props): ReactElement {
  const [, navigate] = useLocation();
  const remove = async (values: FormValues): Promise<void> => {
    if (values('name').trim() !== workspace.name) throw new Error('That is not the name of this workspace.');
    await callRoute(REST.deleteWorkspace, { workspaceId: workspace.id });
    navigate('/workspaces', { replace: true });
  };
  return (
    <FormDialog
      title={`Delete “${workspace.name}”?`}
      submitLabel="Delete"
      isDanger
      onSubmit={remove}
      onClose={onClose}
    >
      <p>All its scenes, images and share links are deleted for everyone. This cannot be undone.</p>
      <TextField label="Type its name to confirm" name="name" required />
    </FormDialog>
  );
}

function LeaveDialog({ workspace, onClose }: Props): ReactElement {
  const [, navigate] = useLocation();
  const userId = usePrincipal();
  const leave = async (): Promise<void> => {
    await callRoute(REST.removeMember, { workspaceId: workspace.id, userId });
    navigate('/workspaces', { replace: true });
  };
  return (
    <FormDialog
      title={`Leave “${workspace.name}”?`}
      submitLabel="Leave"
      isDanger
      onSubmit={leave}
      onClose={onClose}
    >
      <p>Your context tokens for it stop working, and only an admin can add you again.</p>
    </FormDialog>
  );
}

export function WorkspaceActions({ workspace }: { workspace: Workspace }): ReactElement {
  const [dialog, openDialog] = useDialog();
  const opening = (Shown: typeof LeaveDialog) => () =>
    openDialog((close) => <Shown workspace={workspace} onClose={close} />);
  return (
    <>
      {isAdmin(workspace) && (
        <Button icon={Settings} onClick={opening(SettingsDialog)}>
          Settings
        </Button>
      )}
      <Menu
        label="Workspace actions"
        items={[
          { label: 'Leave workspace', icon: LogOut, onSelect: opening(LeaveDialog) },
          isAdmin(workspace) && {
            label: 'Delete workspace',
            icon: Trash2,
            isDanger: true,
            onSelect: opening(DeleteDialog),
          },
        ]}
      />
      {dialog}
    </>
  );
}
