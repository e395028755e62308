import { isDeepStrictEqual } from 'node:util';
import type { JsonObject, ScenePatchOp } from '@scratchwork/contracts';
import { diffElements } from '@scratchwork/scene';
import { type Content, changesBetween } from './changes.ts';

/** The ops of a patch that turns one content into the other. */
export function opsBetween(from: Content, to: Content): ScenePatchOp[] {
  const settings = Object.keys({ ...from.appState, ...to.appState })
    .map((key) => [key, to.appState[key] ?? null] as const)
    .filter(([key, value]) => !isDeepStrictEqual(from.appState[key] ?? null, value));
  const files = Object.entries(changesBetween(from, to).files ?? {});
  return [
    ...diffElements(from.elements, to.elements),
    ...(settings.length > 0
      ? [{ op: 'update_app_state', changes: Object.fromEntries(settings) } as const]
      : []),
    ...files.map(
      ([fileId, file]): ScenePatchOp =>
        file ? { op: 'upsert_file', fileId, file: file as JsonObject } : { op: 'delete_file', fileId },
    ),
  ];
}
