import type { FastifyReply, FastifyRequest } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { baseUrlOf } from './addresses.ts';

const SESSION = 'scratchwork_session';

export function cookieOf({ headers }: FastifyRequest, name: string): string | undefined {
  return new RegExp(String.raw`(?:^|;\s*)${name}=([^;]+)`).exec(headers.cookie ?? '')?.[1];
}

/**
 * Whether a request comes from one of our own pages. SameSite is not enough, since it treats other ports and subdomains
 * as ours, and an image or a form's GET carries no Origin for the guard to refuse. An origin in --allowed-origins must
 * send its own token, and may not use this cookie.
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
  const cookie = cookieOf(request, SESSION);
  return cookie && isFromOwnPage(request, baseUrlOf(settings, request)) ? cookie : undefined;
}

interface Cookie {
  name?: string;
  value: string;
  /** The cookie's lifetime. 0 removes it. */
  seconds: number;
  sameSite?: 'Strict' | 'Lax';
}

/** Sets a cookie, which is the session cookie unless another name is given. */
export function setCookie(
  { settings }: GatewayContext,
  reply: FastifyReply,
  { name = SESSION, value, seconds, sameSite = 'Strict' }: Cookie,
): void {
  const { request } = reply;
  const isHttps = [baseUrlOf(settings, request), request.headers.origin].some((url) =>
    url?.startsWith('https:'),
  );
  const attributes = `Path=/; Max-Age=${seconds}; HttpOnly; SameSite=${sameSite}${isHttps ? '; Secure' : ''}`;
  reply.header('set-cookie', `${name}=${value}; ${attributes}`);
}
