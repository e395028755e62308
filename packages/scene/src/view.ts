import { alphaOf, fillStrength, isPlainColour, PAPER } from './colours.ts';
import type { Box, CheckpointData, SceneElement } from './elements.ts';
import { boundsOf, holds, outlineOf } from './geometry.ts';

export function canvasColourOf({ appState }: CheckpointData): string {
  return isPlainColour(appState?.viewBackgroundColor) ? appState.viewBackgroundColor : PAPER;
}

/** Grows the short side about the centre. */
export function widenTo4x3({ x, y, width, height }: Box): Box {
  const wide = Math.max(width, (height * 4) / 3);
  const tall = Math.max(height, (width * 3) / 4);
  return { x: x - (wide - width) / 2, y: y - (tall - height) / 2, width: wide, height: tall };
}

/** Sets aside a huge filled rectangle behind everything else, as a dark diagram has. It stands for the canvas. */
export function splitBackdrop(elements: readonly SceneElement[]): {
  backdrop?: SceneElement;
  content: readonly SceneElement[];
} {
  const [first, ...content] = elements;
  if (first?.type !== 'rectangle' || content.length === 0 || first.boundElements?.length)
    return { content: elements };
  const bounds = boundsOf(content);
  const isBackdrop =
    alphaOf(first.backgroundColor) * fillStrength(first) === 1 &&
    first.width * first.height > 4 * bounds.width * bounds.height &&
    Math.min(first.width, first.height) >= 1500 &&
    holds(outlineOf(first), outlineOf({ ...bounds, type: 'rectangle' }));
  return isBackdrop ? { backdrop: first, content } : { content: elements };
}
