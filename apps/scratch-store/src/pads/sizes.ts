import type { StoredCell } from './model.ts';

const jsonLengths = new WeakMap<object, number>();

/** Remembered, since a pad is measured again at each write. */
export function jsonLength(value: object | string | undefined): number {
  if (typeof value !== 'object') return value?.length ?? 0;
  let length = jsonLengths.get(value);
  if (length === undefined) {
    length = JSON.stringify(value).length;
    jsonLengths.set(value, length);
  }
  return length;
}

/** What a cell holds besides its content. */
export function metadataLength({ tags, metadata, jsonSchema }: StoredCell): number {
  return jsonLength(tags) + jsonLength(metadata) + jsonLength(jsonSchema);
}
