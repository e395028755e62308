import { REST, type Workspace, type WorkspaceMember, WorkspaceRoleSchema } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { ShieldOff, UserMinus, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { useNames } from '../../api/people.ts';
import { queryClient } from '../../api/query-client.ts';
import { callRoute, useRoute } from '../../api/routes.ts';
import { usePrincipal, useSession } from '../../api/session.ts';
import { useSpace } from '../../api/space.ts';
import { liveLinks } from '../../items/LinkList.tsx';
import { Avatar } from '../../ui/Avatar.tsx';
import { Button } from '../../ui/Button.tsx';
import { FormDialog, type OpenDialog, useDialog } from '../../ui/Dialog.tsx';
import { counted } from '../../ui/format.ts';
import { Menu } from '../../ui/Menu.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { toastError } from '../../ui/toast.ts';
import { AddMember, ROLE_OPTIONS } from './AddMember.tsx';
import { ROLE_NAMES } from './roles.ts';

async function revokeAllOf(workspaceId: string, userId: string): Promise<void> {
  const { revoked } = await callRoute(REST.revokeContextTokens, { workspaceId, userId });
  const { shares } = await callRoute(REST.listShares, { workspaceId });
  const links = liveLinks(shares, workspaceId).filter(({ createdById }) => createdById === userId);
  for (const { id } of links) await callRoute(REST.revokeShare, { shareId: id });
  toast.success(`Revoked ${counted(revoked, 'token')} and ${counted(links.length, 'link')}`);
}

interface RowProps {
  member: WorkspaceMember;
  canManage: boolean;
  openDialog: OpenDialog;
}

function Row({
  member: { workspaceId, userId, role, invited, createdAt },
  canManage,
  openDialog,
}: RowProps): ReactElement {
  const isMe = userId === usePrincipal();
  const name = useNames({ withEmail: true })(userId);
  const setRole = (chosen: string): Promise<unknown> =>
    callRoute(REST.updateMember, { workspaceId, userId, role: WorkspaceRoleSchema.parse(chosen) });
  const change = useMutation({
    mutationFn: setRole,
    // Still pending until the list has the new role, so that the old one does not flash back.
    onSuccess: () => queryClient.invalidateQueries({ queryKey: [REST.listMembers.path] }),
    onError: toastError,
  });
  const ask = (title: string, verb: string, text: string, action: () => Promise<unknown>): void =>
    openDialog((close) => (
      <FormDialog title={title} submitLabel={verb} isDanger onSubmit={action} onClose={close}>
        <p>{text}</p>
      </FormDialog>
    ));
  const askToStepDown = (chosen: string): void =>
    ask(
      'Stop being an admin?',
      'Step down',
      `You are signed in as ${name}. Only another admin can make you one again.`,
      () => setRole(chosen),
    );
  const askToRevoke = (): void =>
    ask(
      `Revoke the tokens and links of ${name}?`,
      'Revoke all',
      'Their context tokens for this workspace stop working, and so do their links on the Links tab. They stay a member.',
      () => revokeAllOf(workspaceId, userId),
    );
  const askToRemove = (): void =>
    ask(
      `Remove ${name}?`,
      'Remove',
      'They lose access at once, and their context tokens and links stop working. Their work stays.',
      () => callRoute(REST.removeMember, { workspaceId, userId }),
    );
  return (
    <li className="member">
      <Avatar name={name} />
      <div className="grow">
        <div className="entry-title">
          {name} {isMe && <span className="badge">you</span>}
          {invited && <span className="badge warning">Invited</span>}
        </div>
        <small>
          Added <Time value={createdAt} />
        </small>
      </div>
      {canManage ? (
        <>
          <select
            className="input"
            aria-label={`Role of ${name}`}
            value={change.isPending ? change.variables : role}
            onChange={({ target }) => (isMe ? askToStepDown : change.mutate)(target.value)}
          >
            {ROLE_OPTIONS}
          </select>
          <Menu
            label={`Actions for ${name}`}
            items={[
              { label: 'Revoke all tokens and links', icon: ShieldOff, onSelect: askToRevoke },
              !isMe && { label: 'Remove', icon: UserMinus, isDanger: true, onSelect: askToRemove },
            ]}
          />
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
  const { canManage } = useSpace();
  const isOpenServer = useSession().data?.authRequired === false;
  const [dialog, openDialog] = useDialog();
  return (
    <div className="stack">
      <div className="row wrap tab-head">
        <p className="muted">
          Viewers read, members also edit and run code, and admins also manage people and settings.
        </p>
        {canManage && query.data && (
          <Button
            variant="primary"
            icon={UserPlus}
            onClick={() =>
              openDialog((close) => (
                <AddMember workspaceId={workspaceId} members={query.data.members} onClose={close} />
              ))
            }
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
              <Row key={member.id} member={member} canManage={canManage} openDialog={openDialog} />
            ))}
          </ul>
        )}
      </Loaded>
      {dialog}
    </div>
  );
}
