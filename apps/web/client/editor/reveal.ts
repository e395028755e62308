import { getCommonBounds, getVisibleSceneBounds } from '@excalidraw/excalidraw';
import type { ExcalidrawElement } from '@excalidraw/excalidraw/element/types';
import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import type { ScenePatch } from '@scratchwork/contracts';

/** If any of these is out of sight, widens the view to hold them and what was in sight. */
export function bringIntoSight(api: ExcalidrawImperativeAPI, elementIds: string[]): void {
  const ids = new Set(elementIds);
  const [left, top, right, bottom] = getVisibleSceneBounds(api.getAppState());
  const isInSight = (element: ExcalidrawElement): boolean => {
    const [x1, y1, x2, y2] = getCommonBounds([element]);
    return x1 >= left && y1 >= top && x2 <= right && y2 <= bottom;
  };
  const wanted = api.getSceneElements().filter((one) => ids.has(one.id) || isInSight(one));
  if (!wanted.every(isInSight)) api.scrollToContent(wanted, { fitToContent: true, viewportZoomFactor: 0.8 });
}

/** Shows what a patch drew. */
export function reveal(api: ExcalidrawImperativeAPI, { ops }: ScenePatch): void {
  const ids = ops.some(({ op }) => op === 'replace_elements')
    ? api.getSceneElements().map(({ id }) => id)
    : ops.flatMap((op) => ('element' in op ? op.element.id : 'id' in op ? op.id : []));
  bringIntoSight(api, ids);
}
