import type { SceneChanges } from '@scratchwork/contracts';
import { byId, type Scene, type StoredElement } from './scene.ts';

/** Replays committed versions from their stored outcomes, which needs no layout. */
export function withChanges(content: Scene, steps: readonly SceneChanges[]): Scene {
  if (steps.length === 0) return content;
  let elements = byId(content.elements);
  let { appState, files } = content;
  for (const step of steps) {
    for (const id of step.removed) elements.delete(id);
    for (const element of step.elements as StoredElement[]) elements.set(element.id, element);
    if (step.order) elements = byId(step.order.map((id) => elements.get(id) as StoredElement));
    appState = step.appState ?? appState;
    if (step.files)
      files = Object.fromEntries(
        Object.entries({ ...files, ...step.files }).filter(([, file]) => file !== null),
      );
  }
  return { elements: [...elements.values()], appState, files };
}
