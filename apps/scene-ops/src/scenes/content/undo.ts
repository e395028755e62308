import { isDeepStrictEqual } from 'node:util';
import type { JsonObject, ScenePatchOp } from '@scratchwork/contracts';
import { diffElements, mergeDrawings, type StoredElement } from '@scratchwork/scene';
import type { Content } from './changes.ts';

/** What one version, or a run of them, did. */
export interface Step {
  before: Content;
  after: Content;
}

/** An arrow and its label get new values for these whenever a shape at one of their ends is moved. */
const FOLLOWING = new Set(
  'x y width height points elbowed roundness fixedSegments startBinding endBinding startIsSpecial endIsSpecial text index boundElements version versionNonce updated'.split(
    ' ',
  ),
);

function hasOnlyFollowed(old: StoredElement, now: StoredElement): boolean {
  const targets = ({ startBinding, endBinding }: StoredElement): unknown[] =>
    [startBinding, endBinding].map((binding) => (binding as JsonObject | null)?.elementId);
  return (
    (old.type === 'arrow' || !!old.containerId) &&
    isDeepStrictEqual(targets(old), targets(now)) &&
    Object.keys(now).every(
      (field) => FOLLOWING.has(field) || isDeepStrictEqual(old[field] ?? null, now[field] ?? null),
    )
  );
}

/** Each entry that the step changed, and nobody has changed since, gets its earlier value. */
function withEntriesUndone(head: JsonObject, before: JsonObject, after: JsonObject): JsonObject {
  const undone = Object.keys({ ...before, ...after })
    .filter((key) => isDeepStrictEqual(head[key], after[key]))
    .map((key) => [key, before[key]]);
  return { ...head, ...Object.fromEntries(undone) };
}

function withStepUndone(head: Content, { before, after }: Step): Content {
  const existed = new Set(before.elements.map(({ id }) => id));
  const current = new Map(head.elements.map((element) => [element.id, element]));
  // The merge keeps any element that was edited since. An arrow or label that only moved along with its shape must not
  // count as edited.
  const base = after.elements.map((old) => {
    const now = current.get(old.id);
    return now && !existed.has(old.id) && hasOnlyFollowed(old, now) ? now : old;
  });
  const drawing = (elements: StoredElement[]) => ({ elements, background: '' });
  return {
    elements: mergeDrawings(drawing(base), drawing(head.elements), drawing(before.elements)).elements,
    appState: withEntriesUndone(head.appState, before.appState, after.appState),
    files: withEntriesUndone(head.files, before.files, after.files),
  };
}

/**
 * The ops that undo the steps, given newest first, and keep all other changes. `kept` lists the elements that the steps
 * added and that stay.
 */
export function undoOps(head: Content, steps: Step[]): { ops: ScenePatchOp[]; kept: string[] } {
  const { elements, appState, files } = steps.reduce(withStepUndone, head);
  const changed = (now: JsonObject, was: JsonObject): [string, unknown][] =>
    Object.entries(now).filter(([key, value]) => !isDeepStrictEqual(value, was[key]));
  const settings = changed(appState, head.appState).map(([key, value]) => [key, value ?? null]);
  const shown = new Set(elements.map(({ fileId }) => fileId));
  const fileOps = changed(files, head.files).flatMap(([fileId, file]): ScenePatchOp[] => {
    if (file) return [{ op: 'upsert_file', fileId, file: file as JsonObject }];
    return shown.has(fileId) ? [] : [{ op: 'delete_file', fileId }];
  });
  const added = new Set(
    steps.flatMap(({ before, after }) => {
      const existed = new Set(before.elements.map(({ id }) => id));
      return after.elements.filter(({ id }) => !existed.has(id)).map(({ id }) => id);
    }),
  );
  const ops = [...diffElements(head.elements, elements), ...fileOps];
  if (settings.length > 0) ops.push({ op: 'update_app_state', changes: Object.fromEntries(settings) });
  return {
    ops,
    kept: elements.filter(({ id, containerId }) => added.has(id) && !containerId).map(({ id }) => id),
  };
}
