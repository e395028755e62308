import RBush, { type BBox } from 'rbush';
import { type Box, isFrame, type SceneElement } from '../elements.ts';
import { boundsOf, boxAround, clip, grow, outlineOf, pathOf, type Segment, segmentsOf } from '../geometry.ts';
import { encloses, isSolid } from '../problems/scene-index.ts';

/** A shape or a text, or one segment of an arrow or a line. */
export interface Obstacle extends BBox {
  element: SceneElement;
  segment?: Segment;
}

/** The budget of spatial queries for one search for room, since a small patch runs on the service's main thread. */
const MAX_LOOKS = 60_000;

const GRAZE = 4;

const bboxOf = ({ x, y, width, height }: Box): BBox => ({
  minX: x,
  minY: y,
  maxX: x + width,
  maxY: y + height,
});

function obstaclesOf(element: SceneElement): Obstacle[] {
  if (element.points && element.type !== 'freedraw') {
    return segmentsOf(pathOf(element)).map((segment) => ({
      ...bboxOf(boxAround(segment)),
      element,
      segment,
    }));
  }
  return [{ ...bboxOf(element.angle || element.points ? boundsOf([element]) : element), element }];
}

/** What takes up room in a scene. Unlike a `SceneIndex`, it can be added to. */
export class Obstacles {
  readonly #tree = new RBush<Obstacle>();
  readonly #zones = new Map<SceneElement, boolean>();
  #looksLeft = MAX_LOOKS;
  #bounds: Box | undefined;

  constructor(elements: readonly SceneElement[]) {
    this.#tree.load(elements.flatMap(obstaclesOf));
    this.#bounds = elements.length > 0 ? boundsOf(elements) : undefined;
  }

  /** Once this is true, callers fall back to the simplest placement or route. */
  get isExhausted(): boolean {
    return this.#looksLeft <= 0;
  }

  get bounds(): Box | undefined {
    return this.#bounds;
  }

  add(element: SceneElement): void {
    for (const obstacle of obstaclesOf(element)) this.#tree.insert(obstacle);
    const corners = this.#bounds ? outlineOf({ ...this.#bounds, type: 'rectangle' }) : [];
    this.#bounds = boxAround([...corners, ...(element.points ? pathOf(element) : outlineOf(element))]);
  }

  near(box: Box): Obstacle[] {
    const found = this.#tree.search(bboxOf(box));
    // A query that finds many shapes costs as much as several ordinary ones.
    this.#looksLeft -= 1 + (found.length >> 3);
    return found;
  }

  /** Whether it is a frame, or a shape that holds others. Arrows may cross those. */
  isZone(shape: SceneElement): boolean {
    const holds = ({ element }: Obstacle): boolean =>
      element !== shape &&
      element.width * element.height < shape.width * shape.height &&
      element.type !== 'text' &&
      !element.points &&
      !element.groupIds?.includes(shape.id) &&
      encloses(shape, element);
    const isZone =
      this.#zones.get(shape) ??
      (isFrame(shape) || (shape.type !== 'text' && !this.isExhausted && this.near(shape).some(holds)));
    this.#zones.set(shape, isZone);
    return isZone;
  }

  /** Whether arrows should go around it. */
  blocksArrows({ element, segment }: Obstacle): boolean {
    return !segment && isSolid(element) && !this.isZone(element);
  }

  /** The shapes and texts that a segment runs through or grazes. */
  crossedBy(segment: Segment): SceneElement[] {
    return this.near(grow(boxAround(segment), GRAZE))
      .filter((one) => this.blocksArrows(one) && clip(segment, outlineOf(one.element, GRAZE)))
      .map(({ element }) => element);
  }

  /** What comes within the margin of a box. */
  touching(box: Box, margin: number): Obstacle[] {
    const area = grow(box, margin);
    return this.near(area).filter(
      ({ segment }) => !segment || clip(segment, outlineOf({ ...area, type: 'rectangle' })),
    );
  }
}
