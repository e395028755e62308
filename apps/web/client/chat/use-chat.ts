import {
  REST,
  type SceneChatRequest,
  type SceneChatResponseEvent,
  SceneChatResponseEventSchema,
  type ScenePatch,
} from '@scratchwork/contracts';
import { useEffect, useRef, useState } from 'react';
import { eventsOf } from '../api/events.ts';
import { ApiError, send } from '../api/http.ts';
import { callRoute } from '../api/routes.ts';
import { randomKey } from '../api/writes.ts';
import { describeError } from '../ui/states.tsx';
import { toastError } from '../ui/toast.ts';
import { hasLastingEffects, messagesOf, type Turn, withEvent } from './conversation.ts';

const GO_ON = 'Go on from where you stopped. Check the scene first, and repeat nothing that is done.';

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
  ask: (question: string, mayEdit: boolean) => void;
  /** For the last turn, after it has failed. */
  retry: (turn: Turn, mayEdit: boolean) => void;
  undo: (turn: Turn) => void;
  stop: () => void;
  clear: () => void;
}

/** A reply's events. It always ends in `done`, whatever happens to the request. */
async function* reply(body: SceneChatRequest, signal: AbortSignal): AsyncGenerator<SceneChatResponseEvent> {
  let failure: unknown;
  try {
    for await (const data of eventsOf(
      await send('POST', '/api/ai/scene-chat', { body, signal, key: randomKey() }),
    )) {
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
  const [isUndoing, setUndoing] = useState(false);
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function ask(question: string, mayEdit: boolean, earlier: Turn[]): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    let turn: Turn = { question, parts: [], isOver: false, versions: [] };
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

  /** Resolves to the number of elements that stayed. The scene's own stream brings the change to the canvas. */
  async function undo(turn: Turn): Promise<number> {
    if (turn.undone || turn.versions.length === 0) return turn.undone?.kept ?? 0;
    setUndoing(true);
    try {
      await flush();
      const { kept } = await callRoute(REST.undoVersions, { workspaceId, sceneId, versions: turn.versions });
      setTurns((all) => all.map((one) => (one === turn ? { ...one, undone: { kept: kept.length } } : one)));
      return kept.length;
    } finally {
      setUndoing(false);
    }
  }

  /**
   * Retries a failed turn. Its edits are undone first where possible, since a model that is asked again would repeat
   * them.
   */
  async function retry(turn: Turn, mayEdit: boolean): Promise<void> {
    const startsOver = !hasLastingEffects(turn) && (mayEdit ? !turn.isCutOff : turn.versions.length === 0);
    const isClean = startsOver && (await undo(turn).catch(() => undefined)) === 0;
    await (isClean ? ask(turn.question, mayEdit, turns.slice(0, -1)) : ask(GO_ON, mayEdit, turns));
  }

  return {
    turns,
    isBusy: isUndoing || turns.at(-1)?.isOver === false,
    ask: (question, mayEdit) => void ask(question, mayEdit, turns),
    retry: (turn, mayEdit) => void retry(turn, mayEdit),
    undo: (turn) => void undo(turn).catch(toastError),
    stop: () => running.current?.abort(),
    clear: () => setTurns([]),
  };
}
