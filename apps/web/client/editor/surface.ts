import { CaptureUpdateAction, isInvisiblySmallElement, newElementWith } from '@excalidraw/excalidraw';
import type { ExcalidrawElement } from '@excalidraw/excalidraw/element/types';
import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import {
  type Drawing,
  HandEdits,
  isMidGesture,
  notesFromEmbeddables,
  notesToEmbeddables,
  type StoredElement,
} from '@scratchwork/scene';
import { flushSync } from 'react-dom';
import { backgroundOf } from '../scene/content.ts';
import { ours, restored, theirs } from '../scene/elements.ts';
import type { StoredScene } from '../sync/replica.ts';
import type { Surface } from '../sync/scene-sync.ts';
import { showInTextBox, switchLabel } from './text-box.ts';

/** An image's `status` is about this browser's copy. */
function toStored(element: ExcalidrawElement): StoredElement {
  const [stored] = notesFromEmbeddables(ours([structuredClone(element)])) as [StoredElement];
  return stored.type === 'image' ? { ...stored, status: 'saved' } : stored;
}

/** Excalidraw puts a dropped image on the canvas at once, and gives it its file when that has been read. */
const lacksPicture = (element: ExcalidrawElement): boolean => element.type === 'image' && !element.fileId;

/** Excalidraw behind the interface that saving needs. */
export class CanvasSurface implements Surface {
  readonly #api: ExcalidrawImperativeAPI;
  /** Excalidraw changes elements in place, and gives them a new nonce when it does. */
  readonly #copies = new WeakMap<ExcalidrawElement, StoredElement>();
  readonly #closing = new AbortController();
  readonly #handEdits = new HandEdits();
  #afterClosing: Drawing | undefined;
  #isPressed = false;

