import { z } from 'zod';
import { defineOperation, type OutputOf } from '../operation.ts';
import type { openSceneChat } from '../workspaces/internal.ts';
import type { SceneChatRequest } from './messages.ts';

const service = 'web';

/** A transfer: a page or file of the web app, with the status and headers to send it under. */
export const webAsset = defineOperation({
  name: 'web_asset',
  service,
  effect: 'read',
  input: z.object({
    /** As in the request: percent-encoded, from the root, with no query. */
    path: z.string(),
    acceptEncoding: z.string().optional(),
    ifNoneMatch: z.string().optional(),
  }),
  output: z.object({ status: z.int(), headers: z.record(z.string(), z.string()) }),
});

export const aiStatus = defineOperation({
  name: 'ai_status',
  service,
  effect: 'read',
  input: z.object({}),
  output: z.object({ configured: z.boolean(), model: z.string().optional() }),
});

/** What the gateway hands on once a chat request has passed its gates. */
export interface ChatJob extends OutputOf<typeof openSceneChat> {
  messages: SceneChatRequest['messages'];
  wantsWrite: boolean;
  /** Where the token opens MCP. Absent if the gateway serves no Streamable HTTP. */
  mcpUrl?: string;
}

/** A transfer: a `ChatJob` goes in as JSON, and events come out as JSON lines. Throws `AI_NOT_CONFIGURED`. */
export const streamSceneChat = defineOperation({
  name: 'stream_scene_chat',
  service,
  effect: 'write',
  input: z.object({}),
  output: z.object({ model: z.string() }),
});
