import { isCamera } from '@scratchwork/scene';
import { elementsOf, serialise } from '../checkpoints/data.ts';
import { readDocument } from '../read-input.ts';

/** A saved drawing as a checkpoint's JSON. */
export function fromFile(input: string | Uint8Array): { data: string; warnings: string[] } {
  const text = typeof input === 'string' ? input : new TextDecoder().decode(input);
  const { elements, files, appState } = readDocument(text, 'json');
  const scene = { elements: [...elementsOf(elements), ...elements.filter(isCamera)], files, appState };
  return { data: serialise(scene, 'json'), warnings: [] };
}
