import type { JsonObject, ScenePatchOp } from '@scratchwork/contracts';
import { ENDS, targetOf } from '../elements.ts';
import { applyOps } from './apply.ts';
import { LAID_OUT, PLACE, WORDING } from './changes.ts';
import { byId, draftOf, editedFields, type StoredElement } from './scene.ts';

const ROUTE = ['points', 'width', 'height', 'startBinding', 'endBinding'];

/**
 * The unchanged fields to include in an update, so that applying the patch keeps the editor's layout and computes none.
 */
function companions(element: StoredElement, fields: string[], moved: ReadonlySet<unknown>): string[] {
  const has = (some: string[]): boolean => some.some((field) => fields.includes(field));
  const { containerId, frameId, groupIds } = draftOf(element);
  const hosts = [
    containerId,
    frameId,
    ...(groupIds ?? []),
    ...ENDS.map((end) => targetOf(draftOf(element), end)),
  ];
  return [
    ...(element.type === 'text' && has([...WORDING, 'width']) ? LAID_OUT : []),
    ...(element.points && has(ROUTE) ? ['points', 'width'] : []),
    ...(hosts.some((host) => moved.has(host)) ? ['x'] : []),
  ];
}

function changesOf(element: StoredElement, fields: string[]): JsonObject {
  return Object.fromEntries(fields.map((field) => [field, element[field] ?? null]));
}

/** The field-level ops that turn one list into the other. Elements marked `isDeleted` count as gone. */
export function diffElements(
  before: readonly StoredElement[],
  after: readonly StoredElement[],
): ScenePatchOp[] {
  const live = (elements: readonly StoredElement[]): StoredElement[] =>
    elements.filter((one) => !one.isDeleted);
  const [from, to] = [live(before), live(after)];
  const [old, kept] = [byId(from), byId(to)];
  const edits = new Map(
    to.map((element) => [element.id, editedFields(old.get(element.id) ?? element, element)]),
  );
  const moved = new Set(
    to.map(({ id }) => id).filter((id) => edits.get(id)?.some((one) => PLACE.includes(one))),
  );
  // The parts of a figure would otherwise be deleted with its main part.
  for (const { id, groupIds } of from.map(draftOf))
    if (!kept.has(id) && groupIds?.includes(id)) moved.add(id);
  const ops = to.flatMap((element): ScenePatchOp[] => {
    if (!old.has(element.id)) return [{ op: 'add_element', element }];
    const edited = edits.get(element.id) ?? [];
    const fields = [...edited, ...companions(element, edited, moved)];
    return fields.length > 0
      ? [{ op: 'update_element', id: element.id, changes: changesOf(element, fields) }]
      : [];
  });
  for (const { id, containerId } of from) {
    const goesWithHost = typeof containerId === 'string' && old.has(containerId) && !kept.has(containerId);
    if (!kept.has(id) && !goesWithHost) ops.push({ op: 'delete_element', id });
  }
  const sameOrder = (list: StoredElement[]): boolean =>
    list.length === to.length && list.every(({ id }, at) => id === to[at]?.id);
  const keepsKeys = [...edits.values()].every((fields) => !fields.includes('index'));
  if (keepsKeys && sameOrder(from)) return ops;
  // Keys carry the order only where both lists have them.
  const { elements } = applyOps({ elements: from, appState: {}, files: {} }, ops).scene;
  return sameOrder(elements) ? ops : [{ op: 'replace_elements', elements: to }];
}
