import FlatQueue from 'flatqueue';
import { stopAt } from '../arrows.ts';
import type { Box, Point, SceneElement } from '../elements.ts';
import {
  boundsOf,
  boxAround,
  centreOf,
  distance,
  grow,
  holds,
  outlineOf,
  type Segment,
} from '../geometry.ts';
import type { Obstacle, Obstacles } from './obstacles.ts';

// An A* search over the grid of lines that pass beside each shape. Costs are in pixels of path.

/** How far from a shape the grid's lines lie, which also leaves room for an arrowhead. */
const MARGIN = 24;
/** A path that comes closer than this to a shape counts as running through it. */
const CLEARANCE = 9;
/** How far apart parallel arrows run. */
const LANE = 14;
/** How far beyond its two ends a detour is looked for. */
const REACH = 160;
const COSTS = {
  bend: 50,
  offCentre: 24,
  bendAtPort: 30,
  crowdedPort: 160,
  crossing: 30,
  sharedLane: 150,
  throughShape: 1500,
};
/** The weight of the A* heuristic. Overestimating the distance finds a good path far sooner than the best one. */
const HASTE = 1.35;
const MAX_STEPS = 6000;

const HEADINGS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Where an arrow can meet a shape. */
interface Port {
  tip: Point;
  /** The grid point just outside the tip. */
  outside: Point;
  /** An index into `HEADINGS`, away from the shape. */
  heading: number;
  cost: number;
}

interface Step {
  column: number;
  row: number;
  heading: number;
  cost: number;
  from: Step | Port;
  /** Set on the last step, which enters the shape. */
  arrival?: Port;
}

