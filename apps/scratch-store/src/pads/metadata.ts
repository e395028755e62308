import type { InputOf, JsonObject, scratchUpdate } from '@scratchwork/contracts';
import type { Pad } from './model.ts';
import { type EntryInput, entriesFrom } from './schemas.ts';

export const DEFAULT_NAMESPACE = 'default';

type MetadataChanges = InputOf<typeof scratchUpdate>['metadata'];

/** Undefined keeps the old text; null or blank removes it. */
function prose(given: string | null | undefined, old: string | undefined): string | undefined {
  return given === undefined ? old : given || undefined;
}

/** `schemas` is `changes.schemas`, already read. A user's own key set to null is removed, unless `keepsNulls`. */
export function withMetadata(
  pad: Pad,
  changes: MetadataChanges,
  schemas: readonly EntryInput[],
  { keepsNulls = false } = {},
): Pad {
  const { title, description, summary, namespace, tags, schemas: givenSchemas, cell_tags, ...own } = changes;
  const { head, details } = pad;
  const other: JsonObject = { ...details.other, ...own };
  if (!keepsNulls) for (const key of Object.keys(own)) if (own[key] === null) delete other[key];
  return {
    ...pad,
    head: {
      ...head,
      title: prose(title, head.title),
      description: prose(description, head.description),
      namespace: prose(namespace, head.namespace) ?? DEFAULT_NAMESPACE,
      tags: tags === undefined ? head.tags : (tags ?? []),
    },
    details: {
      summary: prose(summary, details.summary),
      schemas: givenSchemas === undefined ? details.schemas : entriesFrom(schemas, details.schemas),
      other,
    },
  };
}
