import { REST, type Team, type Workspace } from '@scratchwork/contracts';
import { useQuery } from '@tanstack/react-query';
import { Plus, UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { callRoute } from '../../api/routes.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { inTreeOrder, pathOf } from './collections.ts';
import { isAdmin } from './roles.ts';
import { type Holding, TeamCard } from './TeamCard.tsx';

async function loadTeams(
  workspaceId: string,
  signal: AbortSignal,
): Promise<{ team: Team; members: Holding; collections: Holding }[]> {
  const [{ teams }, places, links, { members }, { collections }] = await Promise.all([
    callRoute(REST.listTeams, { workspaceId }, signal),
    callRoute(REST.listTeamMembers, { workspaceId }, signal),
    callRoute(REST.listTeamCollections, { workspaceId }, signal),
    callRoute(REST.listMembers, { workspaceId }, signal),
    callRoute(REST.listCollections, { workspaceId }, signal),
  ]);
  const users = new Map(members.map(({ userId }) => [userId, userId]));
  const paths = new Map(inTreeOrder(collections).map((collection) => [collection.id, pathOf(collection)]));
  return teams.map((team) => {
    const isOwn = ({ teamId }: { teamId: string }): boolean => teamId === team.id;
    return {
      team,
      members: { held: places.members.filter(isOwn).map(({ userId }) => userId), names: users },
      collections: {
        held: links.collections.filter(isOwn).map(({ collectionId }) => collectionId),
        names: paths,
      },
    };
  });
}

export function Teams({ workspace }: { workspace: Workspace }): ReactElement {
  const workspaceId = workspace.id;
  const query = useQuery({
    queryKey: ['teams', workspaceId],
    queryFn: ({ signal }) => loadTeams(workspaceId, signal),
  });
  const [dialog, openDialog] = useDialog();
  const canManage = isAdmin(workspace);
  const askForName = (): void =>
    openDialog((close) => (
      <FormDialog
        title="New team"
        submitLabel="Create"
        onSubmit={(values) => callRoute(REST.createTeam, { workspaceId, name: values('name') })}
        onClose={close}
      >
        <TextField label="Name" name="name" required />
      </FormDialog>
    ));
  return (
    <div className="stack">
      <div className="row wrap tab-head">
        <p className="muted">A collection that has teams is open only to their members.</p>
        {canManage && (
          <Button variant="primary" icon={Plus} onClick={askForName}>
            New team
          </Button>
        )}
      </div>
      <Loaded query={query}>
        {(teams) =>
          teams.length > 0 ? (
            teams.map((one) => (
              <TeamCard key={one.team.id} {...one} canManage={canManage} openDialog={openDialog} />
            ))
          ) : (
            <EmptyState icon={UsersRound} title={canManage ? 'No teams yet' : 'You are in no team'}>
              {canManage ? 'So every member can open every collection.' : 'An admin can add you to one.'}
            </EmptyState>
          )
        }
      </Loaded>
      {dialog}
    </div>
  );
}
