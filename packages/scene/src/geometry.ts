import type { Box, Point, SceneElement } from './elements.ts';

/** Convex, clockwise on screen. */
export type Polygon = Point[];
export type Segment = [from: Point, to: Point];

type Figure = Box & Pick<SceneElement, 'type' | 'angle'>;

const CORNERS: Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const TIPS: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const CIRCLE = Array.from({ length: 32 }, (_, step): Point => {
  const angle = (step * Math.PI) / 16;
  return [Math.cos(angle), Math.sin(angle)];
});

export function centreOf({ x, y, width, height }: Box): Point {
  return [x + width / 2, y + height / 2];
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function between([ax, ay]: Point, [bx, by]: Point, fraction: number): Point {
  return [ax + (bx - ax) * fraction, ay + (by - ay) * fraction];
}

export function rotate(point: Point, [cx, cy]: Point, angle: number | undefined): Point {
  if (!angle) return point;
  const [dx, dy] = [point[0] - cx, point[1] - cy];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [cx + dx * cos - dy * sin, cy + dx * sin + dy * cos];
}

export function boxAround(points: Iterable<Point>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  if (left === Infinity) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function grow({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function outlineOf(figure: Figure, margin = 0): Polygon {
  const unit = figure.type === 'ellipse' ? CIRCLE : figure.type === 'diamond' ? TIPS : CORNERS;
  const centre = centreOf(figure);
  const reachX = Math.max(Math.abs(figure.width) / 2 + margin, 0.01);
  const reachY = Math.max(Math.abs(figure.height) / 2 + margin, 0.01);
  return unit.map(([x, y]) => rotate([centre[0] + x * reachX, centre[1] + y * reachY], centre, figure.angle));
}

/** The points of an arrow, line or free drawing, in scene coordinates. */
export function pathOf({ x, y, points = [], angle }: SceneElement): Point[] {
  const path = points.map(([dx, dy]): Point => [x + dx, y + dy]);
  if (!angle) return path;
  const centre = centreOf(boxAround(path));
  return path.map((point) => rotate(point, centre, angle));
}

/** The fields that make a linear element run along this path. */
export function alongPath(path: readonly Point[]): Box & { points: Point[] } {
  const [x, y] = path[0] ?? [0, 0];
  const { width, height } = boxAround(path);
  const tidy = (value: number): number => Math.round(value * 100) / 100 || 0;
  const points = path.map((point): Point => [tidy(point[0] - x), tidy(point[1] - y)]);
  return { x: tidy(x), y: tidy(y), width: tidy(width), height: tidy(height), points };
}

/** The smallest upright box that holds the elements. */
export function boundsOf(elements: readonly SceneElement[]): Box {
  return boxAround(elements.flatMap((element) => (element.points ? pathOf(element) : outlineOf(element))));
}

export function segmentsOf(path: readonly Point[]): Segment[] {
  return path.slice(1).map((to, index) => [path[index] ?? to, to]);
}

function edgesOf(polygon: Polygon): Segment[] {
  return segmentsOf([...polygon, ...polygon.slice(0, 1)]);
}

/** Positive on the inner side of a polygon's edge. */
function side([a, b]: Segment, [x, y]: Point): number {
  return (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
}

export function holds(polygon: Polygon, points: readonly Point[]): boolean {
  return edgesOf(polygon).every((edge) => points.every((point) => side(edge, point) >= 0));
}

export function intersects(a: Polygon, b: Polygon): boolean {
  const separates = (own: Polygon, other: Polygon): boolean =>
    edgesOf(own).some((edge) => other.every((point) => side(edge, point) <= 0));
  return !separates(a, b) && !separates(b, a);
}

/** The stretch of a segment that lies in the polygon, as fractions of its length. */
export function clip([from, to]: Segment, polygon: Polygon): [enter: number, leave: number] | undefined {
  let [enter, leave] = [0, 1];
  for (const edge of edgesOf(polygon)) {
    const [first, last] = [side(edge, from), side(edge, to)];
    if (first < 0 && last < 0) return undefined;
    if (first < 0) enter = Math.max(enter, first / (first - last));
    else if (last < 0) leave = Math.min(leave, first / (first - last));
  }
  return enter <= leave ? [enter, leave] : undefined;
}

export function distanceToPath(point: Point, path: readonly Point[]): number {
  let least = Infinity;
  for (const [a, b] of segmentsOf(path)) {
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    const along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
    least = Math.min(least, distance(point, between(a, b, Math.max(0, Math.min(1, along)))));
  }
  return least;
}

export function distanceToOutline(point: Point, polygon: Polygon): number {
  return distanceToPath(point, [...polygon, ...polygon.slice(0, 1)]);
}
