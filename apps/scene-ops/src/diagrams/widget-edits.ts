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

/** The ops that make the edits from `base` to `saved` in the scene as it is now, and undo nobody else's. */
export function mergeSave(base: Content, saved: Content, head: Content): ScenePatchOp[] {
  const [before, theirs] = [drawingOf(base), drawingOf(head)];
  const mine = drawingOf({ ...saved, appState: { ...base.appState, ...saved.appState } });
  // The client may have read the scene again since `base`. What it then got is not its own addition.
  const [known, held] = [before, mine].map(({ elements }) => new Set(elements.map(({ id }) => id))) as [
    Set<string>,
    Set<string>,
  ];
  before.elements.push(...theirs.elements.filter(({ id }) => held.has(id) && !known.has(id)));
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
