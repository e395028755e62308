import type { Binding, Box, End, Point, SceneElement } from './elements.ts';
import {
  between,
  centreOf,
  clip,
  distance,
  distanceToOutline,
  outlineOf,
  rotate,
  type Segment,
} from './geometry.ts';

/** The space between an outline and the end of an arrow that we route. */
const GAP = 4;
const LOOP_REACH = 36;

/** What one end of an arrow is bound to. */
export interface Anchor {
  shape: SceneElement;
  fixedPoint?: Point | null;
}

export function pointOn(box: Box & { angle?: number }, [across, down]: Point): Point {
  return rotate([box.x + box.width * across, box.y + box.height * down], centreOf(box), box.angle);
}

export function fractionOf(box: Box & { angle?: number }, point: Point): Point {
  const [x, y] = rotate(point, centreOf(box), -(box.angle ?? 0));
  const fraction = (part: number, whole: number): number => Math.round((part / (whole || 1)) * 1e4) / 1e4;
  return [fraction(x - box.x, box.width), fraction(y - box.y, box.height)];
}

/** Where a segment aimed at a shape should stop. One that misses the shape, or starts in it, is left alone. */
export function stopAt(shape: Box & Pick<SceneElement, 'type' | 'angle'>, segment: Segment): Point {
  const [enter = 0] = clip(segment, outlineOf(shape, GAP)) ?? [];
  return enter > 0 ? between(...segment, enter) : segment[1];
}

function loopOn(shape: SceneElement): Point[] {
  const [cx, cy] = centreOf(shape);
  const [x, rise] = [shape.x + shape.width + LOOP_REACH, shape.height / 4];
  const turn = (y: number): Point => [x, y];
  const meet = (y: number): Point => stopAt(shape, [turn(y), [cx, y]]);
  return [meet(cy - rise), turn(cy - rise), turn(cy + rise), meet(cy + rise)];
}

/** A path from outline to outline. An end with no anchor stays where `free` has it. */
export function routeBetween(start: Anchor | undefined, end: Anchor | undefined, free: Segment): Point[] {
  if (start && start.shape === end?.shape) return loopOn(start.shape);
  const aim = (anchor: Anchor | undefined, otherwise: Point): Point =>
    anchor ? pointOn(anchor.shape, anchor.fixedPoint ?? [0.5, 0.5]) : otherwise;
  const [from, to] = [aim(start, free[0]), aim(end, free[1])];
  return [start ? stopAt(start.shape, [to, from]) : from, end ? stopAt(end.shape, [from, to]) : to];
}

/**
 * Excalidraw aims a bound arrow at a corner of its target shrunk by `focus`. This is the value at which the
 * arrow's last segment touches that corner, so that a drag keeps the arrow's aim.
 */
function focusOf(shape: SceneElement, segment: Segment): number {
  const centre = centreOf(shape);
  const from = rotate(segment[0], centre, -(shape.angle ?? 0));
  const to = rotate(segment[1], centre, -(shape.angle ?? 0));
  const length = distance(from, to) || 1;
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const offset = dy * (to[0] - centre[0]) - dx * (to[1] - centre[1]);
  const reaches = [Math.abs(dy * shape.width) / 2, Math.abs(dx * shape.height) / 2] as const;
  const reach = shape.type === 'diamond' ? Math.max(...reaches) : reaches[0] + reaches[1];
  return Math.round(Math.max(-1, Math.min(1, offset / (reach || 1))) * 1e4) / 1e4 || 0;
}

/** The last segment of a path, pointing at the given end. */
export function segmentInto(path: readonly Point[], end: End): Segment {
  const [tip = [0, 0], before = tip] = end === 'start' ? path : path.slice(-2).reverse();
  return [before, tip];
}

export function bindingTo({ shape, fixedPoint }: Anchor, segment: Segment): Binding {
  return {
    elementId: shape.id,
    focus: focusOf(shape, segment),
    // With a gap of 0 the editor would pull the tip to the shape's centre.
    gap: Math.max(1, Math.round(distanceToOutline(segment[1], outlineOf(shape)))),
    fixedPoint: fixedPoint ?? fractionOf(shape, segment[1]),
  };
}
