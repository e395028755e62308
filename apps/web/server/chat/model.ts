import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { Settings } from '@scratchwork/contracts';
import { timerDelay } from '@scratchwork/service-kit';
import { experimental_streamTextLowMemory, type LanguageModel, type ModelMessage, type ToolSet } from 'ai';
import { failureOf, silenceOf } from './model-failure.ts';

const ANTHROPIC_URL = 'https://api.anthropic.com/v1';
const OPENAI_URL = 'https://api.openai.com/v1';

export interface ModelCall {
  callId: string;
  toolName: string;
  input: unknown;
}

export interface Round {
  /** The model's own turn, for the next round to repeat. */
  said: ModelMessage[];
  calls: ModelCall[];
  isCutOff: boolean;
  usage: { inputTokens: number; outputTokens: number };
}

interface Prompt {
  instructions: string;
  messages: ModelMessage[];
  tools: ToolSet;
}

function modelOf({ ai_provider, ai_model = '', ai_base_url, ai_api_key }: Settings): LanguageModel {
  // Both are always given, or the SDK would take a key and an address from ANTHROPIC_* or OPENAI_* variables.
  const baseURL = ai_base_url ?? (ai_provider === 'anthropic' ? ANTHROPIC_URL : OPENAI_URL);
  const apiKey = ai_api_key ?? '';
  if (ai_provider === 'anthropic') return createAnthropic({ baseURL, apiKey })(ai_model);
  // OpenAI's current models refuse parts of the older API that other servers have copied.
  if (ai_provider === 'openai' || baseURL.startsWith(OPENAI_URL))
    return createOpenAI({ baseURL, apiKey })(ai_model);
  return createOpenAICompatible({ name: 'scratchwork', baseURL, apiKey: ai_api_key, includeUsage: true })(
    ai_model,
  );
}

/** Yields the model's text. Its calls come only with a whole answer, so a broken stream runs no tool. */
export async function* askModel(
  settings: Settings,
  prompt: Prompt,
  signal: AbortSignal,
): AsyncGenerator<string, Round> {
  const calls: ModelCall[] = [];
  let said: ModelMessage[] = [];
  let end: Pick<Round, 'isCutOff' | 'usage'> | undefined;
  // The SDK's own time limits only start once the response's headers have come.
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), timerDelay(settings.ai_timeout));
  const failure = (error?: unknown): Error =>
    silence.signal.aborted
      ? silenceOf(settings.ai_timeout)
      : failureOf(error, [settings.ai_api_key ?? '', prompt.instructions, JSON.stringify(prompt.messages)]);
  try {
    const { stream } = experimental_streamTextLowMemory({
      ...prompt,
      model: modelOf(settings),
      maxOutputTokens: settings.ai_max_output_tokens,
      abortSignal: AbortSignal.any([signal, silence.signal]),
      // OpenAI would otherwise keep each conversation, and the scene in it.
      providerOptions: { openai: { store: false } },
      // By default the SDK prints both, with the prompt.
      onError: () => {},
      onWarning: () => {},
      onStepEnd: ({ response }) => {
        said = response.messages.filter(({ role }) => role === 'assistant');
      },
    });
    for await (const part of stream) {
      timer.refresh();
      if (part.type === 'error') throw part.error;
      if (part.type === 'text-delta' && part.text) yield part.text;
      if (part.type === 'tool-call')
        calls.push({ callId: part.toolCallId, toolName: part.toolName, input: part.input });
      if (part.type === 'finish' && part.finishReason !== 'interrupted' && part.finishReason !== 'error') {
        const { inputTokens = 0, outputTokens = 0 } = part.totalUsage;
        const isCutOff = part.finishReason === 'length' || part.finishReason === 'content-filter';
        end = { isCutOff, usage: { inputTokens, outputTokens } };
      }
    }
  } catch (error) {
    throw failure(error);
  } finally {
    clearTimeout(timer);
  }
  if (!end) throw failure();
  return { ...end, said, calls };
}
