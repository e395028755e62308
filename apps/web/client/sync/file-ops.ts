import type { JsonObject, ScenePatchOp } from '@scratchwork/contracts';
import type { Drawing } from '@scratchwork/scene';

/** The ids that a scene's image elements show. */
export function fileIdsOf({ elements }: { elements: readonly JsonObject[] }): string[] {
  return [...new Set(elements.flatMap(({ fileId }) => (typeof fileId === 'string' ? fileId : [])))];
}

/** What a scene's `files` need for a change from one drawing to the other. `uploaded` holds media types by id. */
export function fileOps(
  files: JsonObject,
  before: Drawing,
  after: Drawing,
  uploaded: ReadonlyMap<string, string>,
): ScenePatchOp[] {
  const [had, has] = [fileIdsOf(before), fileIdsOf(after)];
  const added = has.filter((id) => uploaded.has(id) && !Object.hasOwn(files, id));
  // Otherwise a deleted image would still travel with each share.
  const removed = had.filter((id) => Object.hasOwn(files, id) && !has.includes(id));
  return [
    ...added.map(
      (id): ScenePatchOp => ({ op: 'upsert_file', fileId: id, file: { id, mimeType: uploaded.get(id) } }),
    ),
    ...removed.map((fileId): ScenePatchOp => ({ op: 'delete_file', fileId })),
  ];
}
