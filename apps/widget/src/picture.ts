import { exportToSvg } from '@excalidraw/excalidraw';
import { convertRawElements, type SceneElement } from '@scratchwork/scene';
import { computeSceneBounds, EXPORT_PADDING } from './camera.ts';

/** Further than any curve, rotation or label sticks out beyond its element's points. */
const ANCHOR_DISTANCE = 5000;
const SVG = 'http://www.w3.org/2000/svg';

export interface Picture {
  svg: SVGSVGElement;
  minX: number;
  minY: number;
}

/** Excalidraw wraps a linked element in `<a>`. That is the only handle it gives on which nodes are whose. */
function keyByElement(svg: SVGSVGElement, elements: readonly SceneElement[]): void {
  for (const link of svg.querySelectorAll('a')) {
    const group = document.createElementNS(SVG, 'g');
    const element = elements[Number(/^#(\d+)$/.exec(link.getAttribute('href') ?? '')?.[1])];
    if (element) group.id = `element-${element.id}`;
    group.append(...link.childNodes);
    link.replaceWith(group);
  }
}

export async function drawPicture(elements: readonly SceneElement[], files: object = {}): Promise<Picture> {
  // An export starts at the scene's exact bounds, but does not report them. An invisible dot far outside makes them
  // known.
  const bounds = computeSceneBounds(elements);
  const [minX, minY] = [bounds.minX - ANCHOR_DISTANCE, bounds.minY - ANCHOR_DISTANCE];
  const anchor = convertRawElements([
    { type: 'rectangle', id: ' anchor', x: minX, y: minY, width: 1, height: 1, opacity: 0 },
  ]);
  const linked = elements.map((element, at) =>
    element.type === 'embeddable' ? element : { ...element, link: `#${at}` },
  );
  const svg: SVGSVGElement = await exportToSvg({
    elements: [...anchor, ...linked],
    files,
    appState: { exportBackground: false },
    exportPadding: EXPORT_PADDING,
    skipInliningFonts: true,
  });
  keyByElement(svg, elements);
  // With a length of 1, one animation draws any stroke from end to end. A dashed one would lose its dashes.
  for (const stroke of svg.querySelectorAll('path[fill="none"]:not([stroke-dasharray])')) {
    stroke.setAttribute('pathLength', '1');
  }
  return { svg, minX, minY };
}
