import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import { type Box, FreePlaces, Obstacles, type SceneElement, splitBackdrop } from '@scratchwork/scene';

/** The place nearest to the wanted one where a box covers nothing on the canvas, and none of `taken`. */
export function freePlaceNear(api: ExcalidrawImperativeAPI, wanted: Box, taken: Box[] = []): Box {
  const { content } = splitBackdrop(api.getSceneElements() as unknown as SceneElement[]);
  // Like a text, a taken place is never a zone that others may lie on.
  const others = taken.map((box) => ({ ...box, type: 'text' }) as SceneElement);
  return new FreePlaces(new Obstacles([...content, ...others])).nearest(wanted);
}
