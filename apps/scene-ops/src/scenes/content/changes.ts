import { isDeepStrictEqual } from 'node:util';
import type { JsonObject, SceneChanges } from '@scratchwork/contracts';
import type { StoredElement } from '@scratchwork/scene';

/** What is drawn in a scene. It is never changed in place: versions share the elements that they have in common. */
export interface Content {
  elements: StoredElement[];
  appState: JsonObject;
  files: JsonObject;
}

export const EMPTY: Content = { elements: [], appState: {}, files: {} };

const same = (one: unknown, other: unknown): boolean => one === other || isDeepStrictEqual(one, other);
const byId = (elements: StoredElement[]): Map<string, StoredElement> =>
  new Map(elements.map((each) => [each.id, each]));

function changedFiles(from: JsonObject, to: JsonObject): JsonObject | undefined {
  const entries = [
    ...Object.keys(from).flatMap((id) => (Object.hasOwn(to, id) ? [] : [[id, null] as const])),
    ...Object.entries(to).filter(([id, file]) => !same(from[id], file)),
  ];
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function changesBetween(from: Content, to: Content): SceneChanges {
  const [before, after] = [byId(from.elements), byId(to.elements)];
  const ids = [...after.keys()];
  const appended = [...before.keys().filter((id) => after.has(id)), ...ids.filter((id) => !before.has(id))];
  return {
    elements: to.elements.filter((element) => !same(before.get(element.id), element)),
    removed: [...before.keys()].filter((id) => !after.has(id)),
    order: appended.every((id, at) => id === ids[at]) ? undefined : ids,
    appState: same(from.appState, to.appState) ? undefined : to.appState,
    files: changedFiles(from.files, to.files),
  };
}

const sizes = new WeakMap<object, number>();

function sizeOfPart(part: object): number {
  const size = sizes.get(part) ?? Buffer.byteLength(JSON.stringify(part));
  sizes.set(part, size);
  return size;
}

/** About the bytes of its JSON. Only parts not seen before are measured. */
export function sizeOf({ elements, appState, files }: Content): number {
  return elements.reduce((sum, each) => sum + sizeOfPart(each) + 1, sizeOfPart(appState) + sizeOfPart(files));
}
