import { DEFAULT_TENANT } from '@scratchwork/contracts';
import type { Handler } from '@scratchwork/service-kit';
import type { Db } from '../database/database.ts';
import type { WorkspaceParts } from './parts.ts';

/** Every column that names a user, apart from seats, which lapse by themselves. */
const USER_COLUMNS = [
  ['members', 'userId'],
  ['team_members', 'userId'],
  ['workspaces', 'createdById'],
  ['workspaces', 'deletedBy'],
  ['scenes', 'deletedBy'],
  ['scenes', 'createdById'],
  ['scenes', 'lastEditedBy'],
  ['scene_versions', 'userId'],
  ['scene_history', 'userId'],
  ['shares', 'createdById'],
  ['activity', 'actorUserId'],
] as const;

/**
 * Merges the two memberships, keeping the higher role, in workspaces that both the default user and the default owner
 * belong to.
 */
async function dropDoubles(db: Db, defaultOwner: string): Promise<void> {
  const rank = ['VIEWER', 'MEMBER', 'ADMIN'];
  const pairs = await db
    .selectFrom('members')
    .selectAll()
    .where('userId', 'in', [DEFAULT_TENANT, defaultOwner])
    .execute();
  for (const pair of Map.groupBy(pairs, ({ workspaceId }) => workspaceId).values()) {
    const [lower, higher] = pair.sort((a, b) => rank.indexOf(a.role) - rank.indexOf(b.role));
    if (lower && higher) await db.deleteFrom('members').where('id', '=', lower.id).execute();
  }
  await db
    .deleteFrom('team_members')
    .where('userId', '=', DEFAULT_TENANT)
    .where('teamId', 'in', db.selectFrom('team_members').select('teamId').where('userId', '=', defaultOwner))
    .execute();
}

/** Puts the default owner in the default user's place in every row. */
export async function inherit(db: Db, defaultOwner: string): Promise<void> {
  if (defaultOwner === DEFAULT_TENANT) return;
  await dropDoubles(db, defaultOwner);
  await db
    .deleteFrom('context_tokens')
    .where('memberId', 'in', db.selectFrom('members').select('id').where('userId', '=', DEFAULT_TENANT))
    .execute();
  // From now on the default tenant has another space, which these links do not belong to.
  await db.updateTable('shares').set({ tenant: null }).where('tenant', '=', DEFAULT_TENANT).execute();
  for (const [table, column] of USER_COLUMNS)
    await db.updateTable(table).set(column, defaultOwner).where(column, '=', DEFAULT_TENANT).execute();
}

/** Hands all that the default user has to a principal, once in a database's life. Their context tokens die. */
async function adoptWorkspaces(
  { database, changes, log }: WorkspaceParts,
  defaultOwner: string,
): Promise<void> {
  await database.write(async (session) => {
    const { db } = session;
    const isFirst = await db
      .insertInto('meta')
      .values({ key: 'heir', value: defaultOwner })
      .onConflict((clash) => clash.doNothing())
      .returning('key')
      .executeTakeFirst();
    if (!isFirst || defaultOwner === DEFAULT_TENANT) return;
    const held = await db
      .selectFrom('members')
      .select('workspaceId')
      .where('userId', '=', DEFAULT_TENANT)
      .execute();
    const ids = held.map(({ workspaceId }) => workspaceId);
    for (const id of ids) await session.lock(id);
    await inherit(db, defaultOwner);
    await changes.announce(session, ...ids);
    if (held.length > 0)
      session.afterCommit(() =>
        log.info({ principal: defaultOwner, workspaces: held.length }, 'tenant.migration.completed'),
      );
  });
}

/** An adoption that the database could not take yet is tried again before each call that needs the database. */
export class Adoption {
  readonly #parts: WorkspaceParts;
  #waitingDefaultOwner: string | undefined;

  constructor(parts: WorkspaceParts) {
    this.#parts = parts;
  }

  async propose(defaultOwner: string): Promise<void> {
    this.#waitingDefaultOwner ??= defaultOwner;
    // The next call to a workspace tries again, and reports what is wrong.
    await this.#finish(this.#waitingDefaultOwner).catch(() => {});
  }

  ahead({ operation, run }: Handler): Handler {
    return {
      operation,
      run: (input, context) =>
        this.#waitingDefaultOwner === undefined
          ? run(input, context)
          : this.#finish(this.#waitingDefaultOwner).then(() => run(input, context)),
    };
  }

  async #finish(defaultOwner: string): Promise<void> {
    await adoptWorkspaces(this.#parts, defaultOwner);
    this.#waitingDefaultOwner = undefined;
  }
}
