import { z } from 'zod';
import { FreeObject } from '../json.ts';
import { defineOperation } from '../operation.ts';
import { Id, Name, Query } from './inputs.ts';
import { SceneRecord, WorkspaceRoleSchema } from './records.ts';

const service = 'scene-ops';

export const CONTEXT_AUDIENCE = 'scratchwork-mcp';

/** Verifies a context token, or throws `INVALID_CONTEXT_TOKEN`. The gateway checks whose it is. */
export const openContext = defineOperation({
  name: 'open_context',
  service,
  effect: 'read',
  input: z.object({ token: z.string() }),
  output: z.object({
    principal: z.string(),
    context: z.object({
      workspaceId: z.string(),
      sceneId: z.string().optional(),
      write: z.boolean(),
      src: z.enum(['internal', 'external']),
    }),
    offers: z.enum(['none', 'read', 'write']),
  }),
});

/** A context token for the caller's workspace of this name or id, which is created if need be while auth is off. */
export const ensureWorkspace = defineOperation({
  name: 'ensure_workspace',
  service,
  effect: 'write',
  input: z.object({ name: Name }),
  output: z.object({ token: z.string() }),
});

/** Runs scene chat's checks in order: access to the scene, edit rights if it wants to write, and `aiEnabled`. */
export const openSceneChat = defineOperation({
  name: 'open_scene_chat',
  service,
  effect: 'read',
  input: z.object({ workspaceId: Id, sceneId: Id, wantsWrite: z.boolean() }),
  output: z.object({
    workspaceName: z.string(),
    collectionName: z.string().nullable(),
    role: WorkspaceRoleSchema,
    scene: SceneRecord.omit({ searchText: true, files: true }),
    /** What the flags and the rollout allow, whatever was asked for. */
    toolsEnabled: z.boolean(),
    writesEnabled: z.boolean(),
    /** Lasts five minutes, opens no other scene, and writes only if `wantsWrite`. */
    token: z.string(),
  }),
});

/** Only members who reach the scene see the entry. */
export const logAiAction = defineOperation({
  name: 'log_ai_action',
  service,
  effect: 'write',
  input: z.object({
    workspaceId: Id,
    sceneId: Id,
    action: z.enum([
      'AI_SCENE_CHAT_STARTED',
      'AI_SCENE_CHAT_COMPLETED',
      'AI_SCENE_CHAT_FAILED',
      'AI_TOOL_RESULT',
      'AI_SCENE_PATCH_EMITTED',
    ]),
    metadata: FreeObject,
  }),
  output: z.object({}),
});

/** The scenes that the caller reaches, in their space unless a workspace is named, best first. `score` is the share of the query's words found. */
export const searchScenes = defineOperation({
  name: 'search_scenes',
  service,
  effect: 'read',
  input: z.object({ workspaceId: Id.optional(), query: Query, limit: z.int().min(1).max(200) }),
  output: z.object({
    hits: z.array(z.object({ id: z.string(), title: z.string(), snippet: z.string(), score: z.number() })),
  }),
});
