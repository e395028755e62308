import {
  isJsonObject,
  type JsonObject,
  MAX_INPUT_BYTES,
  type PatchResult,
  type SceneChanges,
  type ScenePatch,
  ToolError,
} from '@scratchwork/contracts';
import {
  applyScenePatch,
  PatchApplyError,
  PatchValidationError,
  rebasePatchOnScene,
  validateScenePatch,
} from '@scratchwork/scene';
import { parseJson } from '../../read-input.ts';
import { type Content, changesBetween, EMPTY, sizeOf } from './changes.ts';

export interface Revision extends Pick<PatchResult, 'summary' | 'warnings'> {
  patch: ScenePatch;
  changes: SceneChanges;
  undo: SceneChanges;
}

export function tooLarge(what: string): ToolError {
  return new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `The ${what} would take more than ${MAX_INPUT_BYTES} bytes.`,
    {
      hint: 'Remove some elements or images, or split it into several scenes.',
      details: { limit: MAX_INPUT_BYTES },
    },
  );
}

export function patchConflict(message: string, currentVersion: number, conflicts?: string[]): ToolError {
  return new ToolError('PATCH_CONFLICT', `${message} The scene is at version ${currentVersion}.`, {
    hint: 'Read the scene again, and base the patch on that version.',
    details: { currentVersion, conflicts },
  });
}

function checked(sent: unknown): ScenePatch {
  const result = validateScenePatch(sent);
  if (!result.ok) throw new PatchValidationError(result.errors);
  return result.patch;
}

function applied(
  content: Content,
  patch: ScenePatch,
): Pick<Revision, 'summary' | 'warnings'> & { next: Content } {
  const result = applyScenePatch(content, patch);
  if (!result.ok) throw new PatchApplyError(result.errors);
  const { elements, appState, files } = result.scene;
  const next = { elements, appState, files };
  // A checkpoint of an earlier release may have grown past the limit as it was expanded, and must still take edits.
  if (sizeOf(next) > Math.max(MAX_INPUT_BYTES, sizeOf(content))) throw tooLarge('scene');
  return { next, summary: result.summary, warnings: result.warnings };
}

/** Works out what a patch does to the head. `base` is the version that it was made for, if that is older. */
export function revise(sent: unknown, head: Content, version: number, base?: Content): Revision {
  const patch = checked(sent);
  const rebased = base && rebasePatchOnScene(base, { ...head, version }, patch);
  if (rebased && !rebased.ok)
    throw patchConflict(
      `The patch clashes with later edits. ${rebased.conflicts[0]}`,
      version,
      rebased.conflicts,
    );
  const final = rebased?.patch ?? patch;
  const { next, summary, warnings } = applied(head, final);
  return {
    patch: final,
    changes: changesBetween(head, next),
    undo: changesBetween(next, head),
    summary,
    warnings: [...(rebased?.warnings ?? []), ...warnings],
  };
}

export interface ContentFields {
  elements?: unknown[] | undefined;
  appState?: JsonObject | undefined;
  files?: JsonObject | undefined;
}

/** The ops that set these fields. */
export function opsSetting({ elements, appState = {}, files = {} }: ContentFields): JsonObject[] {
  // A checkpoint holds cameras, and an editor's file what was deleted.
  const isDrawn = (entry: unknown): boolean =>
    !isJsonObject(entry) || (entry.type !== 'cameraUpdate' && entry.isDeleted !== true);
  return [
    ...(elements ? [{ op: 'replace_elements', elements: elements.filter(isDrawn) }] : []),
    ...(Object.keys(appState).length > 0 ? [{ op: 'update_app_state', changes: appState }] : []),
    ...Object.entries(files).map(([fileId, file]) => ({ op: 'upsert_file', fileId, file })),
  ];
}

/** Rewrites an error about the ops of `opsSetting` so that it names the field that the caller sent. */
function byField(error: string): string {
  return error
    .replace(/^ops\[\d+\]\.changes/, 'appState')
    .replace(/^ops\[\d+\]\.file(Id)?/, 'files')
    .replace(/^ops(\[\d+\]\.elements)?/, 'elements');
}

/** The JSON of a scene or a checkpoint, checked and expanded as a patch would be. */
export function contentFrom(text: string, argument: string): Content {
  const whole = parseJson(text, argument);
  const { elements, appState, files } = isJsonObject(whole) ? whole : { elements: whole };
  if (!Array.isArray(elements)) {
    throw new ToolError('VALIDATION_ERROR', `${argument}: expected an object with an "elements" array.`, {
      details: { argument },
    });
  }
  const objectOrNone = (value: unknown): JsonObject | undefined => (isJsonObject(value) ? value : undefined);
  const ops = opsSetting({ elements, appState: objectOrNone(appState), files: objectOrNone(files) });
  const result = validateScenePatch({ ops });
  if (!result.ok) throw new PatchValidationError(result.errors.map(byField));
  return applied(EMPTY, result.patch).next;
}
