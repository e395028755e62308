import { z } from 'zod';
import { FreeObject } from '../json.ts';
import { Pointer } from './pointers.ts';
import { CollabRoom, SceneListing, WorkspaceRoleSchema } from './records.ts';

/** What turns one version of a scene into the next, exactly as stored. It needs no layout to apply. */
export const SceneChanges = z.object({
  /** Whole elements. A known id is replaced in place, and a new one is appended. */
  elements: z.array(FreeObject),
  removed: z.array(z.string()),
  /** Every id, when the stacking order is not what the two above give. */
  order: z.array(z.string()).optional(),
  /** All of it, when it changed. */
  appState: FreeObject.optional(),
  /** By id. Null removes the file. */
  files: FreeObject.optional(),
});
export type SceneChanges = z.output<typeof SceneChanges>;

/** One `data:` line of a scene's event stream. */
export const SceneEventSchema = z.discriminatedUnion('type', [
  // Always first. Every later version follows as a `scene_patch`, once and in order.
  z.object({
    type: z.literal('ready'),
    sceneVersion: z.int(),
    clientId: z.string(),
    role: WorkspaceRoleSchema,
  }),
  z.object({
    type: z.literal('scene_patch'),
    sceneVersion: z.int(),
    /** As committed: rebased if need be, with the sender's `metadata`. */
    patch: FreeObject,
    changes: SceneChanges,
    userId: z.string(),
  }),
  CollabRoom.extend({ type: z.literal('room') }),
  // Another user's pointer or selection. It is not stored, and a slow reader misses some.
  Pointer.extend({ type: z.literal('pointer'), userId: z.string() }),
  // The scene was renamed or moved, or the listener's role changed.
  z.object({ type: z.literal('scene_meta'), scene: SceneListing, role: WorkspaceRoleSchema }),
  // Last, when access is lost or the scene is deleted. A stream that ends without it may be opened again.
  z.object({ type: z.literal('closed'), code: z.string(), message: z.string() }),
]);
export type SceneEvent = z.output<typeof SceneEventSchema>;
