import { badArgument, type JsonObject, MAX_INPUT_BYTES, type ToolError } from '@scratchwork/contracts';
import {
  type Camera,
  type CheckpointData,
  canvasColourOf,
  type Entry,
  findProblems,
  isCamera,
  isComplete,
  isPseudo,
  resolveScene,
  type SceneElement,
  wordsOf,
} from '@scratchwork/scene';
import { measureText } from '../drawing/fonts.ts';
import { readDocument, readEntries } from '../read-input.ts';

/** No complete element is smaller, so more than this many cannot fit in a checkpoint. */
const MAX_ELEMENTS = Math.floor(MAX_INPUT_BYTES / 300);
const CAMERA_TOLERANCE = 0.15;
const EXCERPT_LENGTH = 300;

function tooLarge(argument: string): ToolError {
  return badArgument([argument], `the diagram would take more than ${MAX_INPUT_BYTES} bytes to store.`, {
    code: 'CAPACITY_LIMIT_REACHED',
    hint: 'Delete some elements, or split it into several diagrams.',
  });
}

export function serialise(data: CheckpointData, argument: string): string {
  const text = JSON.stringify(data);
  if (Buffer.byteLength(text) > MAX_INPUT_BYTES) throw tooLarge(argument);
  return text;
}

/** The elements to draw. What an editor saved is taken exactly as it is; shorthand is expanded. */
export function elementsOf(entries: Entry[]): SceneElement[] {
  const rest = entries.filter((entry) => !isCamera(entry));
  const complete = rest.filter((entry): entry is SceneElement => !isPseudo(entry) && isComplete(entry));
  if (complete.length === rest.length) return complete.filter(({ isDeleted }) => !isDeleted);
  return resolveScene([], entries, measureText).elements;
}

/** The files that some image still shows. */
function filesInUse({ files }: CheckpointData, elements: SceneElement[]): CheckpointData['files'] {
  const used = new Set(elements.map(({ fileId }) => fileId));
  return files && Object.fromEntries(Object.entries(files).filter(([id]) => used.has(id)));
}

export interface Drawing {
  data: string;
  problems: ReturnType<typeof findProblems>;
  /** The first camera of the call that is far from 4:3. */
  oddCamera: Camera | undefined;
}

/** Applies a call's entries. If they build on a checkpoint that was not given, it says which. */
export function draw(text: string, baseText?: string): Drawing | { restore: { id: string; index: number } } {
  const entries = readEntries(text);
  if (entries.length > MAX_ELEMENTS) throw tooLarge('elements');
  const index = entries.findIndex(({ type }) => type === 'restoreCheckpoint');
  const restore = entries[index];
  if (restore?.type === 'restoreCheckpoint' && baseText === undefined)
    return { restore: { id: restore.id, index } };
  const base: CheckpointData = baseText === undefined ? { elements: [] } : JSON.parse(baseText);
  const { elements, cameras } = resolveScene(base.elements, entries, measureText);
  const scene = {
    elements: [...elements, ...cameras],
    files: filesInUse(base, elements),
    appState: base.appState,
  };
  return {
    data: serialise(scene, 'elements'),
    problems: findProblems(elements, canvasColourOf(base)),
    oddCamera: entries
      .filter(isCamera)
      .find(({ width, height }) => Math.abs(width / height - 4 / 3) > CAMERA_TOLERANCE),
  };
}

function areAsSent(elements: Entry[], whole: JsonObject): boolean {
  const sent = whole.elements as unknown[];
  return elements.length === sent.length && elements.every((element, at) => element === sent[at]);
}

/** What to store of a person's edits: the text as it came, unless it holds deleted elements. */
export function checkEdits(text: string): string {
  const { whole, elements } = readDocument(text, 'data');
  const isClean = text.startsWith('{') && areAsSent(elements, whole);
  return isClean ? text : JSON.stringify({ ...whole, elements });
}

/** The scene as Excalidraw can open it. Image files do not travel. */
export function toUpload(text: string): string {
  const { whole, elements: entries, files = {} } = readDocument(text, 'json');
  const elements = elementsOf(entries);
  if (areAsSent(elements, whole) && Object.keys(files).length === 0) return text;
  return JSON.stringify({ type: 'excalidraw', version: 2, ...whole, elements, files: undefined });
}

/** A few of a checkpoint's texts, one a line. The largest free text comes first, as it is likely the title. */
export function excerptOf(text: string): string {
  const texts = elementsOf((JSON.parse(text) as CheckpointData).elements).filter(
    ({ type }) => type === 'text',
  );
  const weightOf = ({ containerId, fontSize }: SceneElement): number => (containerId ? 0 : (fontSize ?? 0));
  const lines = texts
    .sort((a, b) => weightOf(b) - weightOf(a))
    .map((each) => wordsOf(each).replace(/\s+/g, ' ').trim());
  return lines.filter(Boolean).join('\n').slice(0, EXCERPT_LENGTH).toWellFormed();
}
