import { REST, type Workspace, type WorkspaceMember, WorkspaceRoleSchema } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { UserMinus, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { queryClient } from '../../api/query-client.ts';
import { callRoute, useRoute } from '../../api/routes.ts';
import { usePrincipal, useSession } from '../../api/session.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { FormDialog, type OpenDialog, useDialog } from '../../ui/Dialog.tsx';
import { type FormValues, SelectField, TextField } from '../../ui/fields.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { toastError } from '../../ui/toast.ts';
import { isAdmin, ROLE_NAMES } from './roles.ts';

const ROLE_OPTIONS = Object.entries(ROLE_NAMES).map(([role, name]) => (
  <option key={role} value={role}>
    {name}
  </option>
));

function AddMember({ workspaceId, onClose }: { workspaceId: string; onClose: () => void }): ReactElement {
  const add = (values: FormValues): Promise<unknown> =>
    callRoute(REST.addMember, {
      workspaceId,
      userId: values('user'),
      role: WorkspaceRoleSchema.parse(values('role')),
    });
  return (
    <FormDialog title="Add a member" submitLabel="Add" onSubmit={add} onClose={onClose}>
      <TextField
        label="User"
        name="user"
        required
        hint="The name that they see at the top right once signed in."
      />
      <SelectField label="Role" name="role" defaultValue="MEMBER">
        {ROLE_OPTIONS}
      </SelectField>
    </FormDialog>
  );
}

interface RowProps {
  member: WorkspaceMember;
  canManage: boolean;
  openDialog: OpenDialog;
}

function Row({
  member: { workspaceId, userId, role, createdAt },
  canManage,
  openDialog,
}: RowProps): ReactElement {
  const isMe = userId === usePrincipal();
  const change = useMutation({
    mutationFn: (chosen: string) =>
      callRoute(REST.updateMember, { workspaceId, userId, role: WorkspaceRoleSchema.parse(chosen) }),
    // Still pending until the list has the new role, so that the old one does not flash back.
    onSuccess: () => queryClient.invalidateQueries({ queryKey: [REST.listMembers.path] }),
    onError: toastError,
  });
  const askToRemove = (): void =>
    openDialog((close) => (
      <FormDialog
        title={`Remove ${userId}?`}
        submitLabel="Remove"
        isDanger
        onSubmit={() => callRoute(REST.removeMember, { workspaceId, userId })}
        onClose={close}
      >
        <p>Their open scenes close at once, and their context tokens stop working.</p>
      </FormDialog>
    ));
  return (
    <li className="member">
      <Avatar name={userId} />
      <div className="grow">
        <div className="entry-title">
          {userId} {isMe && <span className="badge">you</span>}
        </div>
        <small>
          Joined <Time value={createdAt} />
        </small>
      </div>
      {canManage ? (
        <>
          <select
            className="input"
            aria-label={`Role of ${userId}`}
            value={change.isPending ? change.variables : role}
            onChange={({ target }) => change.mutate(target.value)}
          >
            {ROLE_OPTIONS}
          </select>
          <IconButton icon={UserMinus} label={`Remove ${userId}`} disabled={isMe} onClick={askToRemove} />
        </>
      ) : (
        <span className="badge">{ROLE_NAMES[role]}</span>
      )}
    </li>
  );
}

export function Members({ workspace }: { workspace: Workspace }): ReactElement {
  const workspaceId = workspace.id;
  const query = useRoute(REST.listMembers, { workspaceId });
  const isOpenServer = useSession().data?.authRequired === false;
  const [dialog, openDialog] = useDialog();
  return (
    <div className="stack">
      <div className="row wrap tab-head">
        <p className="muted">Viewers read, members also edit, and admins also manage people and settings.</p>
        {isAdmin(workspace) && (
          <Button
            variant="primary"
            icon={UserPlus}
            onClick={() => openDialog((close) => <AddMember workspaceId={workspaceId} onClose={close} />)}
          >
            Add member
          </Button>
        )}
      </div>
      {isOpenServer && (
        <Notice>
          This server has no sign-in, so everyone is the same user. Give each person a token with{' '}
          <code>scratchwork token add</code>.
        </Notice>
      )}
      <Loaded query={query}>
        {({ members }) => (
          <ul className="card list" aria-label="Members">
            {members.map((member) => (
              <Row key={member.id} member={member} canManage={isAdmin(workspace)} openDialog={openDialog} />
            ))}
          </ul>
        )}
      </Loaded>
      {dialog}
    </div>
  );
}
