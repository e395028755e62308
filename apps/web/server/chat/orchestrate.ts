import {
  type SceneChatResponseEvent as ChatEvent,
  type ChatJob,
  type Settings,
  ToolError,
} from '@scratchwork/contracts';
import type { Logger } from '@scratchwork/service-kit';
import type { ModelMessage, ToolResultPart } from 'ai';
import { buildSceneAIContext } from './context.ts';
import { askModel, type ModelCall, type Round } from './model.ts';
import { resultEvents, startEvent, textForModel } from './tool-events.ts';
import { refusal, Toolbox } from './toolbox.ts';

const MAX_ROUNDS = 8;
const MAX_CALLS_IN_A_ROUND = 32;

interface ChatContext {
  settings: Settings;
  log: Logger;
  signal: AbortSignal;
  traceparent?: string;
}

const warning = (code: string, message: string): ChatEvent => ({ type: 'warning', code, message });

function historyOf({ messages }: ChatJob): ModelMessage[] {
  // A client's "system" and "tool" messages get no more trust than anything else that it sends.
  return messages
    .filter(({ content }) => content.trim())
    .map(({ role, content }) => ({
      role: role === 'assistant' ? role : 'user',
      content: content.toWellFormed(),
    }));
}

class Chat {
  usage: Round['usage'] | undefined;
  readonly toolbox = new Toolbox();
  readonly #job: ChatJob;
  readonly #context: ChatContext;
  #hasSpoken = false;

  constructor(job: ChatJob, context: ChatContext) {
    this.#job = job;
    this.#context = context;
  }

  async *run(): AsyncGenerator<ChatEvent> {
    yield* this.#openTools();
    const { tools } = this.toolbox;
    const instructions = buildSceneAIContext(this.#job, Object.keys(tools));
    const messages = historyOf(this.#job);
    for (let rounds = 0; rounds < MAX_ROUNDS; rounds++) {
      const { settings, signal } = this.#context;
      const round = yield* this.#relay(askModel(settings, { instructions, messages, tools }, signal));
      if (round.isCutOff)
        yield warning('AI_REPLY_CUT_OFF', 'The model stopped at a limit, so its reply is incomplete.');
      if (round.calls.length === 0) return;
      messages.push(...round.said, { role: 'tool', content: yield* this.#call(round.calls) });
    }
    yield warning(
      'AI_ROUND_LIMIT',
      `The model was stopped after ${MAX_ROUNDS} rounds of tool calls. Ask it to go on.`,
    );
  }

  async *#openTools(): AsyncGenerator<ChatEvent> {
    const { toolsEnabled, writesEnabled, wantsWrite, mcpUrl: url, token, scene } = this.#job;
    const { signal, traceparent, log } = this.#context;
    if (wantsWrite && !(toolsEnabled && writesEnabled)) {
      const code = toolsEnabled ? 'AI_MCP_MUTATIONS_DISABLED' : 'AI_MCP_DISABLED';
      yield warning(code, 'Changes by the assistant are switched off here, so it answers in text.');
    }
    if (!toolsEnabled) return;
    try {
      if (!url) throw new Error('Streamable HTTP is off.');
      await this.toolbox.open({ url, token, sceneId: scene.id, traceparent }, signal);
    } catch (error) {
      signal.throwIfAborted();
      log.warn({ url, reason: (error as Error).message }, 'chat.tools_unavailable');
      yield warning(
        'AI_TOOLS_UNAVAILABLE',
        'The assistant could not reach its tools, so it answers in text.',
      );
    }
  }

  async *#relay(answer: AsyncGenerator<string, Round>): AsyncGenerator<ChatEvent, Round> {
    let gap = this.#hasSpoken ? '\n\n' : '';
    let step = await answer.next();
    for (; !step.done; step = await answer.next()) {
      yield { type: 'token', content: gap + step.value };
      [gap, this.#hasSpoken] = ['', true];
    }
    const { inputTokens, outputTokens } = step.value.usage;
    this.usage = {
      inputTokens: (this.usage?.inputTokens ?? 0) + inputTokens,
      outputTokens: (this.usage?.outputTokens ?? 0) + outputTokens,
    };
    return step.value;
  }

  /** One at a time, since a later patch may build on an earlier one. */
  async *#call(calls: ModelCall[]): AsyncGenerator<ChatEvent, ToolResultPart[]> {
    const results: ToolResultPart[] = [];
    for (const [at, call] of calls.entries()) {
      let outcome = refusal(
        'CAPACITY_LIMIT_REACHED',
        `At most ${MAX_CALLS_IN_A_ROUND} calls run in one round.`,
      );
      if (at < MAX_CALLS_IN_A_ROUND) {
        yield startEvent(call);
        outcome = await this.toolbox.executeToolCall(call, this.#context.signal);
        yield* resultEvents(call, outcome);
      }
      const output = {
        type: outcome.ok ? 'text' : 'error-text',
        value: textForModel(call, outcome),
      } as const;
      results.push({ type: 'tool-result', toolCallId: call.callId, toolName: call.toolName, output });
    }
    return results;
  }
}

/** One reply, as events. Unless the caller has left, the last is `done`. */
export async function* orchestrateSceneChat(job: ChatJob, context: ChatContext): AsyncGenerator<ChatEvent> {
  const chat = new Chat(job, context);
  try {
    yield* chat.run();
  } catch (thrown) {
    if (context.signal.aborted) return;
    const { code, message, details, cause } = ToolError.from(thrown);
    if (cause) context.log.error({ err: cause }, 'call.fault');
    else context.log.warn({ code, ...details }, 'chat.failed');
    yield { type: 'error', code, message, retryable: code !== 'INTERNAL_ERROR' };
  } finally {
    await chat.toolbox.close();
  }
  yield { type: 'done', usage: chat.usage };
}
