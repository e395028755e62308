import { REST, type Workspace } from '@scratchwork/contracts';
import { Plus, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useNames } from '../../api/people.ts';
import { callRoute, useRoute } from '../../api/routes.ts';
import { useSpace } from '../../api/space.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { type FormValues, TextField } from '../../ui/fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { Stale } from '../../ui/Stale.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { workspaceLink } from '../links.ts';
import { Links } from './Links.tsx';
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
  const nameOf = useNames();
  return (
    <Entry
      icon={Users}
      title={workspace.name}
      href={workspaceLink(workspace.id)}
      detail={
        <>
          Started by {nameOf(workspace.createdById)} <Time value={workspace.createdAt} />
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
  const { canEdit } = useSpace();
  const [dialog, openDialog] = useDialog();
  return (
    <Page
      title="Sharing"
      description="A workspace holds the pads, diagrams, notebooks and files of a team. A link shows one item."
      actions={
        canEdit && (
          <Button
            variant="primary"
            icon={Plus}
            onClick={() => openDialog((close) => <NewWorkspace onClose={close} />)}
          >
            New workspace
          </Button>
        )
      }
    >
      <section className="stack">
        <h2>Workspaces</h2>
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
      </section>
      <section className="stack">
        <h2>Links to your personal work</h2>
        <Links />
      </section>
      {dialog}
    </Page>
  );
}
