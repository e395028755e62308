import type { ScenePatchOp } from '@scratchwork/contracts';
import { deepEqual } from 'fast-equals';
import { diffElements } from '../patch/diff.ts';
import { byId, type StoredElement } from '../patch/scene.ts';
import { hostsOf, repairBindings, withLabelsJoined } from './bindings.ts';
import { mergeNotes } from './notes.ts';
import { mergeWords } from './words.ts';

/** The part of a scene that people edit. */
export interface Drawing {
  elements: StoredElement[];
  background: string;
}

const COUNTERS = ['version', 'versionNonce', 'updated'];
/**
 * Fields that change when a neighbour does, so a change in them is no reason to keep an element that the other side
 * deleted.
 */
const DERIVED = ['boundElements', 'index'];
/** A line's place and points only make sense together. */
const PATH = ['x', 'y', 'width', 'height', 'points'];
const ROUTE = [...PATH, 'startBinding', 'endBinding', 'elbowed', 'fixedSegments'];
/** A text's lines and size follow from its words. */
const LAYOUT = ['text', 'width', 'height'];

function changedFields(a: StoredElement, b: StoredElement): string[] {
  if (a === b) return [];
  return Object.keys({ ...a, ...b }).filter(
    (field) => !COUNTERS.includes(field) && !deepEqual(a[field] ?? null, b[field] ?? null),
  );
}

function isEdited(base: StoredElement, element: StoredElement): boolean {
  return changedFields(base, element).some((field) => !DERIVED.includes(field));
}

function mergeElement(base: StoredElement, mine: StoredElement, theirs: StoredElement): StoredElement {
  const theirFields = changedFields(base, theirs);
  if (theirFields.length === 0) return mine;
  const myFields = changedFields(base, mine);
  if (mine.points && myFields.some((field) => PATH.includes(field))) myFields.push(...PATH);
  const merged = { ...theirs };
  const hasTheirWords = theirFields.includes('originalText') && !myFields.includes('originalText');
  for (const field of myFields) if (!(hasTheirWords && LAYOUT.includes(field))) merged[field] = mine[field];
  const clash = (field: string): [string, string, string] | undefined =>
    myFields.includes(field) && theirFields.includes(field)
      ? [base[field] as string, mine[field] as string, theirs[field] as string]
      : undefined;
  const [note, words] = [clash('noteContent'), clash('originalText')];
  if (note) merged.noteContent = mergeNotes(...note);
  if (words && words[1] !== words[2]) merged.text = merged.originalText = mergeWords(...words);
  return changedFields(mine, merged).length === 0 ? mine : merged;
}

/** Stable, so elements with one key stay as the server has them. */
function stacked(elements: StoredElement[]): StoredElement[] {
  const keyOf = ({ index }: StoredElement): string => (typeof index === 'string' ? index : '~');
  return elements.sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}

/**
 * Joins two lines of edits to `base`.
 * 1. A field that one side changed takes that side's value. If both did, texts are merged, and otherwise mine stays.
 * 2. An edit outweighs a deletion, and so does a new label or arrow. A shape comes back with its label, and tied to its arrows.
 * 3. An element of mine that needs no change is returned as the same object.
 * 4. A new element that both have went from me to them, as it is in `sent` or else as it is now.
 * 5. Labels and arrows follow their shapes, and two labels on one shape become one.
 */
export function mergeDrawings(base: Drawing, mine: Drawing, theirs: Drawing, sent: Drawing = mine): Drawing {
  const [was, my, their] = [byId(base.elements), byId(mine.elements), byId(theirs.elements)];
  const went = byId(sent.elements);
  const all = [...new Map([...their, ...my]).values()];
  const hostOf = ({ id, containerId }: StoredElement): unknown => containerId ?? id;
  const isDeleted = ({ id }: StoredElement): boolean => was.has(id) && my.has(id) !== their.has(id);
  const rescued = new Set(
    all.filter((one) => isDeleted(one) && isEdited(was.get(one.id) ?? one, one)).map(hostOf),
  );
  for (const element of [...my.values(), ...their.values()]) {
    const known = hostsOf(was.get(element.id));
    for (const id of hostsOf(element)) if (!known.includes(id)) rescued.add(id);
  }
  // A label that was taken off a shape which both sides kept comes back only if it was edited itself.
  const comesBack = (element: StoredElement): boolean => {
    const host = was.get(String(element.containerId));
    if (host && !isDeleted(host)) return isEdited(was.get(element.id) ?? element, element);
    return rescued.has(hostOf(element));
  };
  const elements = all.flatMap((element) => {
    const other = their.get(element.id);
    if (isDeleted(element)) return comesBack(element) ? [element] : [];
    const start = was.get(element.id) ?? went.get(element.id) ?? element;
    if (!other) return [element];
    const merged = mergeElement(start, element, other);
    // Deleting a shape sets its arrows loose, which is taken back with the deletion.
    const lost = hostsOf(start).find(
      (id) => rescued.has(id) && my.has(id) !== their.has(id) && hostsOf(merged).every((host) => host !== id),
    );
    const kept = lost && (my.has(lost) ? element : other);
    const isLoose = hostsOf(merged).length < hostsOf(start).length;
    if (!kept || !isLoose || !hostsOf(kept).includes(lost)) return [merged];
    return [{ ...merged, ...Object.fromEntries(ROUTE.map((field) => [field, kept[field] ?? null])) }];
  });
  return {
    elements: stacked(repairBindings(withLabelsJoined(elements, their), [my, their])),
    background: mine.background === base.background ? theirs.background : mine.background,
  };
}

export function diffDrawings(before: Drawing, after: Drawing): ScenePatchOp[] {
  const ops = diffElements(before.elements, after.elements);
  if (before.background === after.background) return ops;
  return [...ops, { op: 'update_app_state', changes: { viewBackgroundColor: after.background } }];
}

/** The elements in which `drawing` differs from `other`, and the shapes that those are tied to. A later merge needs no more. */
export function apartFrom(drawing: Drawing, other: Drawing): Drawing {
  const [own, others] = [byId(drawing.elements), byId(other.elements)];
  const needed = new Set<string>();
  for (const id of new Set([...own.keys(), ...others.keys()])) {
    const [one, twin] = [own.get(id), others.get(id)];
    if (one && twin && changedFields(one, twin).length === 0) continue;
    for (const tied of [id, ...hostsOf(one), ...hostsOf(twin)]) needed.add(tied);
  }
  return { ...drawing, elements: drawing.elements.filter(({ id }) => needed.has(id)) };
}
