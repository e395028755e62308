import { isJsonObject, type SceneChatRequest, type SceneChatResponseEvent } from '@scratchwork/contracts';

/** The server takes 200 messages and 400,000 characters. Older turns matter least. */
const MAX_TURNS = 30;
const MAX_CHARACTERS = 200_000;

export type Part =
  | { kind: 'text' | 'warning'; text: string }
  | { kind: 'tool'; callId: string; name: string; state: 'running' | 'done' | 'failed' | 'stopped' }
  | { kind: 'error'; text: string; isRetryable: boolean };

/** A question and its reply so far. */
export interface Turn {
  question: string;
  parts: Part[];
  isOver: boolean;
  tokens?: number;
}

const stopTools = (parts: Part[]): Part[] =>
  parts.map((part) =>
    part.kind === 'tool' && part.state === 'running' ? { ...part, state: 'stopped' } : part,
  );

export function withEvent(turn: Turn, event: SceneChatResponseEvent): Turn {
  const { parts } = turn;
  const last = parts.at(-1);
  switch (event.type) {
    case 'token':
      return last?.kind === 'text'
        ? { ...turn, parts: parts.with(-1, { ...last, text: last.text + event.content }) }
        : { ...turn, parts: [...parts, { kind: 'text', text: event.content }] };
    case 'tool_start':
      return {
        ...turn,
        parts: [...parts, { kind: 'tool', callId: event.callId, name: event.toolName, state: 'running' }],
      };
    case 'tool_result': {
      const state = isJsonObject(event.output) && event.output.ok === false ? 'failed' : 'done';
      return {
        ...turn,
        parts: parts.map((part) =>
          part.kind === 'tool' && part.callId === event.callId && part.state === 'running'
            ? { ...part, state }
            : part,
        ),
      };
    }
    case 'warning':
      return { ...turn, parts: [...parts, { kind: 'warning', text: event.message }] };
    case 'error':
      return {
        ...turn,
        parts: [...stopTools(parts), { kind: 'error', text: event.message, isRetryable: event.retryable }],
      };
    case 'done':
      return {
        ...turn,
        parts: stopTools(parts),
        isOver: true,
        tokens: event.usage && event.usage.inputTokens + event.usage.outputTokens,
      };
    case 'scene_patch':
      return turn;
  }
}

export function messagesOf(earlier: Turn[], question: string): SceneChatRequest['messages'] {
  const messages: SceneChatRequest['messages'] = [{ role: 'user', content: question }];
  let length = question.length;
  for (const turn of earlier.slice(-MAX_TURNS).reverse()) {
    const answer = turn.parts.flatMap((part) => (part.kind === 'text' ? part.text : [])).join('\n\n');
    length += turn.question.length + answer.length;
    if (length > MAX_CHARACTERS) break;
    if (answer.trim()) messages.unshift({ role: 'assistant', content: answer });
    messages.unshift({ role: 'user', content: turn.question });
  }
  return messages;
}
