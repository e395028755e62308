import { randomBytes } from 'node:crypto';
import {
  badArgument,
  type createItemLink,
  type InputOf,
  type REST,
  type Share,
  ToolError,
} from '@scratchwork/contracts';
import type { CallContext } from '@scratchwork/service-kit';
import type { Db, Session } from '../database/database.ts';
import { newRecord, type Tables } from '../database/tables.ts';
import type { Content } from '../scenes/content/changes.ts';
import { withAssets } from '../scenes/handlers/assets.ts';
import type { Parts } from '../scenes/parts.ts';
import type { SceneName } from '../scenes/policy/policy.ts';
import type { Access } from '../workspaces/access.ts';
import { record } from '../workspaces/activity.ts';
import { denial, noWorkspace } from '../workspaces/denials.ts';
import { hasExpired } from './expiry.ts';
import { findLink, subjectOf } from './records.ts';

/** Limits on each person's live links. */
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
  caller: CallContext,
  name: SceneName,
  shown?: Content,
): Promise<Copy> {
  const { access, scene } = await policy.sceneToEdit(session, caller, name);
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
  // The Mermaid source can hold comments, and what has since been deleted from the drawing.
  const { mermaid: _mermaid, ...appState } = content.appState;
  const tenant = access.facts.isPersonal ? caller.tenant : null;
  const text = JSON.stringify({ ...content, appState });
  return { kind: 'diagram', access, sceneId: scene.id, tenant, title: scene.title, content: text };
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

/** A link for anyone who is signed in. */
export function createLink(
  parts: Parts,
  caller: CallContext,
  { kind, id, expiresAt, ...sent }: InputOf<typeof createItemLink>,
): Promise<Share> {
  return parts.database.write(async (session) => {
    const access = await parts.policy.space(session, caller);
    const home = access.facts.isPersonal ? { tenant: caller.tenant } : { workspaceId: access.workspace.id };
    const copy =
      kind === 'diagram'
        ? await copyOfScene(
            parts,
            session,
            { ...caller, context: access.context },
            { sceneId: id, workspaceId: access.home },
          )
        : { kind, access, ...home, itemId: id, ...sent };
    return store(session, caller, copy, { isPublic: false, expiresAt });
  });
}
