import type { Point } from '../elements.ts';
import { between, distance, type Segment, segmentsOf } from '../geometry.ts';

export function nearestOn([from, to]: Segment, [x, y]: Point): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
  return between(from, to, Math.max(0, Math.min(1, along)));
}

/** Adds points along the longest segments, which changes nothing of the path's course. */
function padTo(path: Point[], count: number): Point[] {
  const padded = [...path];
  while (padded.length < count) {
    const lengths = segmentsOf(padded).map((segment) => distance(...segment));
    const longest = lengths.indexOf(Math.max(...lengths));
    const [from = [0, 0], to = from] = padded.slice(longest);
    padded.splice(longest + 1, 0, between(from, to, 0.5));
  }
  return padded;
}

/** Excalidraw puts a label at an arrow's middle point, so the middle point goes where the layout left room. */
export function centreOn(path: Point[], wanted: Point): Point[] {
  const candidates = segmentsOf(path).map((segment) => nearestOn(segment, wanted));
  const gaps = candidates.map((point) => distance(point, wanted));
  const segment = gaps.indexOf(Math.min(...gaps));
  const middle = candidates[segment] ?? wanted;
  const apart = (point: Point): boolean => distance(point, middle) > 0.5;
  const before = [...path.slice(0, segment + 1).filter(apart), middle];
  const after = [middle, ...path.slice(segment + 1).filter(apart)];
  const count = Math.max(before.length, after.length);
  return [...padTo(before, count), ...padTo(after, count).slice(1)];
}
