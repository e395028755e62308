import { isDeepStrictEqual } from 'node:util';
import type { ScenePatchOp } from '@scratchwork/contracts';
import { canvasColourOf, mergeDrawings, type StoredElement } from '@scratchwork/scene';
import { readDocument } from '../read-input.ts';
import type { Content } from '../scenes/content/changes.ts';
import { opsBetween } from '../scenes/content/ops-between.ts';
import {
  camerasOf,
  contentOf,
  drawnElements,
  filesInUse,
  withCameras,
  withoutStandIns,
} from './checkpoint-form.ts';
import { titleOf } from './title.ts';

export interface WidgetSave {
  content: Content;
  title: string;
  /** What the edits started from, if the client says. */
  base: Content | undefined;
}

export function readSave(data: string, base: string | undefined): WidgetSave {
  const content = contentOf(readDocument(data, 'data'));
  return {
    content,
    title: titleOf(content),
    base: base === undefined ? base : contentOf(readDocument(base, 'base')),
  };
}

function drawingOf(content: Content): Parameters<typeof mergeDrawings>[0] {
  const elements = drawnElements(content) as unknown as StoredElement[];
  return { elements, background: canvasColourOf({ elements: [], appState: content.appState }) };
}

const versionsIn = (elements: readonly StoredElement[]): Map<string, number> =>
  new Map(elements.map(({ id, version }) => [id, Number(version)]));

/** The ops that apply the edits from `base` to `saved` to the current scene, without undoing anyone else's. */
export function mergeSave(base: Content, saved: Content, head: Content): ScenePatchOp[] {
  const [before, theirs] = [drawingOf(base), drawingOf(head)];
  const mine = drawingOf({ ...saved, appState: { ...base.appState, ...saved.appState } });
  // An element that is in both the save and the scene, but not in `base`, came from an earlier save whose reply was
  // lost. Add it to the base, so that the later version wins.
  const [known, held] = [versionsIn(before.elements), versionsIn(mine.elements)];
  before.elements.push(
    ...theirs.elements.filter(({ id, version }) => !known.has(id) && (held.get(id) ?? -1) >= Number(version)),
  );
  const merged = mergeDrawings(before, mine, theirs);
  const elements = withoutStandIns(head, merged.elements);
  // An image that was uploaded in the web app reached the widget with its bytes, which are stored already.
  const shown = new Set(head.elements.map(({ fileId }) => fileId));
  const added = Object.fromEntries(Object.entries(saved.files).filter(([id]) => !shown.has(id)));
  const appState =
    merged.background === theirs.background
      ? head.appState
      : { ...head.appState, viewBackgroundColor: merged.background };
  const cameras = isDeepStrictEqual(camerasOf(base), camerasOf(saved)) ? [] : camerasOf(saved);
  const files = filesInUse({ ...head.files, ...added }, elements);
  return opsBetween(head, withCameras({ elements, appState, files }, cameras));
}