  constructor(api: ExcalidrawImperativeAPI) {
    this.#api = api;
    const track = ({ type, buttons, target }: PointerEvent): void => {
      if (type === 'pointerdown') this.#isPressed = buttons === 1 && target instanceof HTMLCanvasElement;
      else if (buttons === 0) this.#isPressed = false;
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
      window.addEventListener(type, track, { capture: true, signal: this.#closing.signal });
  }

  get openText(): string | undefined {
    const { editingTextElement, activeEmbeddable } = this.#api.getAppState();
    return (
      editingTextElement?.id ??
      (activeEmbeddable?.state === 'active' ? activeEmbeddable.element.id : undefined)
    );
  }

  get isDragging(): boolean {
    const { selectedElementIds } = this.#api.getAppState();
    return this.#isPressed && Object.keys(selectedElementIds).length > 0;
  }

  /** An editor that has closed reports an empty scene, which must not be saved. */
  close(): void {
    this.#afterClosing = this.read();
    this.#closing.abort();
  }

  viewOf(scene: StoredScene): Drawing {
    const elements = restored(notesToEmbeddables(scene.elements as StoredElement[]))
      .filter((element) => !lacksPicture(element))
      .map(toStored);
    return { elements, background: backgroundOf(scene) };
  }

  read(): Drawing {
    if (this.#afterClosing) return this.#afterClosing;
    const elements = this.#api.getSceneElements().filter((element) => !this.#isUnfinished(element));
    return {
      elements: elements.map((element) => this.#copyOf(element)),
      background: this.#api.getAppState().viewBackgroundColor,
    };
  }

  show(drawing: Drawing): void {
    if (this.#afterClosing) {
      this.#afterClosing = drawing;
      return;
    }
    const open = this.#api.getAppState().editingTextElement;
    const shapeId = open?.type === 'text' && open.containerId;
    const labels = drawing.elements.filter(({ containerId }) => shapeId && containerId === shapeId);
    if (labels.length > 0 && !labels.some(({ id }) => id === open?.id))
      switchLabel(() => this.#draw(drawing));
    else this.#draw(drawing);
  }

  /** Once the person has finished a gesture, updates the elements that belong to what they changed. */
  completeEdit(): void {
    if (this.#afterClosing || isMidGesture(this.#api.getAppState())) return;
    const drawing = this.read();
    const elements = this.#handEdits.complete(drawing.elements);
    if (elements.some((element, at) => element !== drawing.elements[at])) this.show({ ...drawing, elements });
  }

  /** An Undo can take an image back to before its file was read. That step is skipped. */
  restorePictures(before: Drawing): void {
    const lost = new Set(
      this.#api
        .getSceneElements()
        .filter(lacksPicture)
        .map(({ id }) => id),
    );
    const images = before.elements.filter(({ id }) => lost.has(id));
    const drawing = this.read();
    if (images.length > 0) this.show({ ...drawing, elements: [...drawing.elements, ...images] });
  }

  #draw(drawing: Drawing): void {
    const present = new Map(
      this.#api.getSceneElementsIncludingDeleted().map((element) => [element.id, element]),
    );
    const wanted = drawing.elements.map((stored) => {
      const old = present.get(stored.id);
      present.delete(stored.id);
      return old && this.#copyOf(old) === stored ? old : this.#replace(old, stored);
    });
    // Deleted elements stay as tombstones, which undo needs.
    const rest = [...present.values()].map((old) =>
      old.isDeleted || this.#isUnfinished(old) ? old : newElementWith(old, { isDeleted: true }),
    );
    const elements = this.#withTombstones(wanted, rest);
    const { activeEmbeddable: active, viewBackgroundColor } = this.#api.getAppState();
    const before = new Set<ExcalidrawElement>(this.#api.getSceneElementsIncludingDeleted());
    if (viewBackgroundColor === drawing.background && elements.every((one) => before.has(one))) return;
    // The editor knows the open note by its object, not by its id.
    const note =
      active && (wanted.find(({ id }) => id === active.element.id) as typeof active.element | undefined);
    const appState = {
      viewBackgroundColor: drawing.background,
      activeEmbeddable: active && note ? { ...active, element: note } : null,
    };
    const shown = this.read();
    // At once, so that no key is typed into a note that still shows the old text.
    flushSync(() => this.#api.updateScene({ elements, appState, captureUpdate: CaptureUpdateAction.NEVER }));
    this.#handEdits.accept(shown.elements, this.read().elements);
  }

  /** Puts the others among the wanted by their keys, since Excalidraw rewrites keys that are out of order. */
  #withTombstones(wanted: ExcalidrawElement[], others: ExcalidrawElement[]): ExcalidrawElement[] {
    const taken = new Set(wanted.map(({ index }) => index));
    const keyed = others.filter(({ index }) => index && !taken.has(index));
    const displaced = others
      .filter(({ index }) => !index || taken.has(index))
      .map((one) => Object.assign(one, { index: null }));
    const inOrder = [...wanted, ...keyed].sort(
      (a, b) => Number(`${a.index}` > `${b.index}`) - Number(`${a.index}` < `${b.index}`),
    );
    return [...inOrder, ...displaced];
  }

  #replace(old: ExcalidrawElement | undefined, stored: StoredElement): ExcalidrawElement {
    const [element] = theirs(notesToEmbeddables([structuredClone(stored)])) as [ExcalidrawElement];
    if (element.type === 'text' && this.#api.getAppState().editingTextElement?.id === element.id)
      showInTextBox(element.originalText);
    const version = Math.max(element.version, (old?.version ?? 0) + 1);
    return { ...element, version, versionNonce: Math.floor(Math.random() * 2 ** 31) };
  }

  /** What is still being drawn, or would not survive being loaded, is not saved. */
  #isUnfinished(element: ExcalidrawElement): boolean {
    const { newElement, multiElement, pendingImageElementId } = this.#api.getAppState();
    if (lacksPicture(element) || element.id === pendingImageElementId) return true;
    if (element.type === 'text') return !element.text;
    return (
      element.id === newElement?.id || element.id === multiElement?.id || isInvisiblySmallElement(element)
    );
  }

  #copyOf(element: ExcalidrawElement): StoredElement {
    const known = this.#copies.get(element);
    if (known?.versionNonce === element.versionNonce && known.index === element.index) return known;
    const copy = toStored(element);
    this.#copies.set(element, copy);
    return copy;
  }
}
