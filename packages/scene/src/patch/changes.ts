import type { JsonObject } from '@scratchwork/contracts';
import type { Named } from '../convert.ts';
import { ENDS, isLinear, type Point, targetOf } from '../elements.ts';
import { noteFromEmbeddable } from '../notes/canvas.ts';
import { toNoteContent } from '../notes/content.ts';
import { draftOf, type StoredElement, storedOf } from './scene.ts';

export const PLACE = ['x', 'y', 'width', 'height', 'angle', 'points', 'type'];
export const WORDING = ['text', 'originalText', 'fontSize', 'fontFamily', 'lineHeight'];
/** Changes that hold all of these come from an editor, which has laid the text out already. */
export const LAID_OUT = ['text', 'originalText', 'width', 'height'];

const NOTE_LOOK = { width: 320, height: 240, backgroundColor: '#fff9db', strokeWidth: 1, roughness: 0 };

/** Takes `text` on a shape as its label, and either on a note as its content. */
function withWords(fields: JsonObject, type: unknown): JsonObject {
  const { text, label, ...rest } = fields;
  const words = (label as { text?: string } | undefined)?.text ?? label ?? text ?? undefined;
  if (type === 'note' && (words !== undefined || 'noteContent' in fields)) {
    return {
      ...(words === undefined ? fields : rest),
      noteContent: toNoteContent(fields.noteContent ?? words),
    };
  }
  if (words === undefined) return fields;
  if (type !== 'text') return { ...rest, label: label ?? text };
  return { ...rest, ...(typeof label === 'object' && label), text: words };
}

/** A new element as shorthand that the expansion takes. A note may come as the canvas held it. */
export function draftFrom(given: StoredElement): Named {
  const element = noteFromEmbeddable(given);
  const [id, type] = [element.id.trim(), element.type.trim()];
  const fields = type === 'note' ? { ...NOTE_LOOK, noteContent: null, ...element } : element;
  return draftOf({ ...withWords(fields, type), id, type });
}

function reworded(text: Named, changes: JsonObject): Named {
  const isResized = 'width' in changes && !('height' in changes);
  if (!isResized && !WORDING.some((field) => field in changes)) return text;
  if (LAID_OUT.every((field) => field in changes)) return text;
  const originalText = 'text' in changes && !changes.originalText ? text.text : text.originalText;
  // A label's width would be taken as a limit on it.
  return { ...text, originalText, height: undefined, ...(text.containerId && { width: undefined }) };
}

function scaled(points: Point[], from: Named, to: Named): Point[] {
  const ratio = (side: 'width' | 'height'): number => (from[side] ? (to[side] ?? 0) / from[side] : 1);
  return points.map(([x, y]) => [x * ratio('width'), y * ratio('height')]);
}

function redrawn(line: Named, old: Named, changes: JsonObject): Named {
  const named = ENDS.filter((end) => changes[end] && !changes[`${end}Binding`]);
  const next = { ...line, ...Object.fromEntries(named.map((end) => [`${end}Binding`, null])) };
  if ('points' in changes) return 'width' in changes ? next : { ...next, width: undefined };
  if (ENDS.some((end) => targetOf(next, end) && targetOf(next, end) !== targetOf(old, end))) {
    const [width, height] = next.points?.at(-1) ?? [next.width, next.height];
    // The end that stays is aimed afresh too.
    const [startBinding, endBinding] = ENDS.map((end) => {
      const binding = next[`${end}Binding`];
      return binding && !(`${end}Binding` in changes) ? { elementId: binding.elementId } : binding;
    });
    return { ...next, startBinding, endBinding, points: undefined, width, height };
  }
  const isResized = next.width !== old.width || next.height !== old.height;
  return isResized && next.points
    ? { ...next, points: scaled(next.points, old, next), width: undefined }
    : next;
}

/** A shallow merge. What the changes put out of date is left out, so that the expansion works it out again. */
export function merged(old: Named, given: JsonObject): Named {
  const type: string = typeof given.type === 'string' ? given.type.trim() : old.type;
  const changes = withWords(
    type === 'note' && type !== storedOf(old).type ? { noteContent: null, ...given } : given,
    type,
  );
  const next = draftOf({ ...storedOf(old), ...changes, id: old.id, type });
  if (next.type === 'text') return reworded(next, changes);
  return isLinear(next) ? redrawn(next, old, changes) : next;
}
