import { type Box, isLinear, type Point, type SceneElement, wordsOf } from './elements.ts';
import { between, centreOf, pathOf } from './geometry.ts';
import { EXCALIFONT, type Font, layOutText, type MeasureText } from './text.ts';

// The figures in this file are Excalidraw's own, so that a label stays put when the editor lays it out again.
const PADDING = 5;

/** How many times larger a shape is than the upright box that fits in it. */
export function roominessOf(type: SceneElement['type']): number {
  return type === 'ellipse' ? Math.SQRT2 : type === 'diamond' ? 2 : 1;
}

export function fontOf({ fontSize, fontFamily, lineHeight }: SceneElement): Font & { lineHeight?: number } {
  return { fontSize: fontSize ?? 20, fontFamily: fontFamily ?? EXCALIFONT, lineHeight };
}

/** Where a shape's label may go. */
export function textAreaOf(shape: SceneElement): Box {
  const [cx, cy] = centreOf(shape);
  const width = shape.width / roominessOf(shape.type) - 2 * PADDING;
  const height = shape.height / roominessOf(shape.type) - 2 * PADDING;
  return { x: cx - width / 2, y: cy - height / 2, width, height };
}

function middleOf(path: Point[]): Point {
  const [before, after] = [path[Math.floor((path.length - 1) / 2)], path[Math.floor(path.length / 2)]];
  return before && after ? between(before, after, 0.5) : [0, 0];
}

/** Wraps a label to its container, or to `limit` if that is narrower. */
export function wrapLabel(
  label: SceneElement,
  container: SceneElement,
  measure: MeasureText,
  limit = Infinity,
): SceneElement {
  const font = fontOf(label);
  const room = isLinear(container)
    ? Math.max(container.width * 0.7, font.fontSize * 11)
    : Math.max(textAreaOf(container).width, font.fontSize);
  const originalText = wordsOf(label);
  const block = layOutText(originalText, font, measure, Math.min(room, limit));
  // An export cuts an arrow exactly at its label's box, which would leave the line touching the letters.
  return { ...label, originalText, ...block, width: block.width + (isLinear(container) ? 2 * PADDING : 0) };
}

/** The shape, grown if need be to hold its wrapped label. */
export function growAround(shape: SceneElement, label: SceneElement): SceneElement {
  const needed = (size: number): number => Math.ceil((size + 2 * PADDING) * roominessOf(shape.type));
  const area = textAreaOf(shape);
  return {
    ...shape,
    width: label.width > area.width + 1 ? needed(label.width) : shape.width,
    height: label.height > area.height ? needed(label.height) : shape.height,
  };
}

export function placeLabel(label: SceneElement, container: SceneElement): SceneElement {
  if (isLinear(container)) {
    const [x, y] = middleOf(pathOf(container));
    return { ...label, x: x - label.width / 2, y: y - label.height / 2 };
  }
  const area = textAreaOf(container);
  const across = label.textAlign === 'left' ? 0 : label.textAlign === 'right' ? 1 : 0.5;
  const down = label.verticalAlign === 'top' ? 0 : label.verticalAlign === 'bottom' ? 1 : 0.5;
  return {
    ...label,
    x: area.x + (area.width - label.width) * across,
    y: area.y + (area.height - label.height) * down,
    angle: container.angle ?? 0,
  };
}
