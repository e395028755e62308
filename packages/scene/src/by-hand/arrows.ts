import { ENDS, type SceneElement, targetOf } from '../elements.ts';
import { distance, pathOf, segmentsOf } from '../geometry.ts';
import { differs, isUprightBar } from '../layout/edit.ts';
import { arrowsThroughShapes } from '../problems/arrows.ts';
import { SceneIndex } from '../problems/scene-index.ts';
import { BOX, type Elements, type Gesture, moveAsOne } from './gesture.ts';

/** The cost of a corner, in pixels of length. A route is replaced only by one that saves more than this. */
const CORNER = 40;

export const endIdsOf = (arrow: SceneElement): string[] => ENDS.flatMap((end) => targetOf(arrow, end) ?? []);

function costOf(arrow: SceneElement): number {
  const segments = segmentsOf(pathOf(arrow)).filter((segment) => distance(...segment) >= 1);
  const isLevel = segments.map(([a, b]) => Math.abs(a[1] - b[1]) < 1);
  const corners = isLevel.filter((level, at) => at > 0 && level !== isLevel[at - 1]).length;
  return segments.reduce((sum, segment) => sum + distance(...segment), corners * CORNER);
}

/** A curve, a bend or a pinned segment is a person's own choice. */
function isShapedByHand(arrow: SceneElement): boolean {
  if (arrow.elbowed) return Boolean((arrow as { fixedSegments?: unknown[] | null }).fixedSegments?.length);
  return Boolean(arrow.roundness) || pathOf(arrow).length > 2;
}

function crossingArrows(shapes: SceneElement[], arrows: SceneElement[]): Set<string | undefined> {
  const problems = arrowsThroughShapes(new SceneIndex([...shapes, ...arrows]));
  return new Set(problems.map(({ ids }) => ids[0]));
}

/** Of the arrows that a patch has routed, those that are better than the editor's. */
export function betterRoutes(
  routed: SceneElement[],
  { before, after }: Gesture,
  patched: Elements,
): SceneElement[] {
  if (routed.length === 0) return [];
  const drawnAs = (arrow: SceneElement): SceneElement => after.get(arrow.id) ?? arrow;
  const shapes = [...patched.values()].filter(({ type }) => type !== 'arrow');
  const [crossesNow, wouldCross] = [
    crossingArrows(shapes, routed.map(drawnAs)),
    crossingArrows(shapes, routed),
  ];
  return routed.filter((arrow) => {
    const [drawn, ends] = [drawnAs(arrow), endIdsOf(arrow)];
    // The editor has not seen this end move, or has left the arrow behind.
    if (ends.some((id) => differs(after.get(id), patched.get(id), BOX))) return true;
    if (!differs(before.get(arrow.id), drawn, [...BOX, 'points'])) return true;
    if (moveAsOne([arrow.id, ...ends], before, after)) return false;
    if (ends.flatMap((id) => patched.get(id) ?? []).some(isUprightBar)) return true;
    if (isShapedByHand(drawn) || wouldCross.has(arrow.id)) return false;
    return crossesNow.has(arrow.id) || (!!drawn.elbowed && costOf(arrow) + CORNER < costOf(drawn));
  });
}
