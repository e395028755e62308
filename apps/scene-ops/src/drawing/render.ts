import { type InputOf, isJsonObject, type OutputOf, type renderDiagram } from '@scratchwork/contracts';
import {
  boundsOf,
  type CheckpointData,
  canvasColourOf,
  findProblems,
  notesAsRectangles,
  outlineScene,
  type SceneElement,
  type StoredElement,
  splitBackdrop,
  withOriginalTypes,
} from '@scratchwork/scene';
import { elementsOf } from '../checkpoints/data.ts';
import { withinMemory } from '../workers/memory-guard.ts';
import { withAffordableLabels } from './arrow-labels.ts';
import type { ExportOptions, loadExcalidraw } from './excalidraw.ts';
import { withServerFonts } from './picture-fonts.ts';
import { toXml } from './xml.ts';

type Format = InputOf<typeof renderDiagram>['format'];
type Rendering = Pick<OutputOf<typeof renderDiagram>, 'problems' | 'content' | 'png'>;

/** Models refuse or shrink a larger picture. */
const MAX_SIDE = 2000;
const MAX_SCALE = 1.5;
/** No row filter, which does little for flat colours: a quarter of the time, for a quarter more bytes. */
const FAST_PNG = { compressionLevel: 3, filters: 0x08 };
/** The canvas would read any other address as a file path or a URL. */
const INLINE_IMAGE = /^data:image\/[\w.+-]+;base64,/;

async function excalidraw(): ReturnType<typeof loadExcalidraw> {
  return (await import('./excalidraw.ts')).loadExcalidraw();
}

function exportOptions(data: CheckpointData, elements: SceneElement[]): ExportOptions {
  const { backdrop, content } = splitBackdrop(elements);
  const isInline = (file: unknown): boolean => isJsonObject(file) && INLINE_IMAGE.test(String(file.dataURL));
  return {
    elements: content,
    files: Object.fromEntries(Object.entries(data.files ?? {}).filter(([, file]) => isInline(file))),
    appState: {
      viewBackgroundColor: backdrop?.backgroundColor ?? canvasColourOf(data),
      exportBackground: true,
    },
    exportPadding: 20,
  };
}

function scaleFor({ width, height }: { width: number; height: number }): number {
  return Math.min(MAX_SCALE, MAX_SIDE / Math.max(width, height));
}

async function toPng(options: ExportOptions): Promise<string> {
  const exportScale = scaleFor(boundsOf(options.elements));
  const canvas = await (await excalidraw()).exportToCanvas({
    ...options,
    elements: withAffordableLabels(options.elements, exportScale, options.appState.viewBackgroundColor),
    files: Object.fromEntries(
      Object.entries(options.files as Record<string, { dataURL: string }>).map(([id, file]) => [
        id,
        { ...file, dataURL: withServerFonts(file.dataURL) },
      ]),
    ),
    // A labelled arrow is drawn on a canvas of its own, at this scale.
    appState: { ...options.appState, exportScale },
    getDimensions(width, height) {
      const scale = scaleFor({ width, height });
      return {
        width: Math.max(1, Math.round(width * scale)),
        height: Math.max(1, Math.round(height * scale)),
        scale,
      };
    },
  });
  return canvas.encodeSync('png', FAST_PNG).toString('base64');
}

async function toText(
  data: CheckpointData,
  elements: SceneElement[],
  format: Exclude<Format, 'png'>,
): Promise<string> {
  if (format === 'outline') return outlineScene(elements);
  if (format === 'svg') return toXml(await (await excalidraw()).exportToSvg(exportOptions(data, elements)));
  const { appState = { viewBackgroundColor: canvasColourOf(data) }, files = {} } = data;
  return JSON.stringify({
    type: 'excalidraw',
    version: 2,
    source: 'scratchwork',
    elements: withOriginalTypes(elements),
    appState,
    files,
  });
}

export async function render(text: string, format: Format): Promise<Rendering> {
  const data: CheckpointData = JSON.parse(text);
  const elements = elementsOf(notesAsRectangles(data.elements as unknown as StoredElement[]));
  const problems = findProblems(elements, canvasColourOf(data));
  if (format === 'png')
    return { problems, png: await withinMemory(() => toPng(exportOptions(data, elements))) };
  return { problems, content: await toText(data, elements, format) };
}
