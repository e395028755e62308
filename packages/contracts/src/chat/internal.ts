import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { SceneChatRequestSchema } from './messages.ts';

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

/** A transfer whose body is a chat's server-sent events. The gateway has passed the request through its gates. */
export const streamSceneChat = defineOperation({
  name: 'stream_scene_chat',
  service,
  effect: 'write',
  input: z.object({ request: SceneChatRequestSchema }),
  output: z.object({}),
});
