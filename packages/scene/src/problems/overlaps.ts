import { alphaOf, fillStrength } from '../colours.ts';
import type { SceneElement } from '../elements.ts';
import { boundsOf, centreOf, holds, intersects, outlineOf } from '../geometry.ts';
import { encloses, isSolid, type Problem, type SceneIndex, shareGroup } from './scene-index.ts';

/** Hand-drawn edges wobble by about this much. */
const SLACK = 2;

function describe(sceneIndex: SceneIndex, element: SceneElement): string {
  const owner = sceneIndex.ownerOf(element);
  return owner === element ? `"${element.id}"` : `the label of "${owner.id}"`;
}

/** A zone may hold an arrow's label, but a shape's only together with the shape. */
function ownShape(sceneIndex: SceneIndex, element: SceneElement): SceneElement {
  const owner = sceneIndex.ownerOf(element);
  return owner.points ? element : owner;
}

/** `back` is drawn before `front`, and their outlines intersect. */
function judge(sceneIndex: SceneIndex, back: SceneElement, front: SceneElement): Problem | undefined {
  const ids = [sceneIndex.ownerOf(back).id, sceneIndex.ownerOf(front).id];
  const [first, second] = [describe(sceneIndex, back), describe(sceneIndex, front)];
  const [backHolds, frontHolds] = [encloses(back, front), encloses(front, ownShape(sceneIndex, back))];
  if (backHolds && !frontHolds) return undefined;
  if (frontHolds && !backHolds) {
    if (alphaOf(front.backgroundColor) * fillStrength(front) < 0.7) return undefined;
    return { kind: 'overlap', ids, message: `${second} hides ${first}. Draw it earlier, or move one.` };
  }
  const isLooseText = front.type === 'text' && !front.containerId;
  if (isLooseText && back.type !== 'text' && holds(outlineOf(back), [centreOf(front)])) {
    const message = `${second} sticks out of ${first}. Enlarge the shape, or make the text its label.`;
    return { kind: 'text_overflow', ids, message };
  }
  return { kind: 'overlap', ids, message: `${second} overlaps ${first}. Move them apart.` };
}

/** An arrow's label may straddle the edge of a zone, since its arrow does. */
function isExcused(sceneIndex: SceneIndex, a: SceneElement, b: SceneElement): boolean {
  if (sceneIndex.ownerOf(a) === sceneIndex.ownerOf(b)) return true;
  // Parts of one group overlap on purpose.
  if (shareGroup(a, b)) return true;
  const straddles = (label: SceneElement, zone: SceneElement): boolean =>
    sceneIndex.ownerOf(label).type === 'arrow' && zone.type !== 'text' && sceneIndex.isZone(zone);
  return straddles(a, b) || straddles(b, a);
}

export function* overlaps(sceneIndex: SceneIndex): Generator<Problem> {
  const reported = new Set<string>();
  for (const front of sceneIndex.elements.filter(isSolid)) {
    const outline = outlineOf(front, -SLACK);
    for (const back of sceneIndex.near(boundsOf([front]))) {
      if (!isSolid(back) || sceneIndex.layerOf(back) >= sceneIndex.layerOf(front)) continue;
      if (!intersects(outlineOf(back, -SLACK), outline) || isExcused(sceneIndex, back, front)) continue;
      const problem = judge(sceneIndex, back, front);
      const pair = JSON.stringify(problem?.ids);
      if (problem && !reported.has(pair)) yield problem;
      reported.add(pair);
    }
  }
}
