import { type SceneElement, wordsOf } from '../elements.ts';
import { differs } from '../layout/edit.ts';
import { COLOURS } from '../layout/parts.ts';
import { byId, draftOf, type StoredElement, storedOf } from '../patch/scene.ts';
import { fieldsOf, followersOf, LAYOUT, layoutOf } from './follow.ts';
import { type Elements, type Gesture, gestureBetween } from './gesture.ts';

const MAX_STEPS = 200;

/** One gesture, forwards or backwards. */
interface Step {
  /** Where the elements that the person handled end up, or what they then say. */
  outcome: string;
  changes: { from: SceneElement; to: SceneElement }[];
}

const indexed = (elements: readonly StoredElement[]): Map<string, SceneElement> =>
  byId(elements.map((element) => draftOf(element) as SceneElement));

function outcomeOf({ moved, reworded }: Gesture, elements: Elements): string {
  const leaders = [...moved, ...reworded].flatMap(({ id }) => elements.get(id) ?? []);
  return leaders
    .map((one) => JSON.stringify([one.id, one.containerId ? wordsOf(one) : layoutOf(one)]))
    .join();
}

function overlaid(elements: Elements, others: Iterable<SceneElement>, fields: string[]): Elements {
  const result = new Map(elements);
  for (const other of others) {
    const element = elements.get(other.id);
    const next = element && { ...element, ...fieldsOf(other, fields) };
    if (next && differs(element, next, fields)) result.set(other.id, next);
  }
  return result;
}

/**
 * Makes related elements change together in an editor, as they do in a patch. The editor's history holds only what the
 * person did, so after an Undo or Redo of a gesture, this class restores the related elements.
 */
export class HandEdits {
  #settled: Map<string, SceneElement>;
  #steps: Step[] = [];

  /** Elements that are given to this class must not be changed afterwards. */
  constructor(elements: readonly StoredElement[] = []) {
    this.#settled = indexed(elements);
  }

  /**
   * Records a change from `before` to `after` that the person did not make, so that no related elements are adjusted
   * for it.
   */
  accept(before: readonly StoredElement[], after: readonly StoredElement[]): void {
    const [was, now] = [indexed(before), indexed(after)];
    for (const id of was.keys()) if (!now.has(id)) this.#settled.delete(id);
    for (const [id, element] of now) if (was.get(id) !== element) this.#settled.set(id, element);
  }

  /** For when the person has let go. Elements that need no change are returned as the same objects. */
  complete(elements: readonly StoredElement[]): StoredElement[] {
    const [before, after] = [this.#settled, indexed(elements)];
    const gesture = gestureBetween(before, after);
    const outcome = outcomeOf(gesture, after);
    const repeated = this.#steps.findLast(
      (step) =>
        step.outcome === outcome &&
        step.changes.every(({ from }) => layoutOf(before.get(from.id) ?? from) === layoutOf(from)),
    );
    const known = repeated?.changes.map(({ to }) => to) ?? [];
    const start = overlaid(after, known, LAYOUT);
    // A drag that makes a copy leaves one of the two boxes where it was.
    const isCopy = [...after.values()].some(
      ({ id, customData }) => customData?.isSubgraph && !before.has(id),
    );
    const followers = followersOf(repeated ? gestureBetween(before, start) : gesture, !repeated && !isCopy);
    for (const { id } of known) followers.delete(id);
    const result = overlaid(start, followers.values(), [...LAYOUT, ...COLOURS]);
    if (outcome && !repeated) this.#record(gesture, result);
    this.#settled = new Map(result);
    return [...result.values()].map(storedOf);
  }

  #record(gesture: Gesture, result: Elements): void {
    const changes = [...result.values()].flatMap((to) => {
      const from = gesture.before.get(to.id);
      return from && differs(from, to, LAYOUT) ? [{ from, to }] : [];
    });
    this.#steps = [
      ...this.#steps.slice(2 - MAX_STEPS),
      { outcome: outcomeOf(gesture, result), changes },
      {
        outcome: outcomeOf(gesture, gesture.before),
        changes: changes.map(({ from, to }) => ({ from: to, to: from })),
      },
    ];
  }
}

interface EditorState {
  cursorButton: string;
  selectedElementsAreBeingDragged: boolean;
  isResizing: boolean;
  isRotating: boolean;
  editingTextElement: unknown;
}

/** Whether the person is in the middle of a gesture, going by Excalidraw's state. */
export function isMidGesture(state: EditorState): boolean {
  const { cursorButton, selectedElementsAreBeingDragged, isResizing, isRotating, editingTextElement } = state;
  return (
    cursorButton === 'down' ||
    selectedElementsAreBeingDragged ||
    isResizing ||
    isRotating ||
    !!editingTextElement
  );
}
