import { CaptureUpdateAction, hashElementsVersion, newElementWith } from '@excalidraw/excalidraw';
import type { ExcalidrawElement } from '@excalidraw/excalidraw/element/types';
import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import { HandEdits, isMidGesture, type StoredElement } from '@scratchwork/scene';

/** The editor changes its elements in place. */
const copyOf = (elements: readonly ExcalidrawElement[]): StoredElement[] =>
  structuredClone(elements) as unknown as StoredElement[];

/** Each time that the person lets go, brings along whatever belongs to what they changed. Returns how to stop. */
export function completeHandEdits(api: ExcalidrawImperativeAPI): () => void {
  const edits = new HandEdits(copyOf(api.getSceneElements()));
  let seen: number | undefined;
  const complete = (): void => {
    const hash = hashElementsVersion(api.getSceneElements());
    if (hash === seen || isMidGesture(api.getAppState())) return;
    seen = hash;
    const drawn = copyOf(api.getSceneElements());
    const changed = edits.complete(drawn).filter((element, at) => element !== drawn[at]);
    if (changed.length === 0) return;
    const byId = new Map(changed.map((element) => [element.id, structuredClone(element)]));
    const elements = api
      .getSceneElementsIncludingDeleted()
      .map((element) => newElementWith(element, (byId.get(element.id) ?? {}) as object));
    api.updateScene({ elements, captureUpdate: CaptureUpdateAction.NEVER });
  };
  // Not inside the editor's own update.
  return api.onChange(() => queueMicrotask(complete));
}
