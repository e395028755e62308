import { recordBindings } from './convert.ts';
import { type Camera, type Entry, isCamera, isErased, type SceneElement, unbind } from './elements.ts';
import { extractViewportAndElements } from './extract.ts';
import { expandOnto } from './layout/expand-onto.ts';
import type { MeasureText } from './text.ts';

export interface ResolvedScene {
  /** What is stored, edited and exported. */
  elements: SceneElement[];
  /** The same, with the deleted elements still in their slots. Only for drawing. */
  slots: SceneElement[];
  cameras: Camera[];
}

function withoutErased(slots: SceneElement[]): SceneElement[] {
  const gone = new Set<string | null | undefined>(slots.filter(isErased).map(({ id }) => id));
  if (gone.size === 0) return slots;
  const live = slots.filter(({ id, containerId }) => !gone.has(id) && !gone.has(containerId));
  return recordBindings(
    live.map((element) => {
      const freed = gone.has(element.frameId) ? { ...element, frameId: null } : element;
      return unbind(freed, (target) => gone.has(target));
    }),
  );
}

/** The one resolver of server and widget: a checkpoint's elements, then a call's entries, give a scene. */
export function resolveScene(
  base: readonly Entry[],
  entries: readonly Entry[],
  measure: MeasureText,
): ResolvedScene {
  // The base goes first and alone, so that the call's entries find complete elements to replace.
  const settled = base.length > 0 ? resolveScene([], base, measure).elements : [];
  const slots = expandOnto(
    settled,
    extractViewportAndElements([...settled, ...entries]).drawElements,
    measure,
  );
  return { elements: withoutErased(slots), slots, cameras: [...base, ...entries].filter(isCamera) };
}
