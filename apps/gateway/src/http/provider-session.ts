import type { FastifyRequest } from 'fastify';
import type { OAuthGrant } from '../auth/oauth.ts';
import type { GatewayContext } from '../context.ts';
import { sessionCookieOf } from './cookie.ts';

export const SIGN_IN_PATH = '/api/session/provider';
/** The session is never rechecked with the provider, so it lasts only a working day. */
export const PROVIDER_SESSION_SECONDS = 12 * 3600;
/** The session cookie's value after a sign-out, so that the next person is not signed in as the previous one. */
export const SIGNED_OUT = 'signed-out';

/**
 * The session of someone who signed in with the provider. Returns undefined, synchronously, if there is no such cookie.
 */
export function providerSessionOf(
  context: GatewayContext,
  request: FastifyRequest,
): Promise<OAuthGrant | undefined> | undefined {
  const cookie = context.sealer && sessionCookieOf(context, request);
  // Only a provider's session has a dot in it. A sealed token has none.
  return cookie?.includes('.') ? context.sealer?.open<OAuthGrant>('session', cookie) : undefined;
}
