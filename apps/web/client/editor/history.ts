import { CaptureUpdateAction } from '@excalidraw/excalidraw';
import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';

/**
 * Makes the pending changes to these elements one step for Undo. Excalidraw skips an element that has changed since its
 * last step unless the update adds it, so the elements are removed and added again. Nothing is drawn in between.
 */
export function recordStep(api: ExcalidrawImperativeAPI, ids: string[]): void {
  const elements = api.getSceneElementsIncludingDeleted();
  api.updateScene({ elements: elements.filter(({ id }) => !ids.includes(id)) });
  api.updateScene({ elements, captureUpdate: CaptureUpdateAction.IMMEDIATELY });
}

function isUndoOrRedo(event: Event): boolean {
  const { target } = event;
  if (!(target instanceof Element) || target.closest('.note, textarea, input')) return false;
  if (!(event instanceof KeyboardEvent))
    return target.closest('[data-testid=button-undo], [data-testid=button-redo]') !== null;
  // The code stands in for the key on a keyboard without Latin letters.
  return (event.ctrlKey || event.metaKey) && (/^[zy]$/i.test(event.key) || /^Key[ZY]$/.test(event.code));
}

/** Excalidraw does not report Undo and Redo. `onUndo` is called just before one, and what it returns just after. */
export function watchUndo(api: ExcalidrawImperativeAPI, onUndo: () => () => void, signal: AbortSignal): void {
  let finish: (() => void) | undefined;
  const notice = (event: Event): void => {
    if (!isUndoOrRedo(event)) return;
    finish?.();
    const afterwards = onUndo();
    const stopWatching = api.onChange(() => queueMicrotask(() => finish?.()));
    // With nothing to undo, no change is reported.
    const timer = setTimeout(() => finish?.());
    finish = () => {
      finish = undefined;
      stopWatching();
      clearTimeout(timer);
      afterwards();
    };
  };
  for (const type of ['keydown', 'click']) window.addEventListener(type, notice, { capture: true, signal });
}
