import {
  type Camera,
  type CheckpointData,
  isCamera,
  type SceneElement,
  type StoredElement,
} from '@scratchwork/scene';
import { fromMermaid } from '../mermaid/convert.ts';
import { type Content, EMPTY } from '../scenes/content/changes.ts';
import { digestOfDrawing, type MermaidRecord, originalOf, recordOf } from './mermaid-record.ts';

export interface MermaidDrawing {
  content: Content;
  cameras: Camera[];
  title?: string;
  warnings: string[];
}

const elementsOf = ({ elements }: Content): SceneElement[] => elements as unknown as SceneElement[];

/** Draws the source, and keeps it in `appState.mermaid`. What people added to `current` stays. */
export async function drawMermaid(source: string, current: Content = EMPTY): Promise<MermaidDrawing> {
  const { data, ...about } = await fromMermaid(source);
  const drawn: CheckpointData = JSON.parse(data);
  const fresh = drawn.elements.filter((entry) => !isCamera(entry)) as SceneElement[];
  const replaced = new Set([...(recordOf(current)?.originals ?? []), ...fresh].map(({ id }) => id));
  const elements = [...fresh, ...elementsOf(current).filter(({ id }) => !replaced.has(id))];
  const mermaid: MermaidRecord = {
    source,
    originals: fresh.map(originalOf),
    digest: digestOfDrawing(elements),
  };
  const content = {
    elements: elements as unknown as StoredElement[],
    appState: { ...drawn.appState, ...current.appState, mermaid },
    files: { ...current.files, ...drawn.files },
  };
  return { ...about, content, cameras: drawn.elements.filter(isCamera) };
}

/** Undefined for a drawing that never came from Mermaid. */
export function mermaidOf(content: Content): { source: string; isEdited: boolean } | undefined {
  const record = recordOf(content);
  return (
    record && { source: record.source, isEdited: record.digest !== digestOfDrawing(elementsOf(content)) }
  );
}
