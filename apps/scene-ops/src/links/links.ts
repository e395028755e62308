import {
  createItemLink,
  type InputOf,
  type OutputOf,
  openLink,
  REST,
  revokeItemLinks,
  type Share,
  ToolError,
  VIA,
} from '@scratchwork/contracts';
import { type CallContext, type Handler, implement } from '@scratchwork/service-kit';
import type { Db, Session } from '../database/database.ts';
import { now } from '../database/tables.ts';
import type { Content } from '../scenes/content/changes.ts';
import type { Parts } from '../scenes/parts.ts';
import type { SceneAccess } from '../scenes/policy/access.ts';
import { assertInPerson } from '../workspaces/access.ts';
import { record } from '../workspaces/activity.ts';
import { denial } from '../workspaces/denials.ts';
import { createLink, createShare } from './create.ts';
import { hasExpired } from './expiry.ts';
import { findLink, findLinks, type Link, noLink, subjectOf } from './records.ts';
import { type LinkFilter, linksIn, revokeLinks } from './revoke.ts';

/** Those that the caller made, and those to the items of the caller's personal space. */
function ownedBy({ principal, tenant }: CallContext): LinkFilter {
  return (eb) => eb.or([eb('shares.createdById', '=', principal), eb('shares.tenant', '=', tenant)]);
}

async function reaches(access: SceneAccess, { share, collectionId }: Link): Promise<boolean> {
  return share.sceneId === null
    ? !access.context
    : access.canAccessScene({ id: share.sceneId, collectionId });
}

async function list(
  { policy }: Parts,
  session: Session,
  caller: CallContext,
  { sceneId, workspaceId, kind, itemId }: InputOf<typeof REST.listShares.operation>,
): Promise<Share[]> {
  let [which, access] = [ownedBy(caller), undefined as SceneAccess | undefined];
  if (sceneId !== undefined) {
    await policy.scene(session, caller, { sceneId, workspaceId });
    which = (eb) => eb('shares.sceneId', '=', sceneId);
  } else if (workspaceId !== undefined) {
    access = await policy.workspace(session, caller, workspaceId);
    which = linksIn(workspaceId);
  } else assertInPerson(caller);
  const ofItem: LinkFilter = (eb) => eb.and({ 'shares.kind': kind, 'shares.itemId': itemId } as object);
  const shares: Share[] = [];
  for (const link of await findLinks(session.db, (eb) => eb.and([which(eb), ofItem(eb)]), caller))
    if (!access || (await reaches(access, link))) shares.push(link.share);
  return shares;
}

/** The link, and the caller's access to its workspace if they reach its item there. */
async function linkToChange(
  { policy }: Parts,
  session: Session,
  caller: CallContext,
  id: string,
): Promise<{ link: Link; access?: SceneAccess }> {
  assertInPerson(caller);
  const link = await findLink(session.db, id, caller);
  const member = await policy.enter(session, caller, link.share.workspaceId ?? undefined);
  const access = member && (await reaches(member, link)) ? member : undefined;
  const owned = session.db.selectFrom('shares').select('id').where('id', '=', id).where(ownedBy(caller));
  if (!access && !(await owned.executeTakeFirst())) throw noLink();
  return { link, access };
}

async function open(db: Db, id: string, caller: CallContext): Promise<OutputOf<typeof openLink>> {
  const { share, isTrashed } = await findLink(db, id, caller);
  if (!share.isPublic && caller.principal === '')
    throw new ToolError('UNAUTHENTICATED', 'This link is for people who are signed in to this server.');
  const { content } = await db
    .selectFrom('shares')
    .select('content')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const { kind, title, createdAt, expiresAt, revokedAt } = share;
  // A replica whose clock is ahead may have emptied it already.
  if (revokedAt || hasExpired(share) || (content === '' && expiresAt && kind !== 'file'))
    throw new ToolError('SHARE_GONE', `This share link ${revokedAt ? 'was revoked' : 'has expired'}.`);
  if (isTrashed) throw new ToolError('SHARE_GONE', 'What this link showed has been deleted.');
  const shown = kind === 'diagram' ? { kind, ...(JSON.parse(content) as Content) } : { kind, content };
  return { link: share, shared: { id, title, createdAt, expiresAt, ...shown } };
}

export function linkHandlers(parts: Parts): Handler[] {
  const { database, policy } = parts;
  const revoke = async (db: Db, link: Link, access: SceneAccess | undefined): Promise<void> => {
    const { id, title, kind } = link.share;
    if ((await revokeLinks(db, (eb) => eb('shares.id', '=', id))) > 0 && access)
      await record(access, 'share.revoke', subjectOf(link), { title, kind });
  };
  return [
    implement(REST.createShare.operation, (input, caller) => createShare(parts, caller, input)),
    implement(createItemLink, (input, caller) => createLink(parts, caller, input)),
    implement(openLink, ({ shareId }, caller) => database.read(({ db }) => open(db, shareId, caller))),
    implement(REST.listShares.operation, async (input, caller) => ({
      shares: await database.read((session) => list(parts, session, caller, input)),
    })),
    implement(REST.updateShare.operation, ({ shareId: id, isPublic }, caller) =>
      database.write(async (session) => {
        const { link, access } = await linkToChange(parts, session, caller, id);
        if (link.share.workspaceId !== null && !access) throw noLink();
        await access?.assertCollectionMutationAccess(null);
        if (isPublic && caller.via !== VIA.web)
          throw denial('FORBIDDEN', 'Only a person, in the web app, can make a link that needs no sign-in.');
        await session.db
          .updateTable('shares')
          .set({ isPublic: Number(isPublic), updatedAt: now() })
          .where('id', '=', id)
          .execute();
        if (access)
          await record(access, 'share.update', subjectOf(link), { title: link.share.title, isPublic });
        return (await findLink(session.db, id, caller)).share;
      }),
    ),
    // Its maker may, and so may whoever can change its item.
    implement(REST.revokeShare.operation, ({ shareId: id }, caller) =>
      database.write(async (session) => {
        const { link, access } = await linkToChange(parts, session, caller, id);
        if (link.share.createdById !== caller.principal) await access?.assertCollectionMutationAccess(null);
        await revoke(session.db, link, access);
        return (await findLink(session.db, id, caller)).share;
      }),
    ),
    implement(revokeItemLinks, (name, caller) =>
      database.erasing(() =>
        database.write(async (session) => {
          const access = await policy.workspaceOfSpace(session, caller);
          const workspaceId = access?.workspace.id ?? null;
          if (access && name.kind === 'diagram')
            await policy.sceneToEdit(session, access.facts.actor, {
              sceneId: name.id,
              workspaceId: access.workspace.id,
            });
          const inSpace = workspaceId ? linksIn(workspaceId) : ownedBy(caller);
          const live = await findLinks(
            session.db,
            (eb) => eb.and([inSpace(eb), eb('shares.revokedAt', 'is', null)]),
            caller,
            null,
          );
          const links = live.filter(
            ({ share }) =>
              share.workspaceId === workspaceId &&
              share.kind === name.kind &&
              (share.sceneId ?? share.itemId) === name.id,
          );
          for (const link of links) await revoke(session.db, link, access);
          return { revoked: links.length };
        }),
      ),
    ),
  ];
}
