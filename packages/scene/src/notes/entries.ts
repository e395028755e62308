import { isJsonObject } from '@scratchwork/contracts';
import type { Entry } from '../elements.ts';
import type { StoredElement } from '../patch/scene.ts';
import { notesAsRectangles } from './rectangles.ts';

function isNote(entry: unknown): entry is StoredElement {
  return isJsonObject(entry) && entry.type === 'note' && typeof entry.id === 'string';
}

/** For `checkEntry`: a note must be a good rectangle. */
export function noteAsBox(entry: unknown): unknown {
  return isNote(entry) ? { ...entry, type: 'rectangle' } : entry;
}

/** A checked entry as a diagram holds it. Diagrams have no notes, so one becomes a rectangle and its text. */
export function drawnAs(entry: unknown): Entry[] {
  return isNote(entry) ? notesAsRectangles([entry]) : [entry as Entry];
}
