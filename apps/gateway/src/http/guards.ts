import type { IncomingMessage } from 'node:http';
import type { Settings } from '@scratchwork/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../mcp/messages.ts';
import { type Host, isLoopback, parseHost, parseOrigin } from './addresses.ts';
import { FONTS_PATH } from './routes.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** It comes from a page of one of --allowed-origins. */
    isCrossOrigin: boolean;
  }
}

const EXPOSED_HEADERS =
  'Mcp-Session-Id, Retry-After, WWW-Authenticate, X-Request-Id, X-Scratchwork-Scene-Chat';
const CORS_PREFLIGHT = {
  'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE, OPTIONS',
  'access-control-allow-headers':
    'Content-Type, Accept, Authorization, X-Scratchwork-Context, Idempotency-Key, traceparent, ' +
    'Mcp-Session-Id, Mcp-Protocol-Version, Mcp-Method, Mcp-Name, Last-Event-ID',
  'access-control-max-age': '600',
};

function forbidden(header: string, flag: string): Refusal {
  return new Refusal('FORBIDDEN', `This ${header} is not allowed.`, {
    status: 403,
    hint: `If it is yours, add it to ${flag} or set --public-url.`,
  });
}

/**
 * Keeps other web pages out. A foreign Origin reveals a page on another site, and a foreign Host reveals DNS rebinding.
 */
export class BrowserGuard {
  readonly #takesAnyHost: boolean;
  readonly #hosts: Host[];
  readonly #corsOrigins: Set<string | undefined>;
  readonly #publicOrigin: string | undefined;

  constructor({ allowed_hosts, allowed_origins, public_url, internal_url }: Settings, isAuthOn: boolean) {
    const publicUrl = URL.parse(public_url ?? '');
    this.#takesAnyHost = isAuthOn && allowed_hosts.length === 0;
    const hosts = [...allowed_hosts, publicUrl?.host, URL.parse(internal_url ?? '')?.host];
    this.#hosts = hosts.flatMap((host) => parseHost(host ?? '') ?? []);
    this.#corsOrigins = new Set(allowed_origins.map(parseOrigin));
    this.#publicOrigin = publicUrl?.origin;
  }

  /** Throws a `Refusal`, or adds the CORS headers that the request has a right to. */
  check(incoming: FastifyRequest, { raw: response }: FastifyReply): void {
    const { raw: request, routeOptions } = incoming;
    if (!this.#takesHost(request)) throw forbidden('Host', '--allowed-hosts');
    const { origin } = request.headers;
    if (origin === undefined || routeOptions.url?.startsWith(`${FONTS_PATH}/:`)) return;
    if (!this.#corsOrigins.has(origin)) {
      if (this.#isOwnOrigin(origin, request)) return;
      throw forbidden('Origin', '--allowed-origins');
    }
    incoming.isCrossOrigin = !this.#isOwnOrigin(origin, request);
    // Set on the raw response, since the MCP transports write to that.
    response.setHeader('access-control-allow-origin', origin);
    response.setHeader('access-control-expose-headers', EXPOSED_HEADERS);
    response.setHeader('vary', 'Origin');
    if (request.method === 'OPTIONS') response.setHeaders(new Map(Object.entries(CORS_PREFLIGHT)));
  }

  #takesHost({ headers, socket: { localPort } }: IncomingMessage): boolean {
    // No browser reaches a Unix socket, and its clients make their Host up.
    if (this.#takesAnyHost || localPort === undefined) return true;
    const host = parseHost(headers.host ?? '');
    if (!host) return false;
    if (isLoopback(host.name) && (host.port ?? localPort) === localPort) return true;
    return this.#hosts.some(({ name, port }) => name === host.name && (port ?? host.port) === host.port);
  }

  #isOwnOrigin(origin: string, { headers, socket: { localPort } }: IncomingMessage): boolean {
    if (origin === this.#publicOrigin) return true;
    const url = URL.parse(origin);
    if (url?.origin !== origin || localPort === undefined) return false;
    if (!isLoopback(url.hostname)) return url.host === headers.host?.toLowerCase();
    return url.protocol === 'http:' && (Number(url.port || 80) === localPort || url.host === headers.host);
  }
}
