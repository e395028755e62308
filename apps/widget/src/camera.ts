import {
  type Box,
  boundsOf,
  boxAround,
  grow,
  type Point,
  type SceneElement,
  splitBackdrop,
  widenTo4x3,
} from '@scratchwork/scene';

export const EXPORT_PADDING = 20;
const DEFAULT_VIEW: Box = { x: 0, y: 0, width: 1024, height: 768 };
const GLIDE = 0.03;
const ARRIVED = 0.5;
const SIDES = ['x', 'y', 'width', 'height'] as const;

interface Placed {
  x?: number;
  y?: number;
  points?: readonly (readonly [number, number])[];
}

export function computeSceneBounds(elements: readonly Placed[]): { minX: number; minY: number } {
  const { x, y } = boxAround(
    elements.flatMap(({ x: left, y: top, points = [] }): Point[] =>
      left === undefined || top === undefined
        ? []
        : [[left, top], ...points.map(([dx, dy]): Point => [left + dx, top + dy])],
    ),
  );
  return { minX: x, minY: y };
}

/** An export moves the scene's top left corner to just inside the SVG's. */
export function sceneToSvgViewBox(
  view: Box,
  minX: number,
  minY: number,
): { x: number; y: number; w: number; h: number } {
  return {
    x: view.x - minX + EXPORT_PADDING,
    y: view.y - minY + EXPORT_PADDING,
    w: view.width,
    h: view.height,
  };
}

export function fixViewBox4x3(svg: Pick<Element, 'getAttribute' | 'setAttribute'>): void {
  const [x = 0, y = 0, width = 0, height = 0] = svg.getAttribute('viewBox')?.split(' ').map(Number) ?? [];
  if (!(width > 0 && height > 0) || Math.abs(width / height - 4 / 3) <= 0.01) return;
  const wide = widenTo4x3({ x, y, width, height });
  svg.setAttribute('viewBox', SIDES.map((side) => Math.round(wide[side])).join(' '));
}

/** One frame's step. Returns `target` itself once the camera has arrived. */
export function glide(current: Box, target: Box): Box {
  const next = { ...current };
  for (const side of SIDES) next[side] += (target[side] - current[side]) * GLIDE;
  const left = SIDES.reduce((sum, side) => sum + Math.abs(target[side] - next[side]), 0);
  return left <= ARRIVED ? target : next;
}

/** The view, enlarged if some of the elements lie outside it. */
export function viewHolding(elements: readonly SceneElement[], view: Box = DEFAULT_VIEW): Box {
  const { content } = splitBackdrop(elements);
  const cornersOf = ({ x, y, width, height }: Box): Point[] => [
    [x, y],
    [x + width, y + height],
  ];
  const around = (box: Box): Box => boxAround([...cornersOf(view), ...cornersOf(box)]);
  const tight = around(boundsOf(content));
  if (content.length === 0 || (tight.width <= view.width + 1 && tight.height <= view.height + 1)) return view;
  return around(grow(boundsOf(content), EXPORT_PADDING));
}
