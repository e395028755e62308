import { isJsonObject } from '@scratchwork/contracts';
import { DRAWN_TYPES, type Draft, PSEUDO_TYPES } from './elements.ts';

// Excalidraw drops an element whose type it does not know, such as one from a later release. So a scene holds
// it as a rectangle that remembers the type, which editors and patches keep like any other.

const KNOWN: readonly string[] = [...DRAWN_TYPES, ...PSEUDO_TYPES, 'note'];

/** An entry of a saved drawing as a scene holds it. One with no box of its own is left for the checks to refuse. */
export function unknownAsBox(entry: unknown): unknown {
  if (!isJsonObject(entry) || typeof entry.type !== 'string' || !entry.type || KNOWN.includes(entry.type))
    return entry;
  if (['x', 'y', 'width', 'height'].some((field) => typeof entry[field] !== 'number')) return entry;
  // A rectangle with points would be taken for a line, and one with a text would have that for its label.
  const { type, points, text, customData, ...rest } = entry;
  const standsInFor = { type, points, text };
  return {
    ...rest,
    type: 'rectangle',
    customData: { ...(isJsonObject(customData) && customData), standsInFor },
  };
}

/** The type that a rectangle stands in for, if any. */
export function unknownTypeOf({ type, customData }: Draft): string | undefined {
  const original = type === 'rectangle' && customData?.standsInFor;
  const given = isJsonObject(original) && original.type;
  return typeof given === 'string' && !KNOWN.includes(given) ? given : undefined;
}

/** Gives each stand-in its original type back, for a file that is exported. */
export function withOriginalTypes(elements: readonly object[]): object[] {
  return (elements as Draft[]).map((element) => {
    if (unknownTypeOf(element) === undefined) return element;
    const { customData: { standsInFor, ...data } = {}, ...rest } = element;
    return { ...rest, ...(standsInFor as object), ...(Object.keys(data).length > 0 && { customData: data }) };
  });
}
