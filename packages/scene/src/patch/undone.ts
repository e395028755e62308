import { quote } from '@scratchwork/contracts';
import { ENDS, targetOf } from '../elements.ts';
import { byId, draftOf, editedFields, type Scene, type StoredElement } from './scene.ts';

interface Undone {
  conflict: string;
  /** The ids of the elements whose ops may have undone the edit. */
  causes: string[];
}

/** Worked out afresh when a label is reworded or a shape moves, which undoes nobody's edit. */
const LAYOUT = new Set(['width', 'height', 'angle', 'points', 'text', 'fixedSegments', 'elbowed', 'index']);

/** The fields that were edited between the two. Being given a first stacking key is no edit. */
export function editsSince(old: StoredElement | undefined, now: StoredElement): string[] {
  return editedFields(old ?? {}, now).filter((field) => field !== 'index' || old?.index);
}

function losses(
  old: StoredElement | undefined,
  now: StoredElement,
  next: StoredElement | undefined,
): string[] {
  const theirs = editsSince(old, now);
  if (!next || theirs.length === 0) return theirs;
  const sameTargets = ENDS.filter((end) => targetOf(draftOf(now), end) === targetOf(draftOf(next), end));
  const derived: string[] = sameTargets.map((end) => `${end}Binding`);
  const follows = now.containerId || now.startBinding || now.endBinding;
  if (follows) derived.push('x', 'y');
  return editedFields(now, next).filter(
    (field) => theirs.includes(field) && !LAYOUT.has(field) && !derived.includes(field),
  );
}

/** The edits made in `head` since `base` that are missing from `result`. */
export function undoneEdits(base: Scene, head: Scene, result: Scene): Undone[] {
  const [old, next] = [byId(base.elements), byId(result.elements)];
  return head.elements.flatMap((now) => {
    const { id } = now;
    const lost = now === next.get(id) ? [] : losses(old.get(id), now, next.get(id));
    if (lost.length === 0) return [];
    const conflict = next.has(id)
      ? `${quote(id)} has had ${lost.join(', ')} changed by someone else.`
      : `${quote(id)} would be deleted, but someone else has ${old.has(id) ? 'edited' : 'added'} it.`;
    const ties = [now.containerId, now.frameId, ...ENDS.map((end) => targetOf(draftOf(now), end))];
    const causes = ties.filter((tie) => tie === now.containerId || !next.has(String(tie)));
    return [{ conflict, causes: [id, ...causes.filter((tie) => typeof tie === 'string')] }];
  });
}
