import { Expansion, type Named } from '../convert.ts';
import { withDefaults } from '../defaults.ts';
import {
  ENDS,
  isComplete,
  isLinear,
  type Point,
  REPLACED,
  type SceneElement,
  targetOf,
} from '../elements.ts';
import { alongPath, pathOf } from '../geometry.ts';
import { placeLabel } from '../labels.ts';
import { differs, type Edit } from '../layout/edit.ts';
import { placeShapes } from '../layout/placement.ts';
import { withRouting } from '../layout/routing.ts';
import { PLACE } from './changes.ts';

/** Keeps the corners of an elbow arrow square after its ends have moved. */
function squared(arrow: SceneElement, old: SceneElement): SceneElement {
  const [path, was] = [pathOf(arrow), pathOf(old)];
  if (path.length < 3 || path.length !== was.length) return { ...arrow, elbowed: false };
  for (const [tip, corner] of [
    [0, 1],
    [path.length - 1, path.length - 2],
  ] as const) {
    const [a, b, end, bend] = [was[tip], was[corner], path[tip], path[corner]] as [
      Point,
      Point,
      Point,
      Point,
    ];
    path[corner] = Math.abs(a[1] - b[1]) < Math.abs(a[0] - b[0]) ? [bend[0], end[1]] : [end[0], bend[1]];
  }
  return Object.assign({ ...arrow, ...alongPath(path) }, { fixedSegments: null });
}

/** The few elements that need laying out, with those that they depend on. */
function unsettled({ before, elements, touched, placed }: Edit): Map<string, Named> {
  const work = new Map<string, Named>();
  const take = (id: string | null | undefined): void => {
    const element = elements.get(id ?? '');
    if (element && !work.has(element.id)) work.set(element.id, element);
  };
  for (const id of touched) {
    const [old, element] = [before.get(id), elements.get(id)];
    if (element && differs(old, element, PLACE)) work.set(id, { ...element, [REPLACED]: old });
    else if (element && !isComplete(element)) take(id);
  }
  if (work.size === 0) return work;
  // The expansion may move or grow these; anything taken after them is only there to be measured against.
  for (const label of Array.from(work.values())) if (!isComplete(label)) take(label.containerId);
  const active = new Set(work.keys());
  for (const [id, element] of work) {
    if (isComplete(element) && (element.containerId || element.type === 'arrow')) work.delete(id);
  }
  for (const element of elements.values()) {
    const { id, containerId, type } = element;
    if (containerId && active.has(containerId) && !placed.has(id)) {
      const [old, host] = [before.get(containerId), elements.get(containerId)];
      if (host && (!isComplete(host) || differs(old, host, ['width', 'height', 'type']))) take(id);
    } else if (
      type === 'arrow' &&
      !placed.has(id) &&
      ENDS.some((end) => active.has(targetOf(element, end) ?? ''))
    ) {
      take(id);
    }
  }
  for (const element of Array.from(work.values())) {
    if (isLinear(element) && !(placed.has(element.id) && isComplete(element))) {
      for (const end of ENDS) take(targetOf(element, end));
    }
    for (const child of isComplete(element) ? [] : (element.children ?? [])) take(child);
  }
  return work;
}

function expand(edit: Edit): void {
  const { elements } = edit;
  const work = unsettled(edit);
  const hosts = new Map<string, Named>();
  // An arrow that is there only for its label's sake stays where it is, so it goes in unbound.
  for (const { containerId } of work.values()) {
    const host = containerId && !work.has(containerId) && elements.get(containerId);
    if (host) hosts.set(host.id, { ...host, startBinding: null, endBinding: null });
  }
  for (const result of new Expansion([...work.values(), ...hosts.values()], edit.measure).elements) {
    const given = elements.get(result.id);
    if (!given || given === result || hosts.has(result.id)) continue;
    const { [REPLACED]: _former, ...element } = result as SceneElement & Named;
    const isBent = element.elbowed && isComplete(given) && differs(given, element, PLACE);
    elements.set(element.id, { ...(isBent ? squared(element, given) : element), index: given.index });
  }
}

function moveLabels({ before, elements, placed }: Edit): void {
  for (const label of elements.values()) {
    if (!label.containerId || placed.has(label.id)) continue;
    const host = elements.get(label.containerId);
    if (!host || !differs(before.get(host.id), host, PLACE)) continue;
    const complete = (draft: Named): SceneElement =>
      isComplete(draft) ? draft : withDefaults(draft, draft.id);
    elements.set(label.id, placeLabel(complete(label), complete(host)));
  }
}

/** Expands shorthand, and makes parts, labels and arrows follow what they belong to. */
export function settle(edit: Edit): void {
  placeShapes(edit);
  withRouting(edit, () => {
    expand(edit);
    moveLabels(edit);
  });
}
