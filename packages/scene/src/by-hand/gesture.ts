import { isComplete, type SceneElement, targetOf, wordsOf } from '../elements.ts';
import { distance } from '../geometry.ts';
import { differs, isMainPart, shiftOf } from '../layout/edit.ts';
import { COLOURS } from '../layout/parts.ts';

export type Elements = ReadonlyMap<string, SceneElement>;

export const BOX = ['x', 'y', 'width', 'height', 'angle'] as const;

/** What a person meant by a change in the editor. Each list holds the elements as they are now. */
export interface Gesture {
  before: Elements;
  after: Elements;
  /** Without labels, bound arrows, and parts that went along with their figure. */
  moved: SceneElement[];
  /** The labels of figures. */
  reworded: SceneElement[];
  /** The main parts of figures. */
  recoloured: SceneElement[];
}

const isBound = (arrow: SceneElement): boolean => Boolean(targetOf(arrow, 'start') ?? targetOf(arrow, 'end'));

export function figureOf({ groupIds = [] }: SceneElement, elements: Elements): SceneElement | undefined {
  return groupIds.flatMap((group) => elements.get(group) ?? []).find(isMainPart);
}

/** Whether all of them have moved the same way, and kept their sizes. */
export function moveAsOne(ids: string[], before: Elements, after: Elements): boolean {
  const shifts = ids.map((id) => {
    const [old, now] = [before.get(id), after.get(id)];
    return old && now && shiftOf(old, now);
  });
  return shifts.every((shift) => shift && shifts[0] && distance(shift, shifts[0]) < 0.5);
}

export function gestureBetween(before: Elements, after: Elements): Gesture {
  const changed = [...after.values()].filter((now) => {
    const old = before.get(now.id);
    return old && old !== now && isComplete(old) && isComplete(now);
  });
  const reworded = changed.filter(
    (now) => now.containerId && figureOf(now, after) && wordsOf(now) !== wordsOf(before.get(now.id) ?? now),
  );
  const hosts = new Set(reworded.map(({ containerId }) => containerId));
  const moved = changed.filter((now) => {
    if (now.containerId || isBound(now) || hosts.has(now.id) || !differs(before.get(now.id), now, BOX))
      return false;
    const main = figureOf(now, after) ?? now;
    return main === now || !moveAsOne([main.id, now.id], before, after);
  });
  const recoloured = changed.filter((now) => isMainPart(now) && differs(before.get(now.id), now, COLOURS));
  return { before, after, moved, reworded, recoloured };
}
