import { z } from 'zod';
import type { Route } from '../route.ts';
import { Id } from './inputs.ts';

export const MAX_SELECTED_IDS = 500;

/** Where someone points in a scene's coordinates, and what they have selected. `clientId` is their stream's. */
export const Pointer = z.object({
  clientId: Id,
  pointer: z.object({ x: z.number(), y: z.number() }).nullable(),
  selectedIds: z.array(z.string().max(256)).max(MAX_SELECTED_IDS),
});
export type Pointer = z.output<typeof Pointer>;

/** Passes a pointer on to whoever has the scene open. Nothing is stored, so anyone who may see the scene may call it. */
export const movePointer = {
  method: 'POST',
  path: '/api/scenes/:sceneId/pointer',
  operation: {
    name: 'post_scenes_id_pointer',
    service: 'scene-ops',
    effect: 'read',
    input: z.strictObject({ sceneId: Id, workspaceId: Id.optional(), ...Pointer.shape }),
    output: z.object({}),
  },
} as const satisfies Route;
