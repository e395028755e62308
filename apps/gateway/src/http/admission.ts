import { REST, SETTINGS, type Setting, ToolError, type ToolsetChoice, VIA } from '@scratchwork/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { ContextOpener } from '../auth/context-tokens.ts';
import type { GatewayContext } from '../context.ts';
import type { Connection } from '../mcp/connection.ts';
import { idOf, invalidRequest, messagesCalling } from '../mcp/messages.ts';
import { STDIO_REPLY_BYTES } from '../mcp/replies.ts';
import { baseUrlOf } from './addresses.ts';

const ANY_BOOLEAN_SETTING = SETTINGS.enable_http;

declare module 'fastify' {
  interface FastifyContextConfig {
    /** A request to this route counts as one tool call. */
    isCall?: boolean;
  }
}

/** The requests that reach a store. A client over its limit can still connect, list the tools and cancel. */
const COUNTED = ['tools/call', 'resources/list', 'resources/read', 'completion/complete'];

export function limitRate(scope: FastifyInstance, { settings, auth, limiter }: GatewayContext): void {
  const limit = settings.rate_limit;
  if (limit === 0) return;
  const take = async (key: string, calls: number): Promise<void> => {
    const seconds = await limiter.take(key, { limit, windowMs: 60_000 }, calls);
    if (seconds === 0) return;
    throw new ToolError('RATE_LIMITED', `The limit is ${limit} calls a minute.`, {
      hint: `Try again in ${seconds} s.`,
      details: { limit, retry_after: seconds },
    });
  };
  scope.addHook('preHandler', (request, _reply, done) => {
    const calls = request.routeOptions.config.isCall
      ? 1
      : COUNTED.flatMap((method) => messagesCalling(method, request.body)).length;
    // Pointers are counted by themselves, so that moving the mouse can never hold up a save.
    const kind = request.routeOptions.url === REST.movePointer.path ? 'pointers' : 'calls';
    if (calls > 0 && auth.isOn) take(`${kind}:${request.identity.principal}`, calls).then(() => done(), done);
    else done();
  });
}

/** A value is written as a setting's is. A misspelt one is refused, since ignoring it would offer more tools. */
function parameter(request: FastifyRequest, name: string, like: Setting, whenBare: string): unknown {
  const written = (request.query as Record<string, string | string[] | undefined>)[name];
  if (written === undefined) return undefined;
  const parsed = like.schema.safeParse(String(written) || whenBare);
  if (parsed.success) return parsed.data;
  throw invalidRequest(`${name} in the URL: ${parsed.error.issues[0]?.message}.`, idOf(request.body));
}

function openerOf(
  { contextTokens }: GatewayContext,
  request: FastifyRequest,
  isLasting: boolean,
): ContextOpener | undefined {
  const { identity, contextToken } = request;
  if (contextToken) {
    const { token, opened } = contextToken;
    return async (requestScope) =>
      (!isLasting && opened) || contextTokens.open(token, identity, requestScope);
  }
  const name = parameter(request, 'workspace', SETTINGS.workspace, '') as string | undefined;
  return name === undefined
    ? undefined
    : (requestScope) => contextTokens.openWorkspace(name, identity, requestScope);
}

/** Who is calling, and the tools that their URL and tokens leave them. A lasting one outlives this request. */
export function connectionOf(
  context: GatewayContext,
  request: FastifyRequest,
  { isLasting = false } = {},
): Connection {
  const toolsets = parameter(request, 'toolsets', SETTINGS.toolsets, '') as ToolsetChoice[] | undefined;
  const readonly = parameter(request, 'readonly', ANY_BOOLEAN_SETTING, 'true') === true || request.isReadonly;
  const asked = parameter(request, 'max_chars', SETTINGS.max_result_chars, '') as number | undefined;
  const brief = parameter(request, 'brief', ANY_BOOLEAN_SETTING, 'true') as boolean | undefined;
  const most = context.settings.max_result_chars;
  const confinement = request.contextToken?.confinement;
  const openContext = openerOf(context, request, isLasting);
  return {
    identity: request.identity,
    tools: context.toolLists.select({
      toolsets,
      readonly,
      confinement,
      hasContext: openContext !== undefined,
    }),
    openContext,
    defaultWorkspace: parameter(request, 'default_workspace', SETTINGS.default_workspace, '') as
      | string
      | undefined,
    isConfined: confinement !== undefined,
    isReadonly: readonly,
    via: confinement === 'internal' ? VIA.chat : undefined,
    maxChars: asked === undefined ? most : Math.min(asked, most ?? asked),
    maxBytes:
      parameter(request, 'stdio', ANY_BOOLEAN_SETTING, 'true') === true ? STDIO_REPLY_BYTES : undefined,
    isBrief:
      brief ?? context.settings.brief_replies ?? (toolsets ?? context.settings.toolsets).includes('core'),
    baseUrl: baseUrlOf(context.settings, request),
    traceparent: request.headers.traceparent?.toString(),
  };
}
