import { restoreElements } from '@excalidraw/excalidraw';
import type { ExcalidrawElement } from '@excalidraw/excalidraw/element/types';
import type { BinaryFileData, BinaryFiles } from '@excalidraw/excalidraw/types';
import {
  convertRawElements,
  type Entry,
  isPseudo,
  notesAsRectangles,
  type StoredElement,
} from '@scratchwork/scene';
import { type Content, type Image, inlineImages } from './content.ts';

/**
 * Casts between our element type and Excalidraw's. They describe the same objects, but Excalidraw's has branded
 * numbers.
 */
export const ours = (elements: readonly ExcalidrawElement[]): StoredElement[] =>
  elements as unknown as StoredElement[];
export const theirs = (elements: readonly object[]): ExcalidrawElement[] => elements as ExcalidrawElement[];

export const asFileData = (image: Image): BinaryFileData => ({ created: 0, ...image }) as BinaryFileData;

export function filesOf({ files }: Content): BinaryFiles {
  return Object.fromEntries(inlineImages(files).map((image) => [image.id, asFileData(image)]));
}

/** Fills in what the editor expects. It writes to what it is given, so it gets a copy. */
export function restored(elements: readonly object[]): ExcalidrawElement[] {
  return restoreElements(theirs(structuredClone(elements)), null, { repairBindings: true }).filter(
    ({ isDeleted }) => !isDeleted,
  );
}

/** Complete elements of any drawing, shorthand too, with each note as a rectangle holding its text. */
export function flattened({ elements }: Content): ExcalidrawElement[] {
  const drawn = (elements as Entry[]).filter((entry) => !isPseudo(entry)) as unknown as StoredElement[];
  return restored(convertRawElements(notesAsRectangles(drawn)));
}
