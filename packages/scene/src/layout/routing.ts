import { bindingTo, routeBetween, segmentInto } from '../arrows.ts';
import type { Named } from '../convert.ts';
import { ENDS, isComplete, labelsByContainer, type Point, type SceneElement, targetOf } from '../elements.ts';
import {
  alongPath,
  between,
  boxAround,
  centreOf,
  clip,
  distance,
  distanceToPath,
  holds,
  intersects,
  outlineOf,
  pathOf,
  segmentsOf,
} from '../geometry.ts';
import { placeLabel } from '../labels.ts';
import { PLACE } from '../patch/changes.ts';
import { isSolid } from '../problems/scene-index.ts';
import { differs, type Edit, isUprightBar, shiftOf } from './edit.ts';
import { elbowPath, sharesLane } from './elbow-path.ts';
import { centreOn } from './label-point.ts';
import { type Obstacle, Obstacles } from './obstacles.ts';
import { messagePath } from './sequence.ts';

type Ends = [start: SceneElement, end: SceneElement];

/** A path to try first. Without one, the arrow is given square corners. */
type Proposal = Point[] | undefined;

/** The texts that stand beside an arrow's two ends, such as the cardinalities of a relation. */
export const endTextIds = (arrowId: string): string[] => [`${arrowId}_from`, `${arrowId}_to`];

function endsOf(arrow: Named, elements: ReadonlyMap<string, Named>): Ends | undefined {
  const ends = ENDS.map((end) => elements.get(targetOf(arrow, end) ?? ''));
  return ends.every((end) => end && isComplete(end) && !end.points) ? (ends as Ends) : undefined;
}

/** Beside the end of a path, clear of the line and of the shape that it meets. */
function besideEnd(text: SceneElement, [before, tip]: [Point, Point]): SceneElement {
  const [dx, dy] = [before[0] - tip[0], before[1] - tip[1]];
  if (Math.abs(dx) > Math.abs(dy))
    return { ...text, x: tip[0] + (dx > 0 ? 4 : -4 - text.width), y: tip[1] - text.height - 8 };
  return { ...text, x: tip[0] + 12, y: tip[1] + (dy > 0 ? 2 : -2 - text.height) };
}

/** An arrow's end texts, where they belong now. `was` is the path that they stand beside. */
export function endTextsAlong(
  arrow: SceneElement,
  was: Point[],
  elements: ReadonlyMap<string, Named>,
): SceneElement[] {
  const path = pathOf(arrow);
  return ENDS.flatMap((end, at) => {
    const text = elements.get(endTextIds(arrow.id)[at] ?? '');
    if (!text || !isComplete(text) || text.type !== 'text' || text.containerId) return [];
    const isStill = distance(segmentInto(was, end)[1], segmentInto(path, end)[1]) < 1;
    return isStill ? text : besideEnd(text, segmentInto(path, end));
  });
}

class Router {
  readonly #elements: Map<string, Named>;
  readonly #labels: Map<string, Named>;
  readonly #obstacles: Obstacles;

