import { createHmac } from 'node:crypto';
import { CONTEXT_AUDIENCE, type SceneContext } from '@scratchwork/contracts';
import { decodeJwt, errors, jwtVerify, SignJWT } from 'jose';
import type { Database } from '../../database/database.ts';
import type { Access } from '../../workspaces/access.ts';
import { badToken, denial } from '../../workspaces/denials.ts';
import type { Policy } from '../../workspaces/policy.ts';

const MAX_TOKEN_LENGTH = 4096;
const NOT_VALID = 'is not valid or was revoked, or its membership has ended';

/**
 * The key that signs a member's context tokens. Each membership has its own, so a member who is removed and added again
 * has no valid old tokens.
 */
async function keyOf({ db, userId, facts: { member } }: Access): Promise<Uint8Array> {
  const { value } = await db
    .selectFrom('meta')
    .select('value')
    .where('key', '=', 'secret')
    .executeTakeFirstOrThrow();
  return createHmac('sha256', value)
    .update(`${member.id} ${userId}${member.tokenSalt ?? ''}`)
    .digest();
}

export async function issueToken(
  { flags }: Policy,
  access: Access,
  claims: Omit<SceneContext, 'workspaceId'> & { jti?: string },
  seconds: number,
): Promise<{ token: string; expiresAt: string }> {
  if (claims.src === 'external' && !flags.ai_mcp_external_enabled)
    throw denial('FORBIDDEN', 'Context tokens for outside clients are switched off on this server.');
  const key = await keyOf(access);
  const iat = Math.floor(Date.now() / 1000);
  const exp = iat + seconds;
  const payload = {
    sub: access.userId,
    workspaceId: access.workspace.id,
    ...claims,
    aud: CONTEXT_AUDIENCE,
    iat,
    exp,
  };
  return {
    token: await new SignJWT(payload).setProtectedHeader({ alg: 'HS256', typ: 'JWT' }).sign(key),
    expiresAt: new Date(exp * 1000).toISOString(),
  };
}

function claimedHolder(token: string): { principal: string; workspaceId: string; jti?: string } {
  const isName = (value: unknown): value is string => typeof value === 'string' && !value.includes('\0');
  try {
    const { sub, workspaceId, jti } = decodeJwt(token.length <= MAX_TOKEN_LENGTH ? token : '');
    if (isName(sub) && isName(workspaceId) && isName(jti ?? '')) return { principal: sub, workspaceId, jti };
  } catch {
    // Not a JWT at all.
  }
  throw badToken(NOT_VALID);
}

export async function verifyToken(
  policy: Policy,
  database: Database,
  token: string,
): Promise<{ access: Access; context: SceneContext }> {
  const holder = claimedHolder(token);
  const { access, key } = await database.read(async (session) => {
    const found = await policy.membership(session, holder, holder.workspaceId);
    const listed = session.db
      .selectFrom('context_tokens')
      .select('id')
      .where('id', '=', holder.jti ?? '');
    if (!found || (holder.jti !== undefined && !(await listed.executeTakeFirst()))) throw badToken(NOT_VALID);
    return { access: found, key: await keyOf(found) };
  });
  const { payload } = await jwtVerify<SceneContext>(token, key, {
    algorithms: ['HS256'],
    audience: CONTEXT_AUDIENCE,
  }).catch((error: unknown) => {
    throw badToken(error instanceof errors.JWTExpired ? 'has expired' : NOT_VALID);
  });
  const { workspaceId, sceneId, write, src } = payload;
  if (src === 'external' && !policy.flags.ai_mcp_external_enabled)
    throw badToken('is for an outside client, and those are switched off on this server');
  return { access, context: { workspaceId, sceneId, write, src } };
}
