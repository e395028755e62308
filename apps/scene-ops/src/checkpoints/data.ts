import { badArgument, type JsonObject, MAX_INPUT_BYTES, type ToolError } from '@scratchwork/contracts';
import {
  type CheckpointData,
  type Entry,
  isCamera,
  isComplete,
  isPseudo,
  resolveScene,
  type SceneElement,
  withOriginalTypes,
} from '@scratchwork/scene';
import { measureText } from '../drawing/fonts.ts';
import { readDocument } from '../read-input.ts';

export function tooLarge(argument: string): ToolError {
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

function areAsSent(elements: object[], whole: JsonObject): boolean {
  const sent = whole.elements as unknown[];
  return elements.length === sent.length && elements.every((element, at) => element === sent[at]);
}

/** The scene as Excalidraw can open it. Image files do not travel. */
export function toUpload(text: string): string {
  const { whole, elements: entries, files = {} } = readDocument(text, 'json');
  const elements = withOriginalTypes(elementsOf(entries));
  if (areAsSent(elements, whole) && Object.keys(files).length === 0) return text;
  return JSON.stringify({ type: 'excalidraw', version: 2, ...whole, elements, files: undefined });
}
