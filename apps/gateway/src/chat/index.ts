import { Readable } from 'node:stream';
import {
  aiStatus,
  badArgument,
  type ChatJob,
  openSceneChat,
  type SceneChatRequest,
  SceneChatRequestSchema,
  streamSceneChat,
  ToolError,
} from '@scratchwork/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { callOptionsOf } from '../http/caller.ts';
import { isRepeat } from '../idempotency/answer-once.ts';
import { streamSceneChatEvents } from './events.ts';
import { ChatRecord } from './record.ts';

function parseRequest(body: unknown): SceneChatRequest {
  const parsed = SceneChatRequestSchema.safeParse(body);
  if (parsed.success) return parsed.data;
  const { path = [], message = '' } = parsed.error.issues[0] ?? {};
  const problem = `${message.replace(/^Invalid input: /, '')}.`;
  throw badArgument(path.length > 0 ? path : ['body'], problem, { code: 'INVALID_REQUEST_PAYLOAD' });
}

async function limit(
  { settings, limiter }: GatewayContext,
  principal: string,
  workspaceId: string,
): Promise<void> {
  const rate = {
    limit: settings.ai_scene_chat_rate_limit_max,
    windowMs: settings.ai_scene_chat_rate_limit_window_ms,
  };
  const seconds = await limiter.take(`chat:${JSON.stringify([principal, workspaceId])}`, rate);
  if (seconds === 0) return;
  throw new ToolError('SCENE_CHAT_RATE_LIMITED', 'You have sent this workspace too many chat requests.', {
    hint: `Try again in ${seconds} s.`,
    details: { limit: rate.limit, retry_after: seconds },
  });
}

/**
 * Runs a chat request through its checks, in order, and then streams the reply. The caller is already authenticated.
 */
async function chat(context: GatewayContext, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { services } = context;
  const options = callOptionsOf(context, request, reply);
  const { workspaceId, sceneId, messages, mode, allowMutations } = parseRequest(request.body);
  const wantsWrite = mode === 'mutate' && allowMutations;
  if (wantsWrite && request.isReadonly) throw new ToolError('FORBIDDEN', 'This token only reads.');
  const record = new ChatRecord(context, options, { workspaceId, sceneId });
  // A context token sent along narrows the chat as it does any call.
  const narrowed =
    request.contextToken &&
    (await context.contextTokens.open(request.contextToken.token, request.identity, options));
  const opened = await services.call(
    openSceneChat,
    { workspaceId, sceneId, wantsWrite },
    { ...options, context: narrowed?.context },
  );
  await limit(context, options.principal, workspaceId);
  if (await isRepeat(request)) throw new ToolError('UNAVAILABLE', 'The reply broke off.');
  const job: ChatJob = { ...opened, messages, wantsWrite, mcpUrl: context.ownUrl() };
  const sent = Readable.from([Buffer.from(JSON.stringify(job))]);
  const { result, body } = await services.transfer(streamSceneChat, {}, { ...options, body: sent });
  record.start({ model: result.model, mode, allowMutations });
  streamSceneChatEvents(reply.header('x-scratchwork-scene-chat', 'v1'), body, record);
}

export function serveChat(scope: FastifyInstance, context: GatewayContext): void {
  const config = { isCall: true, badBody: 'INVALID_REQUEST_PAYLOAD' as const };
  scope.post('/api/ai/scene-chat', { config }, (request, reply) => chat(context, request, reply));
  scope.get('/api/ai/status', (request, reply) =>
    context.services.call(aiStatus, {}, callOptionsOf(context, request, reply)),
  );
}
