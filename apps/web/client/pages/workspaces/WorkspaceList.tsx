import { REST, type Workspace } from '@scratchwork/contracts';
import { Plus, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { callRoute, useRoute } from '../../api/routes.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { type FormValues, TextField } from '../../ui/fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { Stale } from '../../ui/Stale.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { workspaceLink } from '../links.ts';
import { ROLE_NAMES } from './roles.ts';

function NewWorkspace({ onClose }: { onClose: () => void }): ReactElement {
  const [, navigate] = useLocation();
  const create = async (values: FormValues): Promise<void> =>
    navigate(workspaceLink((await callRoute(REST.createWorkspace, { name: values('name') })).id));
  return (
    <FormDialog title="New workspace" submitLabel="Create" onSubmit={create} onClose={onClose}>
      <TextField label="Name" name="name" required hint="You become its admin, and can then add others." />
    </FormDialog>
  );
}

function Row({ workspace }: { workspace: Workspace }): ReactElement {
  return (
    <Entry
      icon={Users}
      title={workspace.name}
      href={workspaceLink(workspace.id)}
      detail={
        <>
          Started by {workspace.createdById} <Time value={workspace.createdAt} />
        </>
      }
      facts={
        <>
          {!workspace.aiEnabled && <span className="badge">AI off</span>}
          <span className="badge accent">{ROLE_NAMES[workspace.role]}</span>
        </>
      }
    />
  );
}

export function WorkspaceList(): ReactElement {
  const query = useRoute(REST.listWorkspaces, {});
  const [dialog, openDialog] = useDialog();
  return (
    <Page
      title="Workspaces"
      description="Scenes that your team and its agents draw together."
      actions={
        <Button
          variant="primary"
          icon={Plus}
          onClick={() => openDialog((close) => <NewWorkspace onClose={close} />)}
        >
          New workspace
        </Button>
      }
    >
      <Stale query={query} />
      <Loaded query={query}>
        {({ workspaces }) =>
          workspaces.length > 0 ? (
            <ul className="card list" aria-label="Workspaces">
              {workspaces.map((workspace) => (
                <Row key={workspace.id} workspace={workspace} />
              ))}
            </ul>
          ) : (
            <EmptyState icon={Users} title="No workspaces yet">
              Start one, or ask a colleague to add you to theirs.
            </EmptyState>
          )
        }
      </Loaded>
      {dialog}
    </Page>
  );
}
