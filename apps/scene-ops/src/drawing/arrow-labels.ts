import { convertRawElements, indexById, placeLabel, type SceneElement } from '@scratchwork/scene';

/** About 400 MB of canvases, which are freed only after the whole export. */
const MAX_PIXELS = 100_000_000;

/**
 * Excalidraw cuts the gap for an arrow's label on a square canvas as large as the arrow, one for each. Where those
 * would take too much memory, the labels are set loose instead, each on a patch of the background's colour.
 */
export function withAffordableLabels(
  elements: readonly SceneElement[],
  scale: number,
  backgroundColor: string,
): readonly SceneElement[] {
  const byId = indexById(elements);
  const arrowOf = ({ containerId }: SceneElement): SceneElement | undefined => {
    const container = byId.get(containerId ?? '');
    return container?.type === 'arrow' ? container : undefined;
  };
  const pixels = elements
    .flatMap((element) => arrowOf(element) ?? [])
    .reduce((sum, { width, height }) => sum + (Math.max(width, height) * scale) ** 2, 0);
  if (pixels <= MAX_PIXELS) return elements;
  return elements.flatMap((element) => {
    const arrow = arrowOf(element);
    if (!arrow) return element.type === 'arrow' ? { ...element, boundElements: null } : element;
    const label = { ...placeLabel(element, arrow), containerId: null };
    const { id, x, y, width, height } = label;
    const look = { backgroundColor, strokeColor: 'transparent', roughness: 0 };
    const patch = convertRawElements([
      { type: 'rectangle', id: `${id} patch`, x, y, width, height, ...look },
    ]);
    return [...patch, label];
  });
}