  constructor(elements: Map<string, Named>, arrowIds: string[]) {
    this.#elements = elements;
    this.#labels = labelsByContainer(elements.values());
    const moving = new Set(arrowIds.flatMap((id) => [id, this.#labels.get(id)?.id, ...endTextIds(id)]));
    const still = [...elements.values()].filter(isComplete).filter(({ id }) => !moving.has(id));
    this.#obstacles = new Obstacles(still);
  }

  route(arrow: SceneElement, ends: Ends, proposal: Proposal): void {
    const label = this.#labels.get(arrow.id) as SceneElement | undefined;
    const isFree = ends.every(isSolid) && !intersects(outlineOf(ends[0]), outlineOf(ends[1]));
    const elbow =
      isFree && !(proposal && this.#isClear(proposal, ends))
        ? elbowPath(...ends, this.#obstacles)
        : undefined;
    const course = elbow ?? proposal ?? pathOf(arrow);
    const path = label && isFree ? this.#withRoomFor(label, course, !elbow) : course;
    const isSquare = segmentsOf(path).every(
      ([a, b]) => Math.min(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) < 1,
    );
    const laid = { ...arrow, ...alongPath(path), ...(!isSquare && { elbowed: false }) };
    const routed = differs(arrow, laid, [...PLACE, 'elbowed']) ? this.#bound(laid, ends, !!elbow) : arrow;
    this.#put(routed);
    if (label) this.#put(placeLabel(label, routed));
  }

  moveEndTexts(arrowId: string, was: Point[]): void {
    const arrow = this.#elements.get(arrowId) as SceneElement;
    for (const text of endTextsAlong(arrow, was, this.#elements)) this.#put(text);
  }

  #put(element: SceneElement): void {
    this.#elements.set(element.id, element);
    this.#obstacles.add(element);
  }

  #bound(arrow: SceneElement, [start, end]: Ends, isElbow: boolean): SceneElement {
    const path = pathOf(arrow);
    return {
      ...arrow,
      angle: 0,
      startBinding: bindingTo({ shape: start }, segmentInto(path, 'start')),
      endBinding: bindingTo({ shape: end }, segmentInto(path, 'end')),
      // The editor keeps the corners of an elbow arrow square when a shape is dragged.
      ...(isElbow && { elbowed: true, roundness: null, fixedSegments: null }),
    };
  }

  #isClear(path: Point[], ends: Ends): boolean {
    if (this.#obstacles.isExhausted) return true;
    const isUnderEnd = (shape: SceneElement): boolean =>
      ends.some((end) => shape.groupIds?.includes(end.id) || holds(outlineOf(shape), [centreOf(end)]));
    const isInTheWay = (shape: SceneElement): boolean =>
      ends.includes(shape)
        ? path.length > 2 && segmentsOf(path).some((segment) => clip(segment, outlineOf(shape, -2)))
        : !shape.containerId && !isUnderEnd(shape);
    const isTwin = (arrow: SceneElement): boolean =>
      ends.every(({ id }) => ENDS.some((end) => targetOf(arrow, end) === id));
    return segmentsOf(path).every(
      (segment) =>
        !this.#obstacles.crossedBy(segment).some(isInTheWay) &&
        !this.#obstacles
          .near(boxAround(segment))
          .some((other) => other.segment && isTwin(other.element) && sharesLane(segment, other.segment)),
    );
  }

  /** Makes the path's middle point, where Excalidraw draws the label, one at which the label covers nothing. */
  #withRoomFor(label: SceneElement, path: Point[], prefersAsItIs: boolean): Point[] {
    const longestFirst = segmentsOf(path).sort((a, b) => distance(...b) - distance(...a));
    const spots = [0.5, 0.3, 0.7].flatMap((fraction) =>
      longestFirst.slice(0, 4).map((segment) => between(...segment, fraction)),
    );
    const under = (candidate: Point[]): Obstacle[] =>
      this.#obstacles.touching(
        placeLabel(label, { ...label, type: 'arrow', angle: 0, ...alongPath(candidate) }),
        0,
      );
    const coversNoShape = (candidate: Point[]): boolean =>
      !under(candidate).some((other) => this.#obstacles.blocksArrows(other));
    const coversNothing = (candidate: Point[]): boolean =>
      !under(candidate).some((other) => other.segment || this.#obstacles.blocksArrows(other));
    if (this.#obstacles.isExhausted || ((prefersAsItIs || path.length === 2) && coversNoShape(path)))
      return path;
    const candidates = spots.map((spot) => centreOn(path, spot));
    return candidates.find(coversNothing) ?? candidates.find(coversNoShape) ?? path;
  }
}

/**
 * Lays each named arrow along its proposed path, or else around whatever is in the way. Labels and end texts go
 * with it, and are taken to stand beside the arrow's path in `before`.
 */
function routeArrows(
  { elements, before }: Pick<Edit, 'elements' | 'before'>,
  proposals: ReadonlyMap<string, Proposal>,
): void {
  if (proposals.size === 0) return;
  const router = new Router(elements, [...proposals.keys()]);
  for (const [id, proposal] of proposals) {
    const [arrow, old] = [elements.get(id), before.get(id)];
    const ends = arrow && endsOf(arrow, elements);
    if (!ends || !isComplete(arrow)) continue;
    router.route(arrow, ends, proposal);
    if (old && isComplete(old)) router.moveEndTexts(id, pathOf(old));
  }
}

/** Where an arrow should go now that its ends have changed. `stretched` is the arrow with only its tips moved. */
function proposalFor(old: SceneElement, was: Ends, now: Ends, stretched: SceneElement): Proposal {
  const path = pathOf(old);
  const [one, other] = [shiftOf(was[0], now[0]), shiftOf(was[1], now[1])];
  if (one && other && distance(one, other) < 0.01) return path.map(([x, y]) => [x + one[0], y + one[1]]);
  if (now.some(isUprightBar)) return messagePath(path, was, now);
  const tips = [segmentInto(path, 'start')[1], segmentInto(path, 'end')[1]] as [Point, Point];
  const straight = routeBetween({ shape: now[0] }, { shape: now[1] }, tips);
  if (now[0] === now[1]) return pathOf(stretched);
  if (old.elbowed) return undefined;
  return path.every((point) => distanceToPath(point, tips) < 1) ? straight : pathOf(stretched);
}

/** Runs the expansion, and then routes the arrows that came without points or whose ends have changed. */
export function withRouting(edit: Edit, expand: () => void): void {
  const { before, elements, placed } = edit;
  const arrows = [...elements.values()].filter(({ type }) => type === 'arrow');
  expand();
  const proposals = new Map<string, Proposal>();
  for (const given of arrows) {
    const [old, arrow] = [before.get(given.id), elements.get(given.id)];
    const now = arrow && endsOf(arrow, elements);
    if (!now || !isComplete(arrow)) continue;
    if (!given.points || given.points.length < 2) {
      proposals.set(arrow.id, arrow.elbowed && now[0] !== now[1] ? undefined : pathOf(arrow));
    } else if (old && isComplete(old) && !placed.has(old.id) && !differs(old, given, PLACE)) {
      const was = endsOf(old, before);
      if (was?.some((end, at) => differs(end, now[at], PLACE)))
        proposals.set(arrow.id, proposalFor(old, was, now, arrow));
    }
  }
  routeArrows(edit, proposals);
}
