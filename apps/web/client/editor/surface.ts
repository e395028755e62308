import { CaptureUpdateAction, isInvisiblySmallElement, newElementWith } from '@excalidraw/excalidraw';
import type { ExcalidrawElement } from '@excalidraw/excalidraw/element/types';
import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import type { Drawing } from '@scratchwork/scene';
import { notesFromEmbeddables, notesToEmbeddables, type StoredElement } from '@scratchwork/scene';
import { flushSync } from 'react-dom';
import { backgroundOf } from '../scene/content.ts';
import { ours, restored, theirs } from '../scene/elements.ts';
import type { StoredScene } from '../sync/replica.ts';
import type { Surface } from '../sync/scene-sync.ts';

/** An image's `status` is about this browser's copy. */
function toStored(element: ExcalidrawElement): StoredElement {
  const [stored] = notesFromEmbeddables(ours([structuredClone(element)])) as [StoredElement];
  return stored.type === 'image' ? { ...stored, status: 'saved' } : stored;
}

/** Excalidraw behind the interface that saving needs. */
export class CanvasSurface implements Surface {
  readonly #api: ExcalidrawImperativeAPI;
  /** Excalidraw changes elements in place, and gives them a new nonce when it does. */
  readonly #copies = new WeakMap<ExcalidrawElement, StoredElement>();
  #afterClosing: Drawing | undefined;

  constructor(api: ExcalidrawImperativeAPI) {
    this.#api = api;
  }

  /** An editor that has closed reports an empty scene, which must not be saved. */
  close(): void {
    this.#afterClosing = this.read();
  }

  viewOf(scene: StoredScene): Drawing {
    const elements = restored(notesToEmbeddables(scene.elements as StoredElement[])).map(toStored);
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
    // At once, so that no key is typed into a note that still shows the old text.
    flushSync(() => this.#api.updateScene({ elements, appState, captureUpdate: CaptureUpdateAction.NEVER }));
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
    if (element.type === 'text' && this.#api.getAppState().editingTextElement?.id === element.id) {
      // The next key would bring back what the text box holds.
      const box = document.querySelector<HTMLTextAreaElement>('textarea.excalidraw-wysiwyg');
      if (box && box.value !== element.originalText) box.value = element.originalText;
    }
    const version = Math.max(element.version, (old?.version ?? 0) + 1);
    return { ...element, version, versionNonce: Math.floor(Math.random() * 2 ** 31) };
  }

  /** What is still being drawn, or would not survive being loaded, is not saved. */
  #isUnfinished(element: ExcalidrawElement): boolean {
    const { newElement, multiElement } = this.#api.getAppState();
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
