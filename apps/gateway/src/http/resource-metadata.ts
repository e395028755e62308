import type { ToolError } from '@scratchwork/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { withoutLastSlash } from './addresses.ts';
import { RESOURCE_METADATA_PATH, routesOf } from './routes.ts';

/**
 * This server's base URL. It never comes from the Host header, or a token for another server would pass if sent with
 * that server's name.
 */
export function ownBase({ settings, listeningUrl = '' }: GatewayContext): string {
  return withoutLastSlash(settings.public_url ?? listeningUrl);
}

function resourcePaths({ settings }: GatewayContext): string[] {
  const { streamable, sseStream } = routesOf(settings);
  return ['', ...streamable.paths, ...sseStream.paths];
}

/** The URLs under which an OAuth client may have asked for a token to this server. */
export function resourcesOf(context: GatewayContext): string[] {
  return ['/', ...resourcePaths(context)].map((path) => ownBase(context) + path);
}

/** The WWW-Authenticate header of a refusal, which is how an OAuth client finds the provider. */
export function challengeOf(context: GatewayContext, request: FastifyRequest, { code }: ToolError): string {
  const fields = ['realm="scratchwork"'];
  if (context.oauth) {
    const path = resourcePaths(context).find((known) => known === request.routeOptions.url) ?? '';
    const scope = context.settings.oidc_scope;
    if (request.headers.authorization)
      fields.push(`error="${code === 'FORBIDDEN' ? 'insufficient_scope' : 'invalid_token'}"`);
    if (scope) fields.push(`scope="${scope}"`);
    fields.push(`resource_metadata="${ownBase(context)}${RESOURCE_METADATA_PATH}${path}"`);
  }
  return `Bearer ${fields.join(', ')}`;
}

/** RFC 9728: names the provider whose tokens open this server. */
export function serveResourceMetadata(app: FastifyInstance, context: GatewayContext): void {
  const { oidc_issuer, oidc_scope } = context.settings;
  for (const path of resourcePaths(context)) {
    app.get(RESOURCE_METADATA_PATH + path, () => ({
      resource: ownBase(context) + path,
      resource_name: 'Scratchwork',
      authorization_servers: [oidc_issuer],
      bearer_methods_supported: ['header'],
      scopes_supported: oidc_scope && [oidc_scope],
    }));
  }
}
