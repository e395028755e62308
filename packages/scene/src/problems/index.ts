import { PAPER, paint } from '../colours.ts';
import { indexById, type SceneElement } from '../elements.ts';
import { placeLabel } from '../labels.ts';
import { arrowsThroughShapes, danglingArrows } from './arrows.ts';
import { overlaps } from './overlaps.ts';
import { type Problem, SceneIndex } from './scene-index.ts';
import { overflowingLabels, overflowingRows, paleTexts } from './texts.ts';

/** More would only cost the model tokens, and a pile of shapes has a problem for every pair. */
const MAX_PER_CHECK = 10;

/** The editor draws an arrow's label at the arrow's middle, and leaves its stored position stale. */
function asDrawn(elements: readonly SceneElement[]): SceneElement[] {
  const byId = indexById(elements);
  return elements.map((element) => {
    const container = byId.get(element.containerId ?? '');
    return container?.type === 'arrow' ? placeLabel(element, container) : element;
  });
}

/** Finds the layout problems that a reader would notice. `canvas` is the background colour. */
export function findProblems(elements: readonly SceneElement[], canvas: string = PAPER): Problem[] {
  if (elements.length === 0) return [];
  const sceneIndex = new SceneIndex(asDrawn(elements));
  const checks = [
    overlaps(sceneIndex),
    overflowingLabels(sceneIndex),
    overflowingRows(sceneIndex),
    danglingArrows(sceneIndex),
    arrowsThroughShapes(sceneIndex),
    paleTexts(sceneIndex, paint(PAPER, canvas, 1)),
  ];
  return checks.flatMap((check) => [...check.take(MAX_PER_CHECK)]);
}
