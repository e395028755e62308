import type { FastifyReply, FastifyRequest } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { baseUrlOf } from './addresses.ts';

const NAME = 'scratchwork_session';
const COOKIE = new RegExp(String.raw`(?:^|;\s*)${NAME}=([^;]+)`);

export const SESSION_SECONDS = 30 * 24 * 3600;

/**
 * SameSite takes other ports and subdomains for our own, and an image or a form's GET carries no Origin for
 * the guard to refuse. An origin in --allowed-origins gets CORS for its own token, and not for this cookie.
 */
function isFromOwnPage({ headers, isCrossOrigin }: FastifyRequest, baseUrl: string): boolean {
  if (isCrossOrigin) return false;
  const site = headers['sec-fetch-site'];
  if (site !== undefined) return site === 'same-origin' || site === 'none';
  // Browsers leave that header out over plain HTTP, except on loopback.
  if (headers.referer === undefined) return true;
  const host = URL.parse(headers.referer)?.host;
  return host === headers.host?.toLowerCase() || host === URL.parse(baseUrl)?.host;
}

/** The session cookie of a request from one of the web app's own pages. */
export function sessionCookieOf({ settings }: GatewayContext, request: FastifyRequest): string | undefined {
  const cookie = COOKIE.exec(request.headers.cookie ?? '')?.[1];
  return cookie && isFromOwnPage(request, baseUrlOf(settings, request)) ? cookie : undefined;
}

/** An empty value removes the cookie. */
export function setSessionCookie({ settings }: GatewayContext, reply: FastifyReply, value: string): void {
  const { request } = reply;
  const isHttps = [baseUrlOf(settings, request), request.headers.origin].some((url) =>
    url?.startsWith('https:'),
  );
  const lifetime = value ? SESSION_SECONDS : 0;
  const attributes = `Path=/; Max-Age=${lifetime}; HttpOnly; SameSite=Strict${isHttps ? '; Secure' : ''}`;
  reply.header('set-cookie', `${NAME}=${value}; ${attributes}`);
}
