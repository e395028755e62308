import { type Box, ENDS, type Point, type SceneElement, targetOf } from '../elements.ts';
import { centreOf, distance, holds, outlineOf } from '../geometry.ts';
import type { Obstacles } from './obstacles.ts';
import type { Size } from './sizes.ts';

/** Room for an arrow between two shapes. */
const ARROW_GAP = 80;
/** Between two shapes that stand side by side. */
const SIDE_GAP = 40;
const CLEARANCE = 20;
const MAX_NEIGHBOURS = 4;
const RINGS = [0, 1, 2, 3];
const LANES = [0, 1, -1, 2, -2, 3, -3];
/** How far, in steps of `SIDE_GAP`, a box is moved to find room. */
const REACH = 20;
/** What counts against a place, in pixels of distance from the neighbours. */
const COSTS = { sideways: 120, backwards: 240, detour: 160 };

/** A shape that the new one is joined to. */
export interface Neighbour {
  shape: SceneElement;
  /** The way from it in which the new shape is best put: one of the four unit steps. */
  heading: Point;
  /** Of the label on the arrow between them. */
  label?: Size;
}

/** Whether a box may lie on a frame, or on a shape that holds others. */
type ZoneRule = (zone: SceneElement, box: Box) => boolean;

/** The nearest of right, left, down and up. */
function headingOf([dx, dy]: Point): Point {
  return Math.abs(dx) >= Math.abs(dy) ? [Math.sign(dx) || 1, 0] : [0, Math.sign(dy)];
}

/** The way in which most of a drawing's arrows point. */
export function flowOf(elements: readonly SceneElement[]): Point {
  const flow: Point = [0, 0];
  for (const arrow of elements) {
    const tip = arrow.points?.at(-1);
    if (!tip || !ENDS.every((end) => targetOf(arrow, end))) continue;
    // An elbow arrow says more by how it leaves than by where it ends.
    const [dx, dy] = headingOf((arrow.elbowed && arrow.points?.[1]) || tip);
    [flow[0], flow[1]] = [flow[0] + dx, flow[1] + dy];
  }
  return headingOf(flow);
}

function* placesAround({ shape, heading, label }: Neighbour, size: Size): Generator<[Box, cost: number]> {
  const [cx, cy] = centreOf(shape);
  const [hx, hy] = heading;
  const { width, height } = size;
  const ways: [Point, number][] = [
    [heading, 0],
    [[Math.abs(hy), Math.abs(hx)], COSTS.sideways],
    [[-Math.abs(hy), -Math.abs(hx)], COSTS.sideways + 1],
    [[-hx, -hy], COSTS.backwards],
  ];
  for (const [[dx, dy], cost] of ways) {
    const side = dx ? 'width' : 'height';
    const first = (shape[side] + size[side]) / 2 + ARROW_GAP + (label?.[side] ?? 0);
    for (const ring of RINGS) {
      for (const lane of LANES) {
        const out = first + ring * (size[side] + SIDE_GAP);
        const aside = lane * ((dx ? height : width) + SIDE_GAP);
        const [x, y] = dx ? [cx + dx * out, cy + aside] : [cx + aside, cy + dy * out];
        yield [{ x: x - width / 2, y: y - height / 2, width, height }, cost];
      }
    }
  }
}

/** Finds room for new shapes. The caller adds each to the obstacles once it has its place. */
export class FreePlaces {
  readonly #obstacles: Obstacles;
  /** The last shape in the row under the drawing. */
  #last: Box | undefined;

  constructor(obstacles: Obstacles) {
    this.#obstacles = obstacles;
  }

  /** A shape may lie on a zone only if it is wholly inside, along with one of its neighbours. */
  find(size: Size, neighbours: readonly Neighbour[]): Box {
    const sharesZone: ZoneRule = (zone, box) =>
      this.#obstacles.isZone(zone) &&
      holds(outlineOf(zone, -CLEARANCE), outlineOf({ ...box, type: 'rectangle' })) &&
      neighbours.some(({ shape }) => shape !== zone && holds(outlineOf(zone), [centreOf(shape)]));
    return this.beside(size, neighbours, (box) => this.isFree(box, sharesZone)) ?? this.#underDrawing(size);
  }

  /**
   * The free place that is nearest to the wanted one, and in `view` if there is room. It may lie inside a frame, or a
   * shape that holds others.
   */
  nearest({ x, y, width, height }: Box, view?: Box): Box {
    const isHidden = (box: Box): boolean =>
      !!view && !holds(outlineOf({ ...view, type: 'rectangle' }), outlineOf({ ...box, type: 'rectangle' }));
    const offsets = Array.from({ length: 2 * REACH + 1 }, (_, step) => (step - REACH) * SIDE_GAP);
    const isInside: ZoneRule = (zone, box) =>
      this.#obstacles.isZone(zone) && holds(outlineOf(zone), outlineOf({ ...box, type: 'rectangle' }));
    const free = offsets
      .flatMap((dy) => offsets.map((dx): Point => [dx, dy]))
      .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
      .map(([dx, dy]) => ({ x: x + dx, y: y + dy, width, height }))
      .sort((a, b) => Number(isHidden(a)) - Number(isHidden(b)))
      .find((box) => this.isFree(box, isInside));
    return free ?? this.#underDrawing({ width, height });
  }

  isFree(box: Box, mayLieOn: ZoneRule = () => false): boolean {
    return this.#obstacles
      .touching(box, CLEARANCE)
      .every(({ element, segment }) => !segment && mayLieOn(element, box));
  }

  /** The best place near the neighbours that passes the test. */
  beside(size: Size, all: readonly Neighbour[], isFree: (box: Box) => boolean): Box | undefined {
    if (this.#obstacles.isExhausted) return undefined;
    const neighbours = all.slice(0, MAX_NEIGHBOURS);
    const lengthOfArrows = (box: Box): number =>
      neighbours.reduce((sum, { shape }) => sum + distance(centreOf(shape), centreOf(box)), 0);
    const candidates = neighbours
      .flatMap((neighbour) => [...placesAround(neighbour, size)])
      .map(([box, cost]) => ({ box, cost: cost + lengthOfArrows(box) }))
      .sort((a, b) => a.cost - b.cost);
    let best: { box: Box; cost: number } | undefined;
    for (const { box, cost } of candidates) {
      if (best && best.cost <= cost) break;
      if (!isFree(box)) continue;
      const total = cost + COSTS.detour * neighbours.filter(({ shape }) => this.#isHidden(shape, box)).length;
      if (!best || total < best.cost) best = { box, cost: total };
    }
    return best?.box;
  }

  #isHidden(shape: SceneElement, from: Box): boolean {
    return this.#obstacles
      .crossedBy([centreOf(from), centreOf(shape)])
      .some(({ id, containerId, groupIds = [] }) => ![id, containerId, ...groupIds].includes(shape.id));
  }

  #underDrawing({ width, height }: Size): Box {
    const { bounds } = this.#obstacles;
    const last = this.#last;
    const next = last && { x: last.x + last.width + SIDE_GAP, y: last.y, width, height };
    const fits =
      next &&
      bounds &&
      next.x + width <= bounds.x + Math.max(bounds.width, bounds.height, 800) &&
      this.#obstacles.touching(next, CLEARANCE).length === 0;
    const y = bounds ? bounds.y + bounds.height + ARROW_GAP : 0;
    this.#last = fits ? next : { x: Math.round(bounds?.x ?? 0), y: Math.round(y), width, height };
    return this.#last;
  }
}
