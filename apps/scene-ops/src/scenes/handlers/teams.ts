import { badArgument, quote, REST, type Team, ToolError } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import { newRecord } from '../../database/tables.ts';
import type { Actor } from '../../workspaces/access.ts';
import { record } from '../../workspaces/activity.ts';
import { noCollection } from '../../workspaces/denials.ts';
import { memberNamed } from '../../workspaces/members.ts';
import { administer } from '../../workspaces/workspaces.ts';
import type { Parts } from '../parts.ts';
import type { SceneAccess } from '../policy/access.ts';
import { CollectionTree } from '../policy/tree.ts';
import { releaseRestricted } from './collections.ts';

/** An admin sees every team, and anyone else their own. */
async function visibleTeams(access: SceneAccess): Promise<Team[]> {
  const own = access.isAdmin ? undefined : await access.teamIds();
  const teams = await access.db
    .selectFrom('teams')
    .selectAll()
    .where('workspaceId', '=', access.workspace.id)
    .orderBy('createdAt')
    .execute();
  return teams.filter(({ id }) => own?.includes(id) ?? true);
}

async function assertExposesNothing({ db, workspace }: SceneAccess, teamId: string): Promise<void> {
  const tree = await CollectionTree.load(db, workspace.id);
  const guarded = tree.below(null).filter((id) => tree.teamsOf(id).join() === teamId);
  const exposed = new Set(guarded.flatMap((id) => [id, ...tree.below(id)]));
  if (await releaseRestricted(db, [...exposed])) return;
  throw new ToolError('CONFLICT', 'Deleting this team would open restricted scenes to more people.', {
    hint: 'Link another team to its collections, or unlink them first.',
  });
}

const namesTo = (tree: CollectionTree, id: string): string[] => tree.pathTo(id).map(({ name }) => name);

export function teamHandlers(parts: Parts): Handler[] {
  const { database, policy } = parts;
  type Named = { workspaceId: string; teamId?: string | undefined };

  const look = <Result>(
    actor: Actor,
    name: Named,
    list: (access: SceneAccess, teams: Team[]) => Promise<Result>,
  ) =>
    database.read(async (session) => {
      const access = await policy.workspace(session, actor, name.workspaceId);
      const teams = await visibleTeams(access);
      return list(access, name.teamId ? teams.filter(({ id }) => id === name.teamId) : teams);
    });

  const change = <Result>(
    actor: Actor,
    name: Named,
    work: (access: SceneAccess, team: Team) => Promise<Result>,
  ) =>
    administer(parts, actor, name.workspaceId, async (access) => {
      const team = (await visibleTeams(access)).find(({ id }) => id === name.teamId);
      if (!team) throw badArgument(['teamId'], 'this workspace has no such team.', { code: 'NOT_FOUND' });
      return work(access, team);
    });

  const isOf = (teams: Team[]) => (link: { teamId: string }) => teams.some(({ id }) => id === link.teamId);

  return [
    implement(REST.listTeams.operation, (name, caller) =>
      look(caller, name, async (_, teams) => ({ teams })),
    ),
    implement(REST.createTeam.operation, ({ workspaceId, name }, caller) =>
      administer(parts, caller, workspaceId, async (access) => {
        if ((await visibleTeams(access)).some((team) => team.name === name))
          throw badArgument(['name'], `there is a team ${quote(name)} already.`, { code: 'ALREADY_EXISTS' });
        const team = { ...newRecord(), workspaceId, name };
        await access.db.insertInto('teams').values(team).execute();
        await record(access, 'team.create', { type: 'team', id: team.id }, { name });
        return team;
      }),
    ),
    implement(REST.deleteTeam.operation, (input, caller) =>
      change(caller, input, async (access, { id, name }) => {
        await assertExposesNothing(access, id);
        await access.db.deleteFrom('teams').where('id', '=', id).execute();
        await record(access, 'team.delete', { type: 'team', id }, { name });
        return { id, deleted: true as const };
      }),
    ),

    implement(REST.listTeamMembers.operation, (name, caller) =>
      look(caller, name, async ({ db }, teams) => {
        const all = db.selectFrom('team_members').selectAll().where('workspaceId', '=', name.workspaceId);
        return { members: (await all.orderBy('createdAt').execute()).filter(isOf(teams)) };
      }),
    ),
    implement(REST.addTeamMember.operation, (input, caller) =>
      change(caller, input, async (access, { id, name }) => {
        const { userId } = await memberNamed(access, input.userId);
        const place = await access.db
          .insertInto('team_members')
          .values({ ...newRecord(), ...input })
          .onConflict((clash) => clash.doNothing())
          .returningAll()
          .executeTakeFirst();
        if (!place) throw badArgument(['userId'], 'is in this team already.', { code: 'ALREADY_EXISTS' });
        await record(access, 'team.member.add', { type: 'team', id }, { name, userId });
        return place;
      }),
    ),
    implement(REST.removeTeamMember.operation, ({ userId, ...input }, caller) =>
      change(caller, input, async (access, { id, name }) => {
        const place = await access.db
          .deleteFrom('team_members')
          .where('teamId', '=', id)
          .where('userId', '=', userId)
          .returning('id')
          .executeTakeFirst();
        if (!place) throw badArgument(['userId'], 'is not in this team.', { code: 'NOT_FOUND' });
        await record(access, 'team.member.remove', { type: 'team', id }, { name, userId });
        return { ...place, deleted: true as const };
      }),
    ),

    implement(REST.listTeamCollections.operation, (name, caller) =>
      look(caller, name, async (access, teams) => {
        const all = access.db
          .selectFrom('team_collections')
          .selectAll()
          .where('workspaceId', '=', name.workspaceId);
        const reach = await access.reach();
        const links = (await all.orderBy('createdAt').execute()).filter(isOf(teams));
        const tree = await CollectionTree.load(access.db, name.workspaceId);
        const visible = links.filter(({ collectionId }) => access.isAdmin || reach.has(collectionId));
        return { collections: visible.map((link) => ({ ...link, path: namesTo(tree, link.collectionId) })) };
      }),
    ),
    implement(REST.linkCollection.operation, (input, caller) =>
      change(caller, input, async (access, { id, name }) => {
        const { workspaceId, collectionId } = input;
        // An admin need not be able to reach the collection, since they could get that by joining a team.
        const path = namesTo(await CollectionTree.load(access.db, workspaceId), collectionId);
        if (path.length === 0) throw noCollection();
        const link = await access.db
          .insertInto('team_collections')
          .values({ ...newRecord(), ...input })
          .onConflict((clash) => clash.doNothing())
          .returningAll()
          .executeTakeFirst();
        if (!link)
          throw badArgument(['collectionId'], 'is linked to this team already.', { code: 'ALREADY_EXISTS' });
        await record(
          access,
          'team.collection.link',
          { type: 'team', id, collectionId },
          { name, collectionId },
        );
        return { ...link, path };
      }),
    ),
    implement(REST.unlinkCollection.operation, ({ collectionId, ...input }, caller) =>
      change(caller, input, async (access, { id, name }) => {
        const link = await access.db
          .deleteFrom('team_collections')
          .where('teamId', '=', id)
          .where('collectionId', '=', collectionId)
          .returning('id')
          .executeTakeFirst();
        if (!link) throw badArgument(['collectionId'], 'is not linked to this team.', { code: 'NOT_FOUND' });
        await record(
          access,
          'team.collection.unlink',
          { type: 'team', id, collectionId },
          { name, collectionId },
        );
        return { ...link, deleted: true as const };
      }),
    ),
  ];
}
