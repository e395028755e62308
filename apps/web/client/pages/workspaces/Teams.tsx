import { REST, type Team, type Workspace } from '@scratchwork/contracts';
import { useQuery } from '@tanstack/react-query';
import { Plus, UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { callRoute } from '../../api/routes.ts';
import { useSpace } from '../../api/space.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { inTreeOrder, pathOf } from './collections.ts';
import { DIAGRAMS_ONLY, TeamCard, type TeamList } from './TeamCard.tsx';

async function loadTeams(
  workspaceId: string,
  signal: AbortSignal,
): Promise<{ team: Team; members: TeamList; collections: TeamList; paths: Map<string, string> }[]> {
  const [{ teams }, places, links, { members }, { collections }] = await Promise.all([
    callRoute(REST.listTeams, { workspaceId }, signal),
    callRoute(REST.listTeamMembers, { workspaceId }, signal),
    callRoute(REST.listTeamCollections, { workspaceId }, signal),
    callRoute(REST.listMembers, { workspaceId }, signal),
    callRoute(REST.listCollections, { workspaceId }, signal),
  ]);
  const users = members.map(({ userId }) => userId);
  const open = inTreeOrder(collections);
  // An admin outside a team cannot list its collections, but each link has its collection's path.
  const paths = new Map([
    ...links.collections.map((link) => [link.collectionId, pathOf(link)] as const),
    ...open.map((collection) => [collection.id, pathOf(collection)] as const),
  ]);
  return teams.map((team) => {
    const isOwn = ({ teamId }: { teamId: string }): boolean => teamId === team.id;
    return {
      team,
      members: { held: places.members.filter(isOwn).map(({ userId }) => userId), choices: users },
      collections: {
        held: links.collections.filter(isOwn).map(({ collectionId }) => collectionId),
        choices: open.map(({ id }) => id),
      },
      paths,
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
  const canManage = useSpace().canManage;
  const askForName = (): void =>
    openDialog((close) => (
      <FormDialog
        title="New team"
        submitLabel="Create"
        onSubmit={(values) => callRoute(REST.createTeam, { workspaceId, name: values('name') })}
        onClose={close}
      >
        <TextField label="Name" name="name" required hint={DIAGRAMS_ONLY} />
      </FormDialog>
    ));
  return (
    <div className="stack">
      <div className="row wrap tab-head">
        <p className="muted">A collection that has teams is open only to their members. {DIAGRAMS_ONLY}</p>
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
