import { isJsonObject, type JsonObject } from '@scratchwork/contracts';
import type { StoredElement } from '../patch/scene.ts';
import { toNoteContent } from './content.ts';

const NOTE_LINK = 'note://';

/** Excalidraw drops types that it does not know, so on the canvas a note is an embeddable. */
export function notesToEmbeddables(elements: readonly StoredElement[]): StoredElement[] {
  return elements.map((element) => {
    if (element.type !== 'note') return element;
    const { noteContent, customData, ...rest } = element;
    const data = { ...(isJsonObject(customData) && customData), noteContent };
    return { ...rest, type: 'embeddable', link: NOTE_LINK + element.id, customData: data };
  });
}

/** A pasted copy still links to its original's id, so only the scheme counts. */
export function noteFromEmbeddable<Fields extends JsonObject>(element: Fields): Fields {
  const { type, link } = element;
  if (type !== 'embeddable' || typeof link !== 'string' || !link.startsWith(NOTE_LINK)) return element;
  const { customData, ...rest } = element as JsonObject;
  const { noteContent, ...data } = isJsonObject(customData) ? customData : { noteContent: '' };
  const kept = Object.keys(data).length > 0 && { customData: data };
  const note: JsonObject = {
    ...rest,
    ...kept,
    type: 'note',
    link: null,
    noteContent: toNoteContent(noteContent),
  };
  return note as Fields;
}

export function notesFromEmbeddables(elements: readonly StoredElement[]): StoredElement[] {
  return elements.map(noteFromEmbeddable);
}
