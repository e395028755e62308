import {
  boundsOf,
  type Camera,
  type CheckpointData,
  grow,
  isCamera,
  type SceneElement,
  type StoredElement,
  widenTo4x3,
} from '@scratchwork/scene';
import { fromMermaid } from '../mermaid/convert.ts';
import { type Content, EMPTY } from '../scenes/content/changes.ts';
import { shortList } from '../warnings.ts';
import { mergeRedraw } from './mermaid-merge.ts';
import { Drawing } from './mermaid-pairs.ts';
import { digestOfDrawing, type MermaidRecord, originalOf, recordOf } from './mermaid-record.ts';

const CAMERA_MARGIN = 40;

export interface MermaidDrawing {
  content: Content;
  cameras: Camera[];
  title?: string;
  warnings: string[];
}

const elementsOf = ({ elements }: Content): SceneElement[] => elements as unknown as SceneElement[];

/** Draws the source, and keeps it in `appState.mermaid`. What people have done to `current` stays. */
export async function drawMermaid(source: string, current: Content = EMPTY): Promise<MermaidDrawing> {
  const { data, title, direction, warnings } = await fromMermaid(source);
  const drawn: CheckpointData = JSON.parse(data);
  const fresh = drawn.elements.filter((entry) => !isCamera(entry)) as SceneElement[];
  const last = recordOf(current);
  const { elements, warnings: clashes } = mergeRedraw({
    fresh: new Drawing(fresh),
    current: new Drawing(elementsOf(current)),
    originals: new Map(last?.originals.map((original) => [original.id, original])),
    isTurned: !!direction && !!last?.direction && direction !== last.direction,
  });
  const mermaid: MermaidRecord = {
    source,
    ...(direction && { direction }),
    originals: fresh.map(originalOf),
    digest: digestOfDrawing(elements),
  };
  const shown = new Set(elements.map(({ fileId }) => fileId));
  const dropped = new Set(elementsOf(current).flatMap(({ fileId }) => (shown.has(fileId) ? [] : fileId)));
  const files = Object.entries({ ...current.files, ...drawn.files }).filter(([id]) => !dropped.has(id));
  return {
    content: {
      elements: elements as unknown as StoredElement[],
      appState: { ...drawn.appState, ...current.appState, mermaid },
      files: Object.fromEntries(files),
    },
    cameras: [{ type: 'cameraUpdate', ...widenTo4x3(grow(boundsOf(elements), CAMERA_MARGIN)) }],
    title,
    warnings: [...warnings, ...shortList(clashes)],
  };
}

/** Undefined for a drawing that never came from Mermaid. */
export function mermaidOf(content: Content): { source: string; isEdited: boolean } | undefined {
  const record = recordOf(content);
  return (
    record && { source: record.source, isEdited: record.digest !== digestOfDrawing(elementsOf(content)) }
  );
}
