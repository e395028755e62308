import { segmentInto } from '../arrows.ts';
import { ENDS, type End, type Point, type SceneElement, targetOf } from '../elements.ts';
import {
  boxAround,
  clip,
  distanceToOutline,
  distanceToPath,
  grow,
  holds,
  outlineOf,
  pathOf,
  segmentsOf,
} from '../geometry.ts';
import { isSolid, type Problem, type SceneIndex, shareGroup } from './scene-index.ts';

/** An end this close to something is seen to point at it. */
const REACH = 32;

function touches(point: Point, element: SceneElement, countsInside: boolean): boolean {
  if (element.points) return distanceToPath(point, pathOf(element)) <= REACH;
  const outline = outlineOf(element);
  return (countsInside && holds(outline, [point])) || distanceToOutline(point, outline) <= REACH;
}

function faultOfEnd(sceneIndex: SceneIndex, arrow: SceneElement, end: End): string | undefined {
  const [, tip] = segmentInto(pathOf(arrow), end);
  const targetId = targetOf(arrow, end);
  if (targetId) {
    const target = sceneIndex.byId.get(targetId);
    if (!target) return `its ${end} is bound to "${targetId}", which does not exist`;
    return touches(tip, target, true)
      ? undefined
      : `its ${end} is bound to "${targetId}" but does not reach it`;
  }
  // With no head it is a line, and may end anywhere.
  if (!arrow.startArrowhead && arrow.endArrowhead === null) return undefined;
  const isMet = sceneIndex
    .near(grow(boxAround([tip]), REACH))
    .some((other) => sceneIndex.ownerOf(other) !== arrow && touches(tip, other, !sceneIndex.isZone(other)));
  return isMet ? undefined : `its ${end} touches nothing`;
}

export function* danglingArrows(sceneIndex: SceneIndex): Generator<Problem> {
  for (const arrow of sceneIndex.elements) {
    const faults =
      arrow.type === 'arrow' ? ENDS.flatMap((end) => faultOfEnd(sceneIndex, arrow, end) ?? []) : [];
    if (faults.length === 0) continue;
    const message = `Arrow "${arrow.id}" dangles: ${faults.join(', and ')}. Redraw it with start and end ids, or delete it.`;
    yield { kind: 'dangling_arrow', ids: [arrow.id], message };
  }
}

export function* arrowsThroughShapes(sceneIndex: SceneIndex): Generator<Problem> {
  for (const arrow of sceneIndex.elements) {
    if (arrow.type !== 'arrow') continue;
    const path = pathOf(arrow);
    const tips = ENDS.map((end) => segmentInto(path, end)[1]);
    const crossed = new Set<SceneElement>();
    for (const segment of segmentsOf(path)) {
      for (const shape of sceneIndex.near(boxAround(segment))) {
        if (shape.type === 'text' || !isSolid(shape) || !clip(segment, outlineOf(shape, -4))) continue;
        const isOwn = tips.some((tip) => holds(outlineOf(shape, -4), [tip]));
        if (!isOwn && !shareGroup(arrow, shape) && !sceneIndex.isZone(shape)) crossed.add(shape);
      }
    }
    for (const { id } of crossed) {
      const message = `Arrow "${arrow.id}" runs through "${id}". Add points that lead around it, or move the shape.`;
      yield { kind: 'arrow_through_shape', ids: [arrow.id, id], message };
    }
  }
}
