import { exportToCanvas } from '@excalidraw/excalidraw';
import { backgroundOf, type Content } from './content.ts';
import { filesOf, flattened } from './elements.ts';

/** Draws to a canvas, so that nothing in the drawing can run or be clicked. `longestSide` scales it down. */
export function drawPicture(content: Content, longestSide: number): Promise<HTMLCanvasElement> {
  return exportToCanvas({
    elements: flattened(content),
    files: filesOf(content),
    appState: { viewBackgroundColor: backgroundOf(content) },
    exportPadding: 24,
    getDimensions(width: number, height: number) {
      const scale = Math.min(2, longestSide / Math.max(width, height));
      return { width: Math.ceil(width * scale), height: Math.ceil(height * scale), scale };
    },
  });
}
