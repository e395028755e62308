import {
  type SceneChatRequest,
  type SceneChatResponseEvent,
  SceneChatResponseEventSchema,
  type ScenePatch,
} from '@scratchwork/contracts';
import { useEffect, useRef, useState } from 'react';
import { eventsOf } from '../api/events.ts';
import { ApiError, send } from '../api/http.ts';
import { describeError } from '../ui/states.tsx';
import { messagesOf, type Turn, withEvent } from './conversation.ts';

export interface ChatTarget {
  workspaceId: string;
  sceneId: string;
  /** Saves, so that the model sees what is on the screen. */
  flush: () => Promise<unknown>;
  /** The model's patch has made this version of the scene. */
  onPatch: (patch: ScenePatch, version: number) => void;
}

interface Chat {
  turns: Turn[];
  isBusy: boolean;
  /** Goes on from `earlier`, by default the whole conversation. */
  ask: (question: string, mayEdit: boolean, earlier?: Turn[]) => void;
  stop: () => void;
  clear: () => void;
}

/** A reply's events. It always ends in `done`, whatever happens to the request. */
async function* reply(body: SceneChatRequest, signal: AbortSignal): AsyncGenerator<SceneChatResponseEvent> {
  let failure: unknown;
  try {
    for await (const data of eventsOf(await send('POST', '/api/ai/scene-chat', { body, signal }))) {
      const { data: event } = SceneChatResponseEventSchema.safeParse(data);
      if (event) yield event;
      if (event?.type === 'done') return;
    }
  } catch (error) {
    failure = error;
  }
  if (failure instanceof ApiError)
    yield {
      type: 'error',
      code: failure.code,
      message: describeError(failure),
      retryable: failure.isPassing,
    };
  else if (!signal.aborted)
    yield {
      type: 'error',
      code: 'UNAVAILABLE',
      message: 'The connection broke before the reply was complete.',
      retryable: true,
    };
  yield { type: 'done' };
}

export function useChat({ workspaceId, sceneId, flush, onPatch }: ChatTarget): Chat {
  const [turns, setTurns] = useState<Turn[]>([]);
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function ask(question: string, mayEdit: boolean, earlier: Turn[]): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    let turn: Turn = { question, parts: [], isOver: false };
    setTurns([...earlier, turn]);
    await flush();
    const messages = messagesOf(earlier, question);
    for await (const event of reply(
      { workspaceId, sceneId, messages, mode: mayEdit ? 'mutate' : 'chat', allowMutations: mayEdit },
      signal,
    )) {
      if (event.type === 'scene_patch') onPatch(event.patch, event.sceneVersion);
      turn = withEvent(turn, event);
      setTurns([...earlier, turn]);
    }
  }

  return {
    turns,
    isBusy: turns.at(-1)?.isOver === false,
    ask: (question, mayEdit, earlier = turns) => void ask(question, mayEdit, earlier),
    stop: () => running.current?.abort(),
    clear: () => setTurns([]),
  };
}
