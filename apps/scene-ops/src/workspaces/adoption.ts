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

/** Where the default user had already added the heir, the two become one, with the higher role. */
async function dropDoubles(db: Db, heir: string): Promise<void> {
  const rank = ['VIEWER', 'MEMBER', 'ADMIN'];
  const pairs = await db
    .selectFrom('members')
    .selectAll()
    .where('userId', 'in', [DEFAULT_TENANT, heir])
    .execute();
  for (const pair of Map.groupBy(pairs, ({ workspaceId }) => workspaceId).values()) {
    const [lower, higher] = pair.sort((a, b) => rank.indexOf(a.role) - rank.indexOf(b.role));
    if (lower && higher) await db.deleteFrom('members').where('id', '=', lower.id).execute();
  }
  await db
    .deleteFrom('team_members')
    .where('userId', '=', DEFAULT_TENANT)
    .where('teamId', 'in', db.selectFrom('team_members').select('teamId').where('userId', '=', heir))
    .execute();
}

/** Puts the heir in the default user's place in every row. */
export async function inherit(db: Db, heir: string): Promise<void> {
  if (heir === DEFAULT_TENANT) return;
  await dropDoubles(db, heir);
  await db
    .deleteFrom('context_tokens')
    .where('memberId', 'in', db.selectFrom('members').select('id').where('userId', '=', DEFAULT_TENANT))
    .execute();
  // From now on the default tenant has another space, which these links do not belong to.
  await db.updateTable('shares').set({ tenant: null }).where('tenant', '=', DEFAULT_TENANT).execute();
  for (const [table, column] of USER_COLUMNS)
    await db.updateTable(table).set(column, heir).where(column, '=', DEFAULT_TENANT).execute();
}

/** Hands all that the default user has to a principal, once in a database's life. Their context tokens die. */
async function adoptWorkspaces({ database, changes, log }: WorkspaceParts, heir: string): Promise<void> {
  await database.write(async (session) => {
    const { db } = session;
    const isFirst = await db
      .insertInto('meta')
      .values({ key: 'heir', value: heir })
      .onConflict((clash) => clash.doNothing())
      .returning('key')
      .executeTakeFirst();
    if (!isFirst || heir === DEFAULT_TENANT) return;
    const held = await db
      .selectFrom('members')
      .select('workspaceId')
      .where('userId', '=', DEFAULT_TENANT)
      .execute();
    const ids = held.map(({ workspaceId }) => workspaceId);
    for (const id of ids) await session.lock(id);
    await inherit(db, heir);
    await changes.announce(session, ...ids);
    if (held.length > 0)
      session.afterCommit(() =>
        log.info({ principal: heir, workspaces: held.length }, 'tenant.migration.completed'),
      );
  });
}

/** An adoption that the database could not take yet is tried again before each call that needs the database. */
export class Adoption {
  readonly #parts: WorkspaceParts;
  #waitingHeir: string | undefined;

  constructor(parts: WorkspaceParts) {
    this.#parts = parts;
  }

  async propose(heir: string): Promise<void> {
    this.#waitingHeir ??= heir;
    // The next call to a workspace tries again, and reports what is wrong.
    await this.#finish(this.#waitingHeir).catch(() => {});
  }

  ahead({ operation, run }: Handler): Handler {
    return {
      operation,
      run: (input, context) =>
        this.#waitingHeir === undefined
          ? run(input, context)
          : this.#finish(this.#waitingHeir).then(() => run(input, context)),
    };
  }

  async #finish(heir: string): Promise<void> {
    await adoptWorkspaces(this.#parts, heir);
    this.#waitingHeir = undefined;
  }
}
