import { getCommonBounds, getVisibleSceneBounds } from '@excalidraw/excalidraw';
import type { ExcalidrawElement } from '@excalidraw/excalidraw/element/types';
import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import type { ScenePatch } from '@scratchwork/contracts';

/** If a patch drew something out of sight, widens the view to hold that and what was in sight. */
export function reveal(api: ExcalidrawImperativeAPI, { ops }: ScenePatch): void {
  const ids = new Set(ops.map((op) => ('element' in op ? op.element.id : 'id' in op && op.id)));
  const isAll = ops.some(({ op }) => op === 'replace_elements');
  const [left, top, right, bottom] = getVisibleSceneBounds(api.getAppState());
  const isInSight = (element: ExcalidrawElement): boolean => {
    const [x1, y1, x2, y2] = getCommonBounds([element]);
    return x1 >= left && y1 >= top && x2 <= right && y2 <= bottom;
  };
  const wanted = api.getSceneElements().filter((one) => isAll || ids.has(one.id) || isInSight(one));
  if (!wanted.every(isInSight)) api.scrollToContent(wanted, { fitToContent: true, viewportZoomFactor: 0.8 });
}
