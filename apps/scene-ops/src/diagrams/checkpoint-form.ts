import type { JsonObject } from '@scratchwork/contracts';
import {
  type Camera,
  type CheckpointData,
  checkEntry,
  drawnAs,
  type Entry,
  isCamera,
  normalizeSceneElements,
  type SceneElement,
  type StoredElement,
  withMarkedText,
  withOrderKeys,
  wordsOf,
} from '@scratchwork/scene';
import { elementsOf } from '../checkpoints/data.ts';
import type { Content } from '../scenes/content/changes.ts';

// Converts between a scene and the checkpoint form that create_view and the widget use. In that form, cameras are among
// the elements, and whatever Excalidraw cannot draw, such as a note, is replaced by a stand-in box.

/** What moving, resizing or grouping a stand-in changes. */
const PLACEMENT = [
  'x',
  'y',
  'width',
  'height',
  'angle',
  'index',
  'groupIds',
  'frameId',
  'locked',
  'version',
  'versionNonce',
];

/** Any patch can write to `appState`, so what is there is checked. */
export function camerasOf({ appState: { cameras } }: Content): Camera[] {
  const entries: unknown[] = Array.isArray(cameras) ? cameras : [];
  return entries.filter((entry): entry is Entry => !checkEntry(entry)).filter(isCamera);
}

export function withCameras(content: Content, cameras: Camera[]): Content {
  return cameras.length > 0 ? { ...content, appState: { ...content.appState, cameras } } : content;
}

export function drawnElements({ elements }: Content): SceneElement[] {
  return elementsOf(elements.flatMap(drawnAs));
}

/** Elements as a scene stores them: each with an id of its own, and a key for its place in the stack. */
export function storedElements(elements: readonly unknown[]): StoredElement[] {
  const named = normalizeSceneElements(elements) as unknown as SceneElement[];
  return withOrderKeys(named) as unknown as StoredElement[];
}

/** The files that some image shows. */
export function filesInUse(files: JsonObject, elements: readonly StoredElement[]): JsonObject {
  const used = new Set(elements.map(({ fileId }) => fileId));
  return Object.fromEntries(Object.entries(files).filter(([id]) => used.has(id)));
}

/** Format 1 stored a save as it came, where `appState` and `files` could be null. */
export function contentOf({ elements, appState, files }: CheckpointData): Content {
  return withCameras(
    { elements: storedElements(elementsOf(elements)), appState: appState ?? {}, files: files ?? {} },
    elements.filter(isCamera),
  );
}

/** The JSON that `read_checkpoint` gives. */
export function checkpointText(content: Content): string {
  const { cameras: _cameras, mermaid: _mermaid, ...appState } = content.appState;
  const elements = [...drawnElements(content), ...camerasOf(content)];
  return JSON.stringify({ elements, files: content.files, appState });
}

/** Replaces each stand-in box in `edited` with the original element from `content`, at the box's new position. */
export function withoutStandIns(content: Content, edited: readonly StoredElement[]): StoredElement[] {
  const elements = new Map(edited.map((element) => [element.id, element]));
  for (const original of content.elements) {
    const [box, ...parts] = drawnAs(original) as SceneElement[];
    const now = elements.get(original.id);
    if (!box || box.type === original.type || now?.type !== box.type) continue;
    const label = edited.find(({ containerId }) => containerId === original.id) as SceneElement | undefined;
    const words = label ? wordsOf(label) : '';
    const isRetyped = original.type === 'note' && words !== (parts[0] ? wordsOf(parts[0]) : '');
    const moved = PLACEMENT.filter((field) => now[field] !== (box as unknown as JsonObject)[field]);
    const gone = new Set([...parts.map(({ id }) => id), ...(isRetyped && label ? [label.id] : [])]);
    for (const id of gone) elements.delete(id);
    elements.set(original.id, {
      ...original,
      ...Object.fromEntries(moved.map((field) => [field, now[field]])),
      boundElements:
        (now as unknown as SceneElement).boundElements?.filter(({ id }) => !gone.has(id)) ?? null,
      ...(isRetyped && { noteContent: withMarkedText(original.noteContent, words) }),
    });
  }
  return storedElements([...elements.values()]);
}
