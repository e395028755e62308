import {
  badArgument,
  type InputOf,
  type JsonObject,
  quote,
  type scratchUpdate,
} from '@scratchwork/contracts';
import type { Pad, PadMetadata } from './model.ts';
import { type EntryInput, entriesFrom } from './schemas.ts';

export const DEFAULT_NAMESPACE = 'default';

type MetadataChanges = NonNullable<InputOf<typeof scratchUpdate>['metadata']>;

export function metadataOf({ head: { namespace, title, description, tags }, details }: Pad): PadMetadata {
  return { namespace, title, description, tags, details };
}

export function replaceMetadata(
  pad: Pad,
  { namespace, title, description, tags, details }: PadMetadata,
): Pad {
  return { ...pad, head: { ...pad.head, namespace, title, description, tags }, details };
}

/** The keys that an update removes: those that it names, and the user's own keys that it sets to null. */
export function removedKeys(changes: MetadataChanges, remove: readonly string[] = []): Set<string> {
  const clash = remove.find((key) => Object.hasOwn(changes, key) && changes[key] != null);
  if (clash !== undefined) throw badArgument(['remove'], `${quote(clash)} is also set in metadata.`);
  return new Set([...remove, ...Object.keys(changes).filter((key) => changes[key] === null)]);
}

/** Adds and removes single tags, and keeps the others, which the caller may not have seen. */
export function retagged(pad: Pad, { add_tags = [], remove_tags = [] }: InputOf<typeof scratchUpdate>): Pad {
  const removed = new Set(remove_tags);
  const clash = add_tags.find((tag) => removed.has(tag));
  if (clash !== undefined) throw badArgument(['remove_tags'], `${quote(clash)} is also in add_tags.`);
  const tags = [...new Set([...pad.head.tags, ...add_tags])].filter((tag) => !removed.has(tag));
  return { ...pad, head: { ...pad.head, tags } };
}

/** Applies metadata changes. `schemas` is `changes.schemas`, already parsed. Blank text changes nothing. */
export function withMetadata(
  pad: Pad,
  changes: MetadataChanges,
  schemas: readonly EntryInput[],
  removed: ReadonlySet<string> = new Set(),
): Pad {
  const { title, description, summary, namespace, tags, schemas: givenSchemas, cell_tags, ...own } = changes;
  const { head, details } = pad;
  const kept = <Value>(key: string, value: Value): Value | undefined =>
    removed.has(key) ? undefined : value;
  const other: JsonObject = { ...details.other, ...own };
  for (const key of removed) delete other[key];
  return replaceMetadata(pad, {
    title: kept('title', title || head.title),
    description: kept('description', description || head.description),
    namespace: kept('namespace', namespace ?? head.namespace) ?? DEFAULT_NAMESPACE,
    tags: kept('tags', tags ?? head.tags) ?? [],
    details: {
      summary: kept('summary', summary || details.summary),
      schemas: kept('schemas', givenSchemas ? entriesFrom(schemas, details.schemas) : details.schemas) ?? [],
      other,
    },
  });
}
