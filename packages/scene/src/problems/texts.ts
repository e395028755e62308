import { contrast, fillStrength, paint, READABLE } from '../colours.ts';
import { type SceneElement, wordsOf } from '../elements.ts';
import { boxAround, centreOf, holds, outlineOf, pathOf } from '../geometry.ts';
import { textAreaOf } from '../labels.ts';
import { piecesOf } from '../text.ts';
import type { Problem, Survey } from './survey.ts';

/** WCAG asks less contrast of text from this size up. */
const LARGE_TEXT = { fontSize: 24, contrast: 3 };
/** The padding inside a shape, which a label may use up before it crosses the outline. */
const SPARE = 10;

function splitsWord(label: SceneElement): boolean {
  const countWords = (text: string): number => piecesOf(text).filter((piece) => piece.trim()).length;
  return countWords(label.text ?? '') > countWords(wordsOf(label));
}

function overflowOf(label: SceneElement, container: SceneElement): string | undefined {
  if (container.points) {
    const isHidden = holds(outlineOf(label, 6), pathOf(container));
    return isHidden ? 'hides its whole arrow. Shorten the label, or lengthen the arrow' : undefined;
  }
  const area = textAreaOf(container);
  if (label.width > area.width + SPARE || label.height > area.height + SPARE) {
    return 'is larger than its shape. Enlarge the shape';
  }
  return splitsWord(label) ? 'breaks in the middle of a word. Widen the shape' : undefined;
}

export function* overflowingLabels(survey: Survey): Generator<Problem> {
  for (const [id, label] of survey.labels) {
    const container = survey.byId.get(id);
    const fault = container && overflowOf(label, container);
    if (fault) yield { kind: 'text_overflow', ids: [id], message: `The label of "${id}" ${fault}.` };
  }
}

/** The colour behind a text, or undefined if it lies on a picture. */
function groundOf(survey: Survey, text: SceneElement, canvas: string): string | undefined {
  const centre = centreOf(text);
  let ground: string | undefined = canvas;
  for (const shape of survey.near(boxAround([centre]))) {
    if (shape.type === 'text' || shape.type === 'arrow' || survey.layerOf(shape) > survey.layerOf(text))
      continue;
    if (!shape.points && !holds(outlineOf(shape), [centre])) continue;
    if (shape.type === 'image') ground = undefined;
    else ground &&= paint(ground, shape.backgroundColor, fillStrength(shape));
  }
  return ground;
}

export function* paleTexts(survey: Survey, canvas: string): Generator<Problem> {
  for (const text of survey.elements) {
    const ground = text.type === 'text' && wordsOf(text).trim() && groundOf(survey, text, canvas);
    if (!ground) continue;
    const ratio = contrast(paint(ground, text.strokeColor, (text.opacity ?? 100) / 100), ground);
    const least = (text.fontSize ?? 20) >= LARGE_TEXT.fontSize ? LARGE_TEXT.contrast : READABLE;
    if (Math.round(ratio * 10) / 10 >= least) continue;
    const { id } = survey.ownerOf(text);
    const message = `The text of "${id}" has a contrast of ${ratio.toFixed(1)}:1 on ${ground}. It needs ${least}:1.`;
    yield { kind: 'low_contrast', ids: [id], message };
  }
}
