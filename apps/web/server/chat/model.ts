import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { type Settings, ToolError } from '@scratchwork/contracts';
import {
  APICallError,
  experimental_streamTextLowMemory,
  type LanguageModel,
  type ModelMessage,
  RetryError,
  type ToolSet,
} from 'ai';

const ANTHROPIC_URL = 'https://api.anthropic.com/v1';
/** A local model may take minutes to load, or to read a long scene. */
const SILENCE_MS = 180_000;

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
  const baseURL = ai_base_url ?? ANTHROPIC_URL;
  // Both are always given, or the SDK would take a key and an address from ANTHROPIC_* variables.
  if (ai_provider === 'anthropic') return createAnthropic({ baseURL, apiKey: ai_api_key ?? '' })(ai_model);
  return createOpenAICompatible({ name: 'scratchwork', baseURL, apiKey: ai_api_key, includeUsage: true })(
    ai_model,
  );
}

function reasonFor(status: number | undefined): string {
  if (status === undefined) return 'could not be reached';
  if (status === 429) return 'is over its rate limit (429)';
  if (status === 401 || status === 403) return `refused the API key (${status})`;
  if (status === 404) return 'was not found; check --ai-model and --ai-base-url (404)';
  return status < 300 ? 'stopped before it had finished' : `answered with an error (${status})`;
}

/** The provider's own words are left out, since they may quote the key or the prompt. */
function failureOf(thrown: unknown): ToolError {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const status = APICallError.isInstance(error) ? error.statusCode : 200;
  const details = { status, kind: error instanceof Error ? error.name : undefined };
  return new ToolError('SCENE_CHAT_FAILED', `The language model ${reasonFor(status)}.`, { details });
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
  try {
    const { stream } = experimental_streamTextLowMemory({
      ...prompt,
      model: modelOf(settings),
      maxOutputTokens: settings.ai_max_output_tokens,
      abortSignal: signal,
      timeout: { firstChunkMs: SILENCE_MS, chunkMs: SILENCE_MS },
      // By default the SDK prints both, with the prompt.
      onError: () => {},
      onWarning: () => {},
      onStepEnd: ({ response }) => {
        said = response.messages.filter(({ role }) => role === 'assistant');
      },
    });
    for await (const part of stream) {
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
    throw failureOf(error);
  }
  if (!end) throw failureOf(undefined);
  return { ...end, said, calls };
}
