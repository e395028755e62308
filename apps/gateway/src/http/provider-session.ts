import type { FastifyRequest } from 'fastify';
import type { OAuthGrant } from '../auth/oauth.ts';
import type { GatewayContext } from '../context.ts';
import { sessionCookieOf } from './cookie.ts';

export const SIGN_IN_PATH = '/api/session/provider';
/** The provider is not asked again within it, so it is a working day and no more. */
export const PROVIDER_SESSION_SECONDS = 12 * 3600;
/** Stands in the session's cookie after a sign-out, so that the next person is not taken for the last. */
export const SIGNED_OUT = 'signed-out';

/** Undefined at once unless the request has the cookie of someone who signed in with the provider. */
export function providerSessionOf(
  context: GatewayContext,
  request: FastifyRequest,
): Promise<OAuthGrant | undefined> | undefined {
  const cookie = context.sealer && sessionCookieOf(context, request);
  // The cookie of a token has no dot.
  return cookie?.includes('.') ? context.sealer?.open<OAuthGrant>('session', cookie) : undefined;
}
