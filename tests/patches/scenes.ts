import { applyScenePatch, type Scene } from '@scratchwork/scene';

export const EMPTY: Scene = { elements: [], appState: {}, files: {}, version: 0 };

export const add = (element: object) => ({ op: 'add_element', element });
export const update = (id: string, changes: object) => ({ op: 'update_element', id, changes });
export const remove = (id: string) => ({ op: 'delete_element', id });

export function applied(scene: Scene, ...ops) {
  const result = applyScenePatch(scene, { ops });
  if (!result.ok) throw new Error(result.errors.join('\n'));
  return result;
}

export const after = (scene: Scene, ...ops): Scene => applied(scene, ...ops).scene;
export const find = (scene: Scene, id: string) => scene.elements.find((element) => element.id === id);
export const idsOf = (scene: Scene): string[] => scene.elements.map(({ id }) => id);

/** Two labelled boxes with a labelled arrow between them, and a note. */
export const DIAGRAM = after(
  EMPTY,
  add({ id: 'a', type: 'rectangle', x: 0, y: 0, width: 160, height: 80, label: { text: 'Client' } }),
  add({ id: 'b', type: 'rectangle', x: 400, y: 0, width: 160, height: 80, label: { text: 'Server' } }),
  add({ id: 'ab', type: 'arrow', start: { id: 'a' }, end: { id: 'b' }, label: { text: 'calls' } }),
  add({ id: 'n', type: 'note', x: 0, y: 400 }),
);
