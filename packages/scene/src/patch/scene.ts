import { isJsonObject, type JsonObject } from '@scratchwork/contracts';
import type { Named } from '../convert.ts';

/** An Excalidraw element or a note. */
export type StoredElement = JsonObject & { id: string; type: string };

export interface Scene {
  elements: StoredElement[];
  appState: JsonObject;
  files: JsonObject;
  version?: number;
}

/** Fields that follow from an edit and are never one themselves. */
export const BOOKKEEPING = new Set(['version', 'versionNonce', 'updated', 'boundElements']);

/** Casts between stored elements and drafts. The geometry code treats a note as a box of an unknown type. */
export const draftOf = (element: StoredElement): Named => element as unknown as Named;
export const storedOf = (draft: Named): StoredElement => draft as unknown as StoredElement;

/** Equality of JSON values, in which `null` is the same as nothing. */
export function isSame(a: unknown, b: unknown): boolean {
  if ((a ?? null) === (b ?? null)) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  }
  return isJsonObject(a) && isJsonObject(b) && differingKeys(a, b).length === 0;
}

export function ownValue(object: JsonObject, key: string): unknown {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

function differingKeys(a: JsonObject, b: JsonObject): string[] {
  if (a === b) return [];
  const keys = [...Object.keys(a), ...Object.keys(b).filter((key) => !Object.hasOwn(a, key))];
  return keys.filter((key) => !isSame(ownValue(a, key), ownValue(b, key)));
}

export function editedFields(before: JsonObject, after: JsonObject): string[] {
  return differingKeys(before, after).filter((field) => !BOOKKEEPING.has(field));
}

export function byId<Item extends { id: string }>(elements: readonly Item[]): Map<string, Item> {
  const map = new Map<string, Item>();
  for (const element of elements) map.set(element.id, element);
  return map;
}
