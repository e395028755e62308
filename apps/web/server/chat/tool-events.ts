import {
  type SceneChatResponseEvent as ChatEvent,
  type JsonObject,
  nestsTooDeep,
  parseArguments,
  workspaceTools,
} from '@scratchwork/contracts';
import { validateScenePatch } from '@scratchwork/scene';
import { describeElements, MAX_CONTEXT_CHARACTERS } from './context.ts';
import type { ModelCall } from './model.ts';
import type { ToolOutcome } from './toolbox.ts';

const { applyScenePatch, getScene } = workspaceTools;
/** The activity feed shows a line for each call, and has no use for a whole scene. */
const MAX_SHOWN = 8000;

export function startEvent({ toolName, callId, input }: ModelCall): ChatEvent {
  return { type: 'tool_start', toolName, callId, input: nestsTooDeep(input) ? null : (input ?? null) };
}

export function* resultEvents(
  { toolName, callId, input }: ModelCall,
  outcome: ToolOutcome,
): Generator<ChatEvent> {
  const isLong = outcome.ok && JSON.stringify(outcome).length > MAX_SHOWN;
  yield { type: 'tool_result', toolName, callId, output: isLong ? { ok: true, truncated: true } : outcome };
  if (toolName !== applyScenePatch.name) return;
  if (!outcome.ok) {
    yield {
      type: 'warning',
      code: outcome.error.code,
      // A person reads this. What is wrong with a patch is in the tool's result, for the model.
      message: /^PATCH_|^VALIDATION_ERROR$/.test(outcome.error.code)
        ? 'A change was not applied, since it did not fit the scene.'
        : `A change was not applied: ${outcome.error.message}`,
    };
    return;
  }
  const sent = (): unknown =>
    parseArguments(applyScenePatch, { ...(input as JsonObject), sceneId: outcome.sceneId }).patch;
  const committed = validateScenePatch(outcome.rebasedPatch ?? sent());
  if (committed.ok)
    yield { type: 'scene_patch', patch: committed.patch, sceneVersion: Number(outcome.sceneVersion) };
}

/** A result as the model reads it, kept within the room that a scene gets. */
export function textForModel({ toolName }: ModelCall, outcome: ToolOutcome): string {
  const { rebasedPatch: _, ...result } = outcome as JsonObject;
  const text = JSON.stringify(result);
  if (text.length <= MAX_CONTEXT_CHARACTERS) return text;
  if (toolName !== getScene.name)
    return `${text.slice(0, MAX_CONTEXT_CHARACTERS).toWellFormed()}… [cut for length]`;
  const { elements } = result.scene as { elements: JsonObject[] };
  return `${JSON.stringify(result.meta)}\n${describeElements(elements, MAX_CONTEXT_CHARACTERS)}`;
}
