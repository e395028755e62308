import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type OAuthVerifier, profileOf } from '../auth/oauth.ts';
import { type Attempt, ProviderClient } from '../auth/provider-client.ts';
import type { Sealer } from '../auth/sealer.ts';
import type { GatewayContext } from '../context.ts';
import { cookieOf, sessionCookieOf, setCookie } from './cookie.ts';
import { PROVIDER_SESSION_SECONDS, SIGN_IN_PATH, SIGNED_OUT } from './provider-session.ts';
import { ownBase, resourcesOf } from './resource-metadata.ts';

const CALLBACK_PATH = '/api/session/callback';
/** The provider's page sends the browser back, and a strict cookie would not come along. */
const ATTEMPT_COOKIE = { name: 'scratchwork_sign_in', sameSite: 'Lax' } as const;
const ATTEMPT_SECONDS = 600;

/** A page of the web app, short enough for a cookie. */
function pageOf({ query }: FastifyRequest): string {
  const { next } = query as { next?: unknown };
  return typeof next === 'string' && /^\/[!-~]{0,1500}$/.test(next) ? next : '/';
}

/** Signs the web app in at the company's provider, as the principal that the same person's MCP client is. */
export function serveProviderSignIn(
  app: FastifyInstance,
  context: GatewayContext,
  oauth: OAuthVerifier,
  sealer: Sealer,
): void {
  const { settings, people, log } = context;
  let made: ProviderClient | undefined;
  // The server's own address is known only once it listens.
  const provider = (): ProviderClient =>
    (made ??= new ProviderClient(settings, ownBase(context), ownBase(context) + CALLBACK_PATH));

  function goBack(
    reply: FastifyReply,
    page: string,
    failure?: 'denied' | 'expired' | 'unavailable',
  ): FastifyReply {
    const url = new URL(ownBase(context) + page);
    if (failure) url.searchParams.set('sign_in_error', failure);
    else url.searchParams.delete('sign_in_error');
    return reply.redirect(url.href, 303);
  }

  function fail(reply: FastifyReply, page: string, thrown: unknown): FastifyReply {
    const { message, error, error_description, code } = thrown as Record<string, string | undefined>;
    const hint = settings.oidc_client_id
      ? undefined
      : 'If the provider registers no clients, give --oidc-client-id.';
    log.warn({ message, error, error_description, hint }, 'oidc.sign_in_failed');
    return goBack(reply, page, error === 'access_denied' || code === 'FORBIDDEN' ? 'denied' : 'unavailable');
  }

  app.get(SIGN_IN_PATH, async (request, reply) => {
    // On loopback the server has several names, and the cookie must be set for the one that the provider returns to.
    if (!settings.public_url && `http://${request.headers.host}` !== ownBase(context))
      return reply.redirect(ownBase(context) + request.url, 303);
    const page = pageOf(request);
    try {
      const { url, attempt } = await provider().begin(sessionCookieOf(context, request) === SIGNED_OUT);
      const value = await sealer.seal('attempt', { ...attempt, page }, ATTEMPT_SECONDS);
      setCookie(context, reply, { ...ATTEMPT_COOKIE, value, seconds: ATTEMPT_SECONDS });
      return reply.redirect(url.href, 303);
    } catch (error) {
      return fail(reply, page, error);
    }
  });

  app.get(CALLBACK_PATH, async (request, reply) => {
    const attempt = await sealer.open<Attempt & { page: string }>(
      'attempt',
      cookieOf(request, ATTEMPT_COOKIE.name) ?? '',
    );
    if (!attempt || attempt.state !== (request.query as { state?: unknown }).state)
      return goBack(reply, '/', 'expired');
    setCookie(context, reply, { ...ATTEMPT_COOKIE, value: '', seconds: 0 });
    try {
      const { accessToken, claims } = await provider().finish(
        request.url.slice(request.url.indexOf('?') + 1),
        attempt,
      );
      // The ID token's subject may differ for each client, as it does in Entra. The access token's is the same for all.
      const granted = await oauth.verify(accessToken, resourcesOf(context));
      const { name = granted.profile.name, email = granted.profile.email } = profileOf(claims);
      const session = { identity: granted.identity, profile: { name, email } };
      await people.note(session);
      const value = await sealer.seal('session', session, PROVIDER_SESSION_SECONDS);
      setCookie(context, reply, { value, seconds: PROVIDER_SESSION_SECONDS });
      return goBack(reply, attempt.page);
    } catch (error) {
      return fail(reply, attempt.page, error);
    }
  });
}
