import { randomBytes } from 'node:crypto';
import { badArgument, type InputOf, REST, SETTINGS, type Share, ToolError } from '@scratchwork/contracts';
import { type CallContext, type Handler, implement } from '@scratchwork/service-kit';
import type { Content } from '../content/changes.ts';
import type { Parts } from '../parts.ts';
import { type Actor, assertInPerson } from '../policy/access.ts';
import { noWorkspace } from '../policy/denials.ts';
import { hasExpired } from '../share-expiry.ts';
import type { Db, Session } from '../store/database.ts';
import { newRecord, now } from '../store/tables.ts';
import { record, type Subject, sceneSubject } from './activity.ts';
import { withAssets } from './assets.ts';

const MAX_LIVE_SHARES = 1000;
const MAX_LISTED = 200;
const COLUMNS = [
  'id',
  'sceneId',
  'title',
  'createdById',
  'createdAt',
  'updatedAt',
  'expiresAt',
  'revokedAt',
] as const;
/** A gateway that only speaks stdio has no address. One started plainly on its storage answers here. */
const USUAL_ADDRESS = `http://127.0.0.1:${String(SETTINGS.http_port.default)}`;

const noShare = (): ToolError => new ToolError('NOT_FOUND', 'There is no such share link.');

function withUrl(share: Omit<Share, 'url'>, { baseUrl = USUAL_ADDRESS }: CallContext): Share {
  return { ...share, url: `${baseUrl}/share/${share.id}` };
}

/** The log's readers get only the start of the id, since all of it opens the link. */
function subjectOf(id: string, scene: { id: string; collectionId: string | null }): Subject {
  return { ...sceneSubject(scene), type: 'share', id: id.slice(0, 8) };
}

async function assertRoomFor(db: Db, userId: string): Promise<void> {
  const own = db
    .selectFrom('shares')
    .select('expiresAt')
    .where('createdById', '=', userId)
    .where('revokedAt', 'is', null);
  if ((await own.execute()).filter((share) => !hasExpired(share)).length < MAX_LIVE_SHARES) return;
  throw new ToolError('CAPACITY_LIMIT_REACHED', `You have ${MAX_LIVE_SHARES} share links already.`, {
    hint: 'Revoke some of them.',
  });
}

/** With both a `sceneId` and a `payload`, the link shows the payload and belongs to the scene. */
export async function createShare(
  { database, policy, history, workers }: Parts,
  caller: CallContext,
  { sceneId, workspaceId, payload, expiresAt }: InputOf<typeof REST.createShare.operation>,
): Promise<Share> {
  if (sceneId === undefined && payload === undefined)
    throw badArgument(['payload'], 'give this or a sceneId.');
  if (sceneId === undefined && workspaceId && caller.context && caller.context.workspaceId !== workspaceId)
    throw noWorkspace(workspaceId);
  const sent =
    payload === undefined ? undefined : await workers.run(caller, 'contentFrom', payload, 'payload');
  return database.write(async (session) => {
    const { db } = session;
    const id = randomBytes(16).toString('hex');
    let [title, content]: [string, Content | undefined] = ['Shared diagram', sent];
    if (sceneId !== undefined) {
      const { access, scene } = await policy.scene(session, caller, { sceneId, workspaceId });
      title = scene.title;
      content = await withAssets(db, sceneId, sent ?? (await history.contentOf(db, scene)));
      await record(access, 'share.create', subjectOf(id, scene), { title });
    }
    await assertRoomFor(db, caller.principal);
    const share = {
      ...newRecord(),
      id,
      sceneId: sceneId ?? null,
      title,
      createdById: caller.principal,
      expiresAt: expiresAt ? new Date(expiresAt).toISOString() : null,
      revokedAt: null,
    };
    await db
      .insertInto('shares')
      .values({ ...share, content: JSON.stringify(content) })
      .execute();
    return withUrl(share, caller);
  });
}

/** Its maker may, and so may whoever can edit its scene. */
async function admitRevocation(
  { policy }: Parts,
  session: Session,
  actor: Actor,
  share: Omit<Share, 'url'>,
): Promise<void> {
  const { id, sceneId, createdById, revokedAt } = share;
  const opened =
    sceneId === null
      ? undefined
      : await policy
          .scene(session, actor, { sceneId })
          .catch((error: unknown) => (error instanceof ToolError ? undefined : Promise.reject(error)));
  if (createdById !== actor.principal) {
    if (!opened) throw noShare();
    await opened.access.assertSceneMutationAccess(opened.scene);
  }
  if (opened && !revokedAt)
    await record(opened.access, 'share.revoke', subjectOf(id, opened.scene), { title: opened.scene.title });
}

export function shareHandlers(parts: Parts): Handler[] {
  const { database, policy } = parts;
  return [
    implement(REST.createShare.operation, (input, caller) => createShare(parts, caller, input)),
    implement(REST.listShares.operation, ({ sceneId }, caller) =>
      database.read(async (session) => {
        if (sceneId === undefined) assertInPerson(caller);
        else await policy.scene(session, caller, { sceneId });
        const shares = await session.db
          .selectFrom('shares')
          .select(COLUMNS)
          .where(sceneId === undefined ? 'createdById' : 'sceneId', '=', sceneId ?? caller.principal)
          .orderBy('createdAt', 'desc')
          .limit(MAX_LISTED)
          .execute();
        return { shares: shares.map((share) => withUrl(share, caller)) };
      }),
    ),
    implement(REST.getShare.operation, async ({ shareId: id }) => {
      const share = await database.read(({ db }) =>
        db.selectFrom('shares').selectAll().where('id', '=', id).executeTakeFirst(),
      );
      if (!share) throw noShare();
      const { title, createdAt, expiresAt, revokedAt, content } = share;
      // A replica whose clock is ahead may have pruned it already.
      if (revokedAt || hasExpired(share) || content === '')
        throw new ToolError('SHARE_GONE', `This share link ${revokedAt ? 'was revoked' : 'has expired'}.`);
      return { id, title, createdAt, expiresAt, ...(JSON.parse(content) as Content) };
    }),
    implement(REST.revokeShare.operation, ({ shareId: id }, caller) =>
      database.write(async (session) => {
        assertInPerson(caller);
        const share = await session.db
          .selectFrom('shares')
          .select(COLUMNS)
          .where('id', '=', id)
          .executeTakeFirst();
        if (!share) throw noShare();
        await admitRevocation(parts, session, caller, share);
        const revokedAt = share.revokedAt ?? now();
        const change = { revokedAt, updatedAt: revokedAt };
        await session.db
          .updateTable('shares')
          .set({ ...change, content: '' })
          .where('id', '=', id)
          .execute();
        return withUrl({ ...share, ...change }, caller);
      }),
    ),
  ];
}
