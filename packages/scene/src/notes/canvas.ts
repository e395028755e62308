import { isJsonObject, type JsonObject } from '@scratchwork/contracts';
import { INK } from '../colours.ts';
import { withDefaults } from '../defaults.ts';
import type { SceneElement } from '../elements.ts';
import { labelIdFor } from '../extract.ts';
import { placeLabel, textAreaOf } from '../labels.ts';
import { draftOf, type StoredElement } from '../patch/scene.ts';
import { layOutText, lineHeightOf } from '../text.ts';
import { typicalWidth } from '../typical-width.ts';
import { extractPlainTextFromNoteContent, toNoteContent } from './content.ts';

const NOTE_LINK = 'note://';
/** Nunito, the nearest of Excalidraw's families to the note editor's. */
const FONT = { fontFamily: 6, fontSize: 16 };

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

function labelFor(box: SceneElement, words: string, id: string): SceneElement {
  const area = textAreaOf(box);
  const width = Math.max(area.width, FONT.fontSize);
  const room = Math.max(1, Math.floor(area.height / (FONT.fontSize * lineHeightOf(FONT.fontFamily))));
  const lines = layOutText(words.slice(0, 20_000), FONT, typicalWidth, width).text.split('\n');
  const shown = (lines.length > room ? [...lines.slice(0, room - 1), '…'] : lines).join('\n');
  const { groupIds, frameId, opacity } = box;
  const style = { ...FONT, strokeColor: INK, textAlign: 'left', verticalAlign: 'top' };
  const text = { ...layOutText(shown, FONT, typicalWidth), originalText: words };
  return placeLabel(
    withDefaults({ type: 'text', containerId: box.id, groupIds, frameId, opacity, ...style, ...text }, id),
    box,
  );
}

/** For whatever has no note editor: each note becomes a rectangle showing as much of its text as fits. */
export function notesAsRectangles(elements: readonly StoredElement[]): SceneElement[] {
  const taken = new Set<string | undefined>(elements.map(({ id }) => id));
  return elements.flatMap((element) => {
    if (element.type !== 'note') return [draftOf(element) as SceneElement];
    const { noteContent, ...rest } = element;
    const box = {
      ...withDefaults(draftOf({ ...rest, type: 'rectangle' }), element.id),
      index: draftOf(element).index,
    };
    const words = extractPlainTextFromNoteContent(toNoteContent(noteContent));
    if (!words.trim()) return [box];
    const label = labelFor(box, words, labelIdFor(box.id, taken));
    return [{ ...box, boundElements: [...(box.boundElements ?? []), { id: label.id, type: 'text' }] }, label];
  });
}
