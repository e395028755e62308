import { PassThrough } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { aiStatus, type ChatJob, type Settings, streamSceneChat, ToolError } from '@scratchwork/contracts';
import {
  type Handler,
  implement,
  implementTransfer,
  type Logger,
  type Transfer,
} from '@scratchwork/service-kit';

/** What the operator has yet to set. */
function missingSetting({ ai_provider, ai_model, ai_base_url, ai_api_key }: Settings): string | undefined {
  if (!ai_model) return '--ai-model, and SCRATCHWORK_AI_API_KEY or --ai-base-url';
  if (ai_base_url) return undefined;
  if (ai_provider === 'openai-compatible') return '--ai-base-url';
  return ai_api_key ? undefined : 'SCRATCHWORK_AI_API_KEY';
}

export function chatStatus(settings: Settings): Handler {
  const status = missingSetting(settings)
    ? { configured: false }
    : { configured: true, model: settings.ai_model };
  return implement(aiStatus, () => status);
}

async function* asLines(events: AsyncIterable<unknown>): AsyncGenerator<string> {
  // Sends the headers on their way before the model has said anything.
  yield '\n';
  for await (const event of events) yield `${JSON.stringify(event)}\n`;
}

export function chatTransfer(settings: Settings, log: Logger): Transfer {
  return implementTransfer(streamSceneChat, async (_input, caller, sent) => {
    const missing = missingSetting(settings);
    if (missing) {
      throw new ToolError('AI_NOT_CONFIGURED', 'No language model is set for scene chat.', {
        hint: `Start the server with ${missing}.`,
      });
    }
    const job = (await json(sent)) as ChatJob;
    // Loaded here, so that a server whose chat nobody uses never pays for the AI SDK.
    const { orchestrateSceneChat } = await import('./orchestrate.ts');
    const left = new AbortController();
    const body = new PassThrough().once('close', () => left.abort());
    const { requestId, principal: userId, traceparent } = caller;
    const about = { requestId, userId, workspaceId: job.scene.workspaceId, sceneId: job.scene.id };
    const context = { settings, log: log.child(about), signal: left.signal, traceparent };
    // A failure destroys the body, which the gateway reports.
    pipeline(asLines(orchestrateSceneChat(job, context)), body).catch(() => {});
    return { result: { model: settings.ai_model ?? '' }, body };
  });
}
