import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import { type Box, FreePlaces, Obstacles, type SceneElement, splitBackdrop } from '@scratchwork/scene';

/** What the toolbar and the panel of styles cover, in pixels. */
const COVERED = { top: 70, left: 230 };

/** The part of the canvas that is on show, with nothing in front of it. */
export function clearViewOf(api: ExcalidrawImperativeAPI): Box {
  const { scrollX, scrollY, width, height, zoom } = api.getAppState();
  // On a narrow screen the panel is folded away.
  const left = width > 3 * COVERED.left ? COVERED.left : 0;
  return {
    x: left / zoom.value - scrollX,
    y: COVERED.top / zoom.value - scrollY,
    width: (width - left) / zoom.value,
    height: (height - COVERED.top) / zoom.value,
  };
}

/** The place nearest to the wanted one where a box covers nothing on the canvas, and none of `taken`. */
export function freePlaceNear(api: ExcalidrawImperativeAPI, wanted: Box, taken: Box[] = []): Box {
  const { content } = splitBackdrop(api.getSceneElements() as unknown as SceneElement[]);
  // Treat each taken box as a text, so that it never counts as a zone that others may lie on.
  const others = taken.map((box) => ({ ...box, type: 'text' }) as SceneElement);
  return new FreePlaces(new Obstacles([...content, ...others])).nearest(wanted, clearViewOf(api));
}
