import type { Named } from '../convert.ts';
import { type Box, isComplete, isShape, labelsByContainer, type SceneElement, wordsOf } from '../elements.ts';
import { fontOf, growAround, roominessOf, textAreaOf, wrapLabel } from '../labels.ts';
import { layOutText, type MeasureText, piecesOf } from '../text.ts';
import { change, type Edit, isMainPart, isUnseenBox, measured } from './edit.ts';

export type Size = Pick<Box, 'width' | 'height'>;

const LEAST: Size = { width: 120, height: 56 };
/** A longer label is wrapped. */
const LINE_WIDTH = 220;
const PADDING = 16;
/** The share of a cylinder's height that a centred label can take without touching the rim. */
const CYLINDER_ROOM = 0.45;
/** A cylinder widens for a label up to this, which keeps it clear of the neighbours that Mermaid gave it. */
const CYLINDER_WIDTH = 170;

/** The size of a new shape that states none: enough for its label, and no less than a small neighbour of its kind. */
export function naturalSize(
  shape: Named,
  label: Named | undefined,
  neighbour: SceneElement | undefined,
  measure: MeasureText,
): Size {
  const plain = measured(shape, measure);
  if (!isShape(shape) || !label) return plain;
  const text = measured(label, measure);
  const isModel = neighbour?.type === shape.type && neighbour.width <= 260 && neighbour.height <= 120;
  const least = isModel ? neighbour : LEAST;
  const block = layOutText(wordsOf(label), fontOf(text), measure, LINE_WIDTH);
  const around = (size: number): number => Math.ceil((size + PADDING) * roominessOf(shape.type));
  const width = shape.width ?? Math.max(least.width, around(block.width + PADDING));
  const sized = { ...plain, width, height: shape.height ?? Math.max(least.height, around(block.height)) };
  return growAround(sized, wrapLabel(text, sized, measure));
}

/** Gives a restated element the place, size and groups that it does not state itself. */
export function keepPlaces(edit: Edit): void {
  const { before, elements, touched } = edit;
  const restated = [...touched].flatMap((id) => {
    const [old, now] = [before.get(id), elements.get(id)];
    return old && now && !isComplete(now) && !old.containerId && !now.containerId ? [{ old, now }] : [];
  });
  if (restated.length === 0) return;
  const [labels, oldLabels] = [labelsByContainer(elements.values()), labelsByContainer(before.values())];
  for (const { old, now } of restated) {
    const hasSize = !old.points && !now.children && ![old.type, now.type].some((type) => UNSIZED.has(type));
    const isAnchored = now.x == null || now.y == null || isMainPart(old);
    if (!isAnchored || (now.type === 'arrow' && !now.points)) continue;
    const [groupIds, frameId] = [now.groupIds ?? old.groupIds, now.frameId ?? old.frameId];
    const size = hasSize && { width: now.width ?? old.width, height: now.height ?? old.height };
    const ties = { groupIds, frameId: elements.has(frameId ?? '') ? frameId : null };
    change(edit, now, { x: now.x ?? old.x, y: now.y ?? old.y, ...size, ...ties });
    const label = labels.get(now.id);
    // The title of a table or a subgraph stays at its top.
    const verticalAlign = label?.verticalAlign ?? oldLabels.get(now.id)?.verticalAlign;
    if (label && !isComplete(label)) change(edit, label, { ...ties, verticalAlign });
  }
}

/** Their size comes from their words or their points. */
const UNSIZED = new Set(['text', 'arrow', 'line', 'freedraw']);

/** Grows a shape about its centre when its new label would break within a word, or would not fit a figure. */
export function fitRewordedShapes(edit: Edit): void {
  const { before, elements, touched, placed, measure } = edit;
  for (const id of Array.from(touched)) {
    const label = elements.get(id);
    const [old, host] = [before, elements].map((all) => all.get(label?.containerId ?? ''));
    if (!label || !old || !host || isComplete(label) || !isShape(host) || host.width !== old.width) continue;
    const [shape, text] = [measured(host, measure), measured(label, measure)];
    const isInFigure = shape.groupIds?.some((group) => before.has(group));
    // The title of a table has one line's room above the first rule.
    const pieces =
      isInFigure && text.verticalAlign === 'top' ? wordsOf(label).split('\n') : piecesOf(wordsOf(label));
    const widest = pieces.reduce((most, piece) => Math.max(most, measure(piece, fontOf(text))), 0);
    const isCylinder = isInFigure && isUnseenBox(shape);
    const least = isCylinder ? layOutText(wordsOf(label), fontOf(text), measure, CYLINDER_WIDTH).width : 0;
    const lack = Math.max(least, Math.min(widest, 1.5 * LINE_WIDTH)) - textAreaOf(shape).width;
    const extra = lack > 0 ? 2 * Math.ceil(((lack + PADDING) * roominessOf(shape.type)) / 2) : 0;
    const wider = {
      ...shape,
      x: shape.x - (placed.has(host.id) ? 0 : extra / 2),
      width: shape.width + extra,
    };
    const wrapped = wrapLabel(text, wider, measure);
    const { x, width, height: filled } = growAround(wider, wrapped);
    const height = isCylinder ? Math.max(filled, Math.ceil(wrapped.height / CYLINDER_ROOM)) : filled;
    // A participant's box grows upward, away from the first message.
    const y = isMainPart(shape) && !placed.has(host.id) ? shape.y + shape.height - height : shape.y;
    if (extra > 0 || (isInFigure && height !== shape.height)) change(edit, host, { x, y, width, height });
  }
}
