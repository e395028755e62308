import { contrast, fillStrength, paint, READABLE } from '../colours.ts';
import { type Point, type SceneElement, wordsOf } from '../elements.ts';
import {
  boxAround,
  centreOf,
  clip,
  distance,
  holds,
  intersects,
  outlineOf,
  pathOf,
  segmentsOf,
} from '../geometry.ts';
import { placeLabel, textAreaOf } from '../labels.ts';
import { isMainPart } from '../layout/edit.ts';
import { piecesOf } from '../text.ts';
import { encloses, type Problem, type SceneIndex } from './scene-index.ts';

/** WCAG asks less contrast of text from this size up. */
const LARGE_TEXT = { fontSize: 24, contrast: 3 };
/** The padding inside a shape, which a label may use up before it crosses the outline. */
const SPARE = 10;
/** Excalidraw takes a path whose ends are this near for a closed one. */
const CLOSING_GAP = 8;

function splitsWord(label: SceneElement): boolean {
  const countWords = (text: string): number => piecesOf(text).filter((piece) => piece.trim()).length;
  const [shown, typed] = [label.text ?? '', wordsOf(label)];
  // A program that rewords a label often leaves `originalText` as it was.
  const isSameText = shown.replace(/\s/g, '') === typed.replace(/\s/g, '');
  return isSameText && countWords(shown) > countWords(typed);
}

function overflowOf(label: SceneElement, container: SceneElement): string | undefined {
  if (container.points) {
    const isHidden = holds(outlineOf(label, 6), pathOf(container));
    return isHidden ? 'hides its whole arrow. Shorten the label, or lengthen the arrow' : undefined;
  }
  const area = textAreaOf(container);
  const isLarger = label.width > area.width + SPARE || label.height > area.height + SPARE;
  // A long, low label fits in an ellipse or a diamond though it is wider than the box that the editor allows.
  if (isLarger && !holds(outlineOf(container), outlineOf(placeLabel(label, container)))) {
    return 'is larger than its shape. Enlarge the shape';
  }
  return splitsWord(label) ? 'breaks in the middle of a word. Widen the shape' : undefined;
}

export function* overflowingLabels(sceneIndex: SceneIndex): Generator<Problem> {
  for (const [id, label] of sceneIndex.labels) {
    const container = sceneIndex.byId.get(id);
    const fault = container && overflowOf(label, container);
    if (fault) yield { kind: 'text_overflow', ids: [id], message: `The label of "${id}" ${fault}.` };
  }
}

/** The rows of a table or a class are loose texts in its group, which must keep within their own cells. */
export function* overflowingRows(sceneIndex: SceneIndex): Generator<Problem> {
  for (const text of sceneIndex.elements) {
    if (text.type !== 'text' || text.containerId) continue;
    const table = text.groupIds?.flatMap((group) => sceneIndex.byId.get(group) ?? []).find(isMainPart);
    if (!table || table === text) continue;
    const inner = outlineOf(text, -2);
    const isCrossed = (part: SceneElement): boolean =>
      part.points
        ? segmentsOf(pathOf(part)).some((segment) => clip(segment, inner))
        : part.type === 'text' && part !== text && intersects(outlineOf(part, -2), inner);
    const parts = sceneIndex.near(text).filter(({ groupIds }) => groupIds?.includes(table.id));
    if (encloses(table, text) && !parts.some(isCrossed)) continue;
    const message = `"${text.id}" has outgrown its place in "${table.id}". Send the change as new mermaid, or make room for it.`;
    yield { kind: 'text_overflow', ids: [table.id, text.id], message };
  }
}

/**
 * Whether a point lies in a filled path. Excalidraw fills only a closed one. A point inside has an odd number of edges
 * to its right.
 */
function fills(path: Point[], [x, y]: Point): boolean {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last || distance(first, last) > CLOSING_GAP) return false;
  const crossed = segmentsOf([...path, first]).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay),
  );
  return crossed.length % 2 === 1;
}

/** The colour behind a text, or undefined if it lies on a picture. */
function groundOf(sceneIndex: SceneIndex, text: SceneElement, canvas: string): string | undefined {
  const centre = centreOf(text);
  let ground: string | undefined = canvas;
  for (const shape of sceneIndex.near(boxAround([centre]))) {
    if (
      shape.type === 'text' ||
      shape.type === 'arrow' ||
      sceneIndex.layerOf(shape) > sceneIndex.layerOf(text)
    )
      continue;
    if (!(shape.points ? fills(pathOf(shape), centre) : holds(outlineOf(shape), [centre]))) continue;
    if (shape.type === 'image') ground = undefined;
    else ground &&= paint(ground, shape.backgroundColor, fillStrength(shape));
  }
  return ground;
}

export function* paleTexts(sceneIndex: SceneIndex, canvas: string): Generator<Problem> {
  for (const text of sceneIndex.elements) {
    const ground = text.type === 'text' && wordsOf(text).trim() && groundOf(sceneIndex, text, canvas);
    if (!ground) continue;
    const ratio = contrast(paint(ground, text.strokeColor, (text.opacity ?? 100) / 100), ground);
    const least = (text.fontSize ?? 20) >= LARGE_TEXT.fontSize ? LARGE_TEXT.contrast : READABLE;
    if (Math.round(ratio * 10) / 10 >= least) continue;
    const { id } = sceneIndex.ownerOf(text);
    const message = `The text of "${id}" has a contrast of ${ratio.toFixed(1)}:1 on ${ground}. It needs ${least}:1.`;
    yield { kind: 'low_contrast', ids: [id], message };
  }
}
