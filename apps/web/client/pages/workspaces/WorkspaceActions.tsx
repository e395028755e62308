import { REST, type Workspace } from '@scratchwork/contracts';
import { LogOut, Settings, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { useLocation } from 'wouter';
import { callRoute } from '../../api/routes.ts';
import { useIsReadOnly, usePrincipal } from '../../api/session.ts';
import { useSpace } from '../../api/space.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { Checkbox, type FormValues, TextField } from '../../ui/fields.tsx';
import { Menu } from '../../ui/Menu.tsx';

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
        hint="Covers pads, diagrams, notebooks and files. Chat and members' MCP clients can read them, and change or run them where the member may. People can work here either way."
      />
    </FormDialog>
  );
}

function DeleteDialog({ workspace, onClose }: Props): ReactElement {
  const [, navigate] = useLocation();
  const remove = async (values: FormValues): Promise<void> => {
    if (values('name').trim() !== workspace.name) throw new Error('That is not the name of this workspace.');
    await callRoute(REST.deleteWorkspace, { workspaceId: workspace.id });
    toast.success(`Moved “${workspace.name}” to the trash`);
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
      <p>
        It closes for everyone, with its pads, diagrams, notebooks, files and links. An admin can restore it
        from the trash.
      </p>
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
      <p>Your context tokens and links for it stop working, and only an admin can add you again.</p>
    </FormDialog>
  );
}

export function WorkspaceActions({ workspace }: { workspace: Workspace }): ReactElement {
  const [dialog, openDialog] = useDialog();
  const { canManage } = useSpace();
  const isReadOnly = useIsReadOnly();
  const opening = (Shown: typeof LeaveDialog) => () =>
    openDialog((close) => <Shown workspace={workspace} onClose={close} />);
  return (
    <>
      {canManage && (
        <Button icon={Settings} onClick={opening(SettingsDialog)}>
          Settings
        </Button>
      )}
      <Menu
        label="Workspace actions"
        items={[
          !isReadOnly && { label: 'Leave workspace', icon: LogOut, onSelect: opening(LeaveDialog) },
          canManage && {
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
