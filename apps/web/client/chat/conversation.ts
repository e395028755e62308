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
  /** The connection broke, so the model may have done more than the parts show. */
  isCutOff?: boolean;
  tokens?: number;
  /** The scene's versions that this turn made. */
  versions: number[];
  /** Set once they have been taken back. `kept` counts what stayed because someone had worked on it since. */
  undone?: { kept: number };
}

const WRITING_TOOLS = new Set(['create_scene', 'create_collection', 'rename_collection', 'move_scene']);

/** Whether a turn may have changed something that undoing its versions would not take back. */
export function hasLastingEffects({ parts }: Turn): boolean {
  return parts.some(
    (part) =>
      part.kind === 'tool' &&
      // A call that was cut off may have been committed without the news arriving.
      (part.name === 'apply_scene_patch'
        ? part.state === 'stopped'
        : WRITING_TOOLS.has(part.name) && part.state !== 'failed'),
  );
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
        isCutOff: event.code === 'UNAVAILABLE',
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
      return { ...turn, versions: [...turn.versions, event.sceneVersion] };
  }
}

/** The reply as the model is reminded of it. One that broke off also lists its calls, so that none is repeated. */
function answerOf({ parts, undone }: Turn): string {
  const hasFailed = parts.some(({ kind }) => kind === 'error');
  const lines = parts.flatMap((part) => {
    if (part.kind === 'tool' && hasFailed) return `[Called ${part.name}: ${part.state}.]`;
    return part.kind === 'text' ? part.text : [];
  });
  return [...lines, ...(undone ? ['[The user has since undone these changes to the scene.]'] : [])].join(
    '\n\n',
  );
}

export function messagesOf(earlier: Turn[], question: string): SceneChatRequest['messages'] {
  const messages: SceneChatRequest['messages'] = [{ role: 'user', content: question }];
  let length = question.length;
  for (const turn of earlier.slice(-MAX_TURNS).reverse()) {
    const answer = answerOf(turn);
    length += turn.question.length + answer.length;
    if (length > MAX_CHARACTERS) break;
    if (answer.trim()) messages.unshift({ role: 'assistant', content: answer });
    messages.unshift({ role: 'user', content: turn.question });
  }
  return messages;
}
