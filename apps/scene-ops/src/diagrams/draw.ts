import { MAX_INPUT_BYTES, type ScenePatchOp } from '@scratchwork/contracts';
import {
  type Camera,
  type CheckpointData,
  canvasColourOf,
  findProblems,
  isCamera,
  resolveScene,
  type StoredElement,
} from '@scratchwork/scene';
import { tooLarge } from '../checkpoints/data.ts';
import { measureText } from '../drawing/fonts.ts';
import { fromFile } from '../importing/from-file.ts';
import { readEntries } from '../read-input.ts';
import { type Content, EMPTY, sizeOf } from '../scenes/content/changes.ts';
import { opsBetween } from '../scenes/content/ops-between.ts';
import {
  camerasOf,
  contentOf,
  drawnElements,
  filesInUse,
  storedElements,
  withCameras,
  withoutStandIns,
} from './checkpoint-form.ts';
import { drawMermaid } from './mermaid-source.ts';
import { asTitle, titleOf } from './title.ts';

// The jobs that turn a call's arguments into a diagram's content.

/** No complete element is smaller, so more than this many cannot fit in a diagram. */
const MAX_ELEMENTS = Math.floor(MAX_INPUT_BYTES / 300);
const CAMERA_TOLERANCE = 0.15;

export type Problems = ReturnType<typeof findProblems>;

export interface Drawn {
  content: Content;
  /** The title to use if the call gives none. */
  title: string;
  /** The ops that turn the base content, if there was any, into this drawing. */
  ops: ScenePatchOp[];
}

export interface Drawing extends Drawn {
  problems: Problems;
  /** The first camera of the call that is far from 4:3. */
  oddCamera: Camera | undefined;
}

export function problemsOf(content: Content): Problems {
  return findProblems(drawnElements(content), canvasColourOf({ elements: [], appState: content.appState }));
}

function drawn(content: Content, argument: string, base?: Content, title = ''): Drawn {
  if (sizeOf(content) > MAX_INPUT_BYTES) throw tooLarge(argument);
  return { content, title: asTitle(title) || titleOf(content), ops: base ? opsBetween(base, content) : [] };
}

/** Applies the entries of `create_view`. If they build on a checkpoint and no `base` was given, it says which. */
export function draw(text: string, base?: Content): Drawing | { restore: { id: string; index: number } } {
  const entries = readEntries(text);
  if (entries.length > MAX_ELEMENTS) throw tooLarge('elements');
  const index = entries.findIndex(({ type }) => type === 'restoreCheckpoint');
  const restore = entries[index];
  if (restore?.type === 'restoreCheckpoint' && !base) return { restore: { id: restore.id, index } };
  const start = base ?? EMPTY;
  const scene = resolveScene([...drawnElements(start), ...camerasOf(start)], entries, measureText);
  const elements = withoutStandIns(start, scene.elements as unknown as StoredElement[]);
  const content = withCameras(
    { ...start, elements, files: filesInUse(start.files, elements) },
    scene.cameras,
  );
  return {
    ...drawn(content, 'elements', base),
    problems: problemsOf(content),
    oddCamera: entries
      .filter(isCamera)
      .find(({ width, height }) => Math.abs(width / height - 4 / 3) > CAMERA_TOLERANCE),
  };
}

export async function drawFromMermaid(
  source: string,
  base?: Content,
): Promise<Drawn & { warnings: string[] }> {
  const { content, cameras, title, warnings } = await drawMermaid(source, base);
  const elements = storedElements(content.elements);
  return { ...drawn(withCameras({ ...content, elements }, cameras), 'mermaid', base, title), warnings };
}

export function drawFromFile(file: string | Uint8Array): Drawn & { warnings: string[] } {
  const { data, warnings } = fromFile(file);
  return { ...drawn(contentOf(JSON.parse(data)), 'json'), warnings };
}

/**
 * Expands a checkpoint of format 1. It was within the size limit as stored, so it is accepted however large it becomes.
 */
export function drawOldCheckpoint(data: string): Omit<Drawn, 'ops'> {
  const content = contentOf(JSON.parse(data) as CheckpointData);
  return { content, title: titleOf(content) };
}
