import { isJsonObject, ToolError } from '@scratchwork/contracts';
import type { FastifyInstance } from 'fastify';
import { bearerOf, type Identity } from '../auth/credentials.ts';
import { sealToken } from '../auth/sealed-token.ts';
import type { GatewayContext } from '../context.ts';
import { sessionTokenOf } from './authentication.ts';
import { SESSION_SECONDS, setSessionCookie } from './cookie.ts';

const PATH = '/api/session';
/** Anyone may post here, and a browser keeps no cookie much over 4 KB. */
const MAX_BODY_BYTES = 16_384;

/** Signs the web app in and out: a token is exchanged for a cookie that scripts cannot read. */
export function serveSession(app: FastifyInstance, context: GatewayContext): void {
  const { auth, settings, version } = context;
  const describe = (holder: Identity | undefined): object => {
    const principal = auth.isOn ? holder?.principal : auth.first.principal;
    const authenticated = principal !== undefined;
    const toolsets = authenticated ? settings.toolsets : undefined;
    return { authenticated, authRequired: auth.isOn, principal, version, toolsets };
  };

  app.get(PATH, (request) =>
    describe(auth.identify(bearerOf(request.headers.authorization) ?? sessionTokenOf(context, request))),
  );
  app.post(PATH, { bodyLimit: MAX_BODY_BYTES }, (request, reply) => {
    const token = isJsonObject(request.body) ? request.body.token : undefined;
    if (typeof token !== 'string') throw new ToolError('VALIDATION_ERROR', 'token: expected a string.');
    if (request.isCrossOrigin) throw new ToolError('FORBIDDEN', 'Only the web app itself can sign in.');
    const holder = auth.identify(token.trim());
    if (!auth.isOn) return describe(undefined);
    if (!holder) throw new ToolError('UNAUTHENTICATED', 'The token is unknown.');
    setSessionCookie(context, reply, sealToken(token.trim(), holder, Date.now() + SESSION_SECONDS * 1000));
    return describe(holder);
  });
  app.delete(PATH, { bodyLimit: MAX_BODY_BYTES }, (request, reply) => {
    if (request.isCrossOrigin) throw new ToolError('FORBIDDEN', 'Only the web app itself can sign out.');
    setSessionCookie(context, reply, '');
    return describe(undefined);
  });
}
