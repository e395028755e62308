import { alphaOf, fillStrength } from '../colours.ts';
import type { SceneElement } from '../elements.ts';
import { boundsOf, centreOf, holds, intersects, outlineOf } from '../geometry.ts';
import { encloses, isSolid, type Problem, type Survey, shareGroup } from './survey.ts';

/** Hand-drawn edges wobble by about this much. */
const SLACK = 2;

function describe(survey: Survey, element: SceneElement): string {
  const owner = survey.ownerOf(element);
  return owner === element ? `"${element.id}"` : `the label of "${owner.id}"`;
}

/** A zone may hold an arrow's label, but a shape's only together with the shape. */
function ownShape(survey: Survey, element: SceneElement): SceneElement {
  const owner = survey.ownerOf(element);
  return owner.points ? element : owner;
}

/** `back` is drawn before `front`, and their outlines intersect. */
function judge(survey: Survey, back: SceneElement, front: SceneElement): Problem | undefined {
  const ids = [survey.ownerOf(back).id, survey.ownerOf(front).id];
  const [first, second] = [describe(survey, back), describe(survey, front)];
  const [backHolds, frontHolds] = [encloses(back, front), encloses(front, ownShape(survey, back))];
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
function isExcused(survey: Survey, a: SceneElement, b: SceneElement): boolean {
  if (survey.ownerOf(a) === survey.ownerOf(b)) return true;
  // Parts of one group overlap on purpose.
  if (shareGroup(a, b)) return true;
  const straddles = (label: SceneElement, zone: SceneElement): boolean =>
    survey.ownerOf(label).type === 'arrow' && zone.type !== 'text' && survey.isZone(zone);
  return straddles(a, b) || straddles(b, a);
}

export function* overlaps(survey: Survey): Generator<Problem> {
  const reported = new Set<string>();
  for (const front of survey.elements.filter(isSolid)) {
    const outline = outlineOf(front, -SLACK);
    for (const back of survey.near(boundsOf([front]))) {
      if (!isSolid(back) || survey.layerOf(back) >= survey.layerOf(front)) continue;
      if (!intersects(outlineOf(back, -SLACK), outline) || isExcused(survey, back, front)) continue;
      const problem = judge(survey, back, front);
      const pair = JSON.stringify(problem?.ids);
      if (problem && !reported.has(pair)) yield problem;
      reported.add(pair);
    }
  }
}