/** Whether two segments would be drawn on top of each other for more than a few pixels. */
export function sharesLane([a, b]: Segment, [c, d]: Segment): boolean {
  const length = distance(a, b) || 1;
  const [dx, dy] = [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
  const across = ([x, y]: Point): number => Math.abs((x - a[0]) * dy - (y - a[1]) * dx);
  const along = ([x, y]: Point): number => Math.max(0, Math.min(length, (x - a[0]) * dx + (y - a[1]) * dy));
  return across(c) < CLEARANCE && across(d) < CLEARANCE && Math.abs(along(c) - along(d)) > 2;
}

/** The middle of the stretch in which two boxes face each other along one axis, if it is wide enough. */
function facing(a: Box, b: Box, axis: 'x' | 'y'): number | undefined {
  const size = axis === 'x' ? 'width' : 'height';
  const [from, to] = [Math.max(a[axis], b[axis]), Math.min(a[axis] + a[size], b[axis] + b[size])];
  return to - from >= MARGIN ? (from + to) / 2 : undefined;
}

function portsOf(shape: SceneElement, other: Box): Port[] {
  const box = boundsOf([shape]);
  const [cx, cy] = centreOf(box);
  return HEADINGS.flatMap(([dx, dy], heading) => {
    const [middle, side] = dx ? [cy, box.height] : [cx, box.width];
    // The editor routes an elbow arrow well only from a diamond's corners.
    const others =
      shape.type === 'diamond'
        ? []
        : [facing(box, other, dx ? 'y' : 'x'), middle - side / 4, middle + side / 4];
    return [middle, ...others]
      .filter((at) => at !== undefined)
      .map((exact): Port => {
        const at = Math.round(exact);
        const outside: Point = dx
          ? [Math.round(cx + dx * (box.width / 2 + MARGIN)), at]
          : [at, Math.round(cy + dy * (box.height / 2 + MARGIN))];
        const tip = stopAt(shape, [outside, dx ? [cx, at] : [at, cy]]);
        return { tip, outside, heading, cost: exact === middle ? 0 : COSTS.offCentre };
      });
  });
}

function gridLines(near: Obstacle[], ports: Port[], between: Point, axis: 0 | 1): number[] {
  const beside = near.flatMap(({ minX, minY, maxX, maxY, segment }) => {
    const [low, high] = axis === 0 ? [minX, maxX] : [minY, maxY];
    if (!segment) return [low - MARGIN, high + MARGIN];
    return high - low < 1 ? [low - LANE, low + LANE] : [];
  });
  const linesOf = ({ outside, heading }: Port): number[] => [
    outside[axis],
    outside[axis] + (HEADINGS[heading]?.[axis] ?? 0) * MARGIN,
  ];
  // Lines a few pixels apart would only slow the search.
  const coarse = beside.map((at) => Math.round(at / 6) * 6);
  const lines = new Set([...coarse, Math.round(between[axis]), ...ports.flatMap(linesOf)]);
  return [...lines].sort((a, b) => a - b);
}

/** A line on the edge of a subgraph could not be told from that edge. */
function runsAlongEdge({ x, y, width, height }: Box, zone: Obstacle): boolean {
  const isOn = (at: number, edges: number[]): boolean =>
    edges.some((edge) => Math.abs(at - edge) < CLEARANCE);
  return width > height ? isOn(y, [zone.minY, zone.maxY]) : isOn(x, [zone.minX, zone.maxX]);
}

function withoutStraightPoints(path: Point[]): Point[] {
  return path.filter(([x, y], at) => {
    const [before, after] = [path[at - 1], path[at + 1]];
    return !before || !after || !((before[0] === x && after[0] === x) || (before[1] === y && after[1] === y));
  });
}

class Search {
  readonly #obstacles: Obstacles;
  readonly #ends: SceneElement[];
  readonly #goal: Box;
  readonly #arrivals: Map<string, Port[]>;
  readonly #xs: number[];
  readonly #ys: number[];
  readonly #queue = new FlatQueue<Step>();
  /** The cost of each stretch between two grid points, which is reached from several sides. */
  readonly #stretches = new Map<number, number>();
  readonly #blocks = new Map<Obstacle, boolean>();

  constructor(start: SceneElement, end: SceneElement, obstacles: Obstacles) {
    const [from, to] = [boundsOf([start]), boundsOf([end])];
    const [exits, entries] = [portsOf(start, to), portsOf(end, from)];
    this.#obstacles = obstacles;
    this.#ends = [start, end];
    this.#goal = grow(to, MARGIN);
    this.#arrivals = Map.groupBy(entries, ({ outside }) => outside.join());
    const near = obstacles
      .near(grow(boundsOf(this.#ends), REACH))
      .filter(({ element }) => !element.containerId);
    const gap: Point = [
      (Math.max(from.x, to.x) + Math.min(from.x + from.width, to.x + to.width)) / 2,
      (Math.max(from.y, to.y) + Math.min(from.y + from.height, to.y + to.height)) / 2,
    ];
    this.#xs = gridLines(near, [...exits, ...entries], gap, 0);
    this.#ys = gridLines(near, [...exits, ...entries], gap, 1);
    for (const port of exits) {
      const [column, row] = [this.#xs.indexOf(port.outside[0]), this.#ys.indexOf(port.outside[1])];
      this.#push({ column, row, heading: port.heading, cost: this.#costOfPort(port), from: port });
    }
  }

  run(): Point[] | undefined {
    const done = new Set<number>();
    for (let step = this.#queue.pop(); step && done.size < MAX_STEPS; step = this.#queue.pop()) {
      if (step.arrival) return this.#pathTo(step, step.arrival);
      if (this.#obstacles.isExhausted) break;
      const key = (step.column * this.#ys.length + step.row) * 4 + step.heading;
      if (!done.has(key)) this.#goOn(step);
      done.add(key);
    }
    return undefined;
  }

  #pointOf({ column, row }: Pick<Step, 'column' | 'row'>): Point {
    return [this.#xs[column] ?? Number.NaN, this.#ys[row] ?? Number.NaN];
  }

  #push(step: Step): void {
    const [x, y] = this.#pointOf(step);
    const { x: left, y: top, width, height } = this.#goal;
    const [dx, dy] = [Math.max(left - x, x - left - width, 0), Math.max(top - y, y - top - height, 0)];
    this.#queue.push(step, step.cost + HASTE * (dx + dy) + (dx && dy ? COSTS.bend : 0));
  }

  #goOn(step: Step): void {
    const here = this.#pointOf(step);
    // A bend right at a shape leaves too short a segment for a full arrowhead.
    const turning = (heading: number, isAtPort: boolean): number =>
      heading === step.heading ? 0 : COSTS.bend + (isAtPort ? COSTS.bendAtPort : 0);
    for (const port of this.#arrivals.get(here.join()) ?? []) {
      if (port.heading === step.heading) continue;
      const cost = step.cost + this.#costOfPort(port) + turning((port.heading + 2) % 4, true);
      this.#push({ ...step, cost, arrival: port });
    }
    for (const [heading, [dx, dy]] of HEADINGS.entries()) {
      const [column, row] = [step.column + dx, step.row + dy];
      const there = this.#pointOf({ column, row });
      if (heading === (step.heading + 2) % 4 || there.some(Number.isNaN)) continue;
      const key = (step.column + column) * 2 * this.#ys.length + step.row + row;
      const stretch = this.#stretches.get(key) ?? this.#costOf([here, there]);
      this.#stretches.set(key, stretch);
      const cost = step.cost + turning(heading, 'tip' in step.from) + stretch;
      this.#push({ column, row, heading, cost, from: step });
    }
  }

  /** A shape that lies under an end cannot be avoided. */
  #isInTheWay(obstacle: Obstacle): boolean {
    const { element } = obstacle;
    const isUnder = (end: SceneElement): boolean => holds(outlineOf(element), [centreOf(end)]);
    const blocks =
      this.#blocks.get(obstacle) ??
      (this.#ends.includes(element) || (this.#obstacles.blocksArrows(obstacle) && !this.#ends.some(isUnder)));
    this.#blocks.set(obstacle, blocks);
    return blocks;
  }

  #costOfPort({ tip, outside, cost }: Port): number {
    const isCrowded = this.#obstacles
      .touching(boxAround([tip]), LANE + 4)
      .some(({ element }) => element.type === 'arrow');
    return cost + (isCrowded ? COSTS.crowdedPort : 0) + this.#costOf([tip, outside], true);
  }

  #costOf(segment: Segment, isAtEnd = false): number {
    const box = boxAround(segment);
    const length = box.width + box.height;
    let cost = length;
    for (const one of this.#obstacles.near(grow(box, MARGIN + 3))) {
      const gap = Math.max(
        one.minX - box.x - box.width,
        box.x - one.maxX,
        one.minY - box.y - box.height,
        box.y - one.maxY,
      );
      if (one.segment) {
        if (gap < CLEARANCE && sharesLane(segment, one.segment)) cost += COSTS.sharedLane;
        else if (gap <= 0 && (one.minX === one.maxX || one.minY === one.maxY)) cost += COSTS.crossing;
      } else if (this.#isInTheWay(one) && !(isAtEnd && this.#isPartOfEnd(one.element))) {
        // Passing close by costs a little, so that a path takes the middle of a gap.
        cost += gap < CLEARANCE ? COSTS.throughShape : length * 0.1;
      } else if (this.#obstacles.isZone(one.element) && runsAlongEdge(box, one)) {
        cost += COSTS.sharedLane;
      }
    }
    return cost;
  }

  #isPartOfEnd({ id, containerId, groupIds }: SceneElement): boolean {
    return this.#ends.some((end) => end.id === id || end.id === containerId || groupIds?.includes(end.id));
  }

  #pathTo(last: Step, arrival: Port): Point[] {
    const path = [arrival.tip];
    let step: Step | Port = last;
    for (; 'from' in step; step = step.from) path.push(this.#pointOf(step));
    return withoutStraightPoints([...path, step.tip].reverse());
  }
}

/** A path of upright and level segments from one shape to another, or undefined if none was found in time. */
export function elbowPath(start: SceneElement, end: SceneElement, obstacles: Obstacles): Point[] | undefined {
  return obstacles.isExhausted ? undefined : new Search(start, end, obstacles).run();
}
