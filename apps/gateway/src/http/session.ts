import { isJsonObject, ToolError, wholeToolsets } from '@scratchwork/contracts';
import type { FastifyInstance } from 'fastify';
import { bearerOf } from '../auth/credentials.ts';
import { sealToken } from '../auth/sealed-token.ts';
import type { GatewayContext } from '../context.ts';
import { credentialOf } from './authentication.ts';
import { setCookie } from './cookie.ts';
import { providerSessionOf, SIGN_IN_PATH, SIGNED_OUT } from './provider-session.ts';

const PATH = '/api/session';
const SESSION_SECONDS = 30 * 24 * 3600;
/** Anyone may post here, and a browser keeps no cookie much over 4 KB. */
const MAX_BODY_BYTES = 16_384;

interface Holder {
  principal: string;
  name?: string;
  isReadonly?: boolean;
}

/** Signs the web app in and out: a token is exchanged for a cookie that scripts cannot read. */
export function serveSession(app: FastifyInstance, context: GatewayContext): void {
  const { auth, attempts, settings, version, oauth } = context;
  const describe = (holder: Holder | undefined): object => {
    const {
      principal,
      name = principal,
      isReadonly,
    }: Partial<Holder> = (auth.isOn ? holder : auth.first) ?? {};
    const authenticated = principal !== undefined;
    const toolsets = authenticated ? wholeToolsets(settings.toolsets) : undefined;
    const signInUrl = oauth && auth.isOn ? SIGN_IN_PATH : undefined;
    return {
      authenticated,
      authRequired: auth.isOn,
      principal,
      name,
      readonly: isReadonly || undefined,
      signInUrl,
      version,
      toolsets,
    };
  };

  app.get(PATH, async (request) => {
    const grant = bearerOf(request.headers.authorization)
      ? undefined
      : await providerSessionOf(context, request);
    if (!grant) return describe(credentialOf(context, request, true));
    return describe({ ...grant.identity, name: grant.profile.name ?? grant.profile.email });
  });
  app.post(PATH, { bodyLimit: MAX_BODY_BYTES }, (request, reply) => {
    const token = isJsonObject(request.body) ? request.body.token : undefined;
    if (typeof token !== 'string') throw new ToolError('VALIDATION_ERROR', 'token: expected a string.');
    if (request.isCrossOrigin) throw new ToolError('FORBIDDEN', 'Only the web app itself can sign in.');
    const holder = attempts.identify(token.trim(), request.ip);
    if (!auth.isOn) return describe(undefined);
    if (!holder) throw new ToolError('UNAUTHENTICATED', 'The token is unknown, or has expired.');
    const value = sealToken(token.trim(), holder, Date.now() + SESSION_SECONDS * 1000);
    setCookie(context, reply, { value, seconds: SESSION_SECONDS });
    return describe(holder);
  });
  app.delete(PATH, { bodyLimit: MAX_BODY_BYTES }, (request, reply) => {
    if (request.isCrossOrigin) throw new ToolError('FORBIDDEN', 'Only the web app itself can sign out.');
    setCookie(
      context,
      reply,
      oauth ? { value: SIGNED_OUT, seconds: SESSION_SECONDS } : { value: '', seconds: 0 },
    );
    return describe(undefined);
  });
}
