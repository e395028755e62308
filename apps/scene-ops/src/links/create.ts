import { randomBytes } from 'node:crypto';
import {
  badArgument,
  type createItemLink,
  type InputOf,
  type REST,
  type Share,
  ToolError,
} from '@scratchwork/contracts';
import { type CallContext, isWorkspaceKey } from '@scratchwork/service-kit';
import { mustLoad } from '../checkpoints/store.ts';
import type { Db, Session } from '../database/database.ts';
import { newRecord, type Tables } from '../database/tables.ts';
import type { Content } from '../scenes/content/changes.ts';
import { withAssets } from '../scenes/handlers/assets.ts';
import { checkpointTitle } from '../scenes/handlers/items.ts';
import type { Parts } from '../scenes/parts.ts';
import type { SceneName } from '../scenes/policy/policy.ts';
import type { Access, Actor } from '../workspaces/access.ts';
import { record } from '../workspaces/activity.ts';
import { denial, noWorkspace } from '../workspaces/denials.ts';
import { hasExpired } from './expiry.ts';
import { findLink, subjectOf } from './records.ts';

/** For each person. */
const [MAX_LIVE_LINKS, MAX_LIVE_BYTES] = [1000, 1024 ** 3];

type Copy = Pick<Tables['shares'], 'kind' | 'title' | 'content'> &
  Partial<Pick<Tables['shares'], 'sceneId' | 'itemId' | 'workspaceId' | 'tenant'>> & { access?: Access };
type Terms = { isPublic: boolean; expiresAt?: string | null };

async function assertRoomFor(db: Db, userId: string, bytes: number): Promise<void> {
  const own = db
    .selectFrom('shares')
    .select(['expiresAt', 'size'])
    .where('createdById', '=', userId)
    .where('revokedAt', 'is', null);
  const live = (await own.execute()).filter((share) => !hasExpired(share));
  const isFull = live.reduce((sum, { size }) => sum + size, bytes) > MAX_LIVE_BYTES;
  if (live.length < MAX_LIVE_LINKS && !isFull) return;
  const message = isFull
    ? `The copies behind your share links may take ${MAX_LIVE_BYTES} bytes in all.`
    : `You have ${MAX_LIVE_LINKS} share links already.`;
  throw new ToolError('CAPACITY_LIMIT_REACHED', message, { hint: 'Revoke some of them.' });
}

async function store(
  { db }: Session,
  caller: CallContext,
  { access, ...copy }: Copy,
  terms: Terms,
): Promise<Share> {
  const [id, size] = [randomBytes(16).toString('hex'), Buffer.byteLength(copy.content)];
  await assertRoomFor(db, caller.principal, size);
  const title = copy.title.replaceAll('\0', '').slice(0, 200).toWellFormed();
  const expiresAt = terms.expiresAt ? new Date(terms.expiresAt).toISOString() : null;
  await db
    .insertInto('shares')
    .values({
      ...newRecord(),
      ...copy,
      id,
      title,
      size,
      expiresAt,
      isPublic: Number(terms.isPublic),
      createdById: caller.principal,
    })
    .execute();
  const link = await findLink(db, id, caller);
  if (access) await record(access, 'share.create', subjectOf(link), { title, kind: copy.kind });
  return link.share;
}

/** A link shows the scene to people outside its workspace, so making one takes the right to change it. */
async function copyOfScene(
  { policy, history }: Parts,
  session: Session,
  actor: Actor,
  name: SceneName,
  shown?: Content,
): Promise<Copy> {
  const { access, scene } = await policy.sceneToEdit(session, actor, name);
  if (access.context?.sceneId !== undefined)
    throw denial(
      'FORBIDDEN',
      'A context token for one scene cannot show that scene to other people.',
      'Share it in the web app.',
    );
  const content = await withAssets(
    session.db,
    scene.id,
    shown ?? (await history.contentOf(session.db, scene)),
  );
  return { kind: 'diagram', access, sceneId: scene.id, title: scene.title, content: JSON.stringify(content) };
}

/** A public link to a diagram. With both a `sceneId` and a `payload`, it shows the payload and belongs to the scene. */
export async function createShare(
  parts: Parts,
  caller: CallContext,
  { sceneId, workspaceId, payload, expiresAt }: InputOf<typeof REST.createShare.operation>,
): Promise<Share> {
  if (sceneId === undefined && payload === undefined)
    throw badArgument(['payload'], 'give this or a sceneId.');
  if (sceneId === undefined && workspaceId && caller.context && caller.context.workspaceId !== workspaceId)
    throw noWorkspace(workspaceId);
  const sent =
    payload === undefined ? undefined : await parts.workers.run(caller, 'contentFrom', payload, 'payload');
  return parts.database.write(async (session) => {
    const copy: Copy =
      sceneId === undefined
        ? { kind: 'diagram', title: 'Shared diagram', content: JSON.stringify(sent) }
        : await copyOfScene(parts, session, caller, { sceneId, workspaceId }, sent);
    return store(session, caller, copy, { isPublic: true, expiresAt });
  });
}

async function copyOfCheckpoint(
  parts: Parts,
  caller: CallContext,
  id: string,
): Promise<Pick<Copy, 'title' | 'content'>> {
  const data = await mustLoad(parts.checkpoints, caller.space, id, ['id']);
  const content = JSON.stringify(await parts.workers.run(caller, 'contentFrom', data, 'id'));
  return { title: await checkpointTitle(parts, caller, data), content };
}

/** A link for anyone who is signed in. */
export async function createLink(
  parts: Parts,
  caller: CallContext,
  { kind, id, expiresAt, ...sent }: InputOf<typeof createItemLink>,
): Promise<Share> {
  const isCheckpoint = kind === 'diagram' && !isWorkspaceKey(caller.space);
  const shown = isCheckpoint ? await copyOfCheckpoint(parts, caller, id) : sent;
  return parts.database.write(async (session) => {
    const access = await parts.policy.workspaceOfSpace(session, caller);
    const workspaceId = access?.workspace.id;
    const copy =
      access && kind === 'diagram'
        ? await copyOfScene(parts, session, access.standing.actor, { sceneId: id, workspaceId })
        : { kind, access, workspaceId, tenant: access ? null : caller.tenant, itemId: id, ...shown };
    return store(session, caller, copy, { isPublic: false, expiresAt });
  });
}
