import { isJsonObject } from '@scratchwork/contracts';
import { createNoteContentFromText, toNoteContent } from '../notes/content.ts';
import type { StoredElement } from './scene.ts';

export type NormalizedElements = StoredElement[];

const trimmed = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

function withContent(note: StoredElement): StoredElement {
  const given = note.noteContent;
  if (trimmed(given) && given !== '[]') return note;
  return {
    ...note,
    noteContent: Array.isArray(given) ? toNoteContent(given) : createNoteContentFromText(''),
  };
}

/** Gives each object a type and an id of its own. One that needs nothing is returned as it is. */
export function normalizeSceneElements(elements: readonly unknown[]): NormalizedElements {
  const taken = new Set<string>();
  /** Remembered so that many repeats of one id do not take quadratic time. */
  const suffixes = new Map<string, number>();
  return elements.flatMap((element, index) => {
    if (!isJsonObject(element)) return [];
    const wanted = trimmed(element.id) || `el_${index}`;
    const type = trimmed(element.type) || 'rectangle';
    let id = wanted;
    while (taken.has(id)) {
      suffixes.set(wanted, (suffixes.get(wanted) ?? 0) + 1);
      id = `${wanted}_${suffixes.get(wanted)}`;
    }
    taken.add(id);
    const named =
      id === element.id && type === element.type ? (element as StoredElement) : { ...element, id, type };
    return [type === 'note' ? withContent(named) : named];
  });
}
