import { z } from 'zod';
import { ScenePatchSchema } from '../patches/patch.ts';
import { Id } from '../workspaces/inputs.ts';

const MAX_MESSAGES = 200;
const MAX_CHARACTERS = 400_000;

const Message = z.object({ role: z.enum(['user', 'assistant', 'system', 'tool']), content: z.string() });

export const SceneChatRequestSchema = z.object({
  workspaceId: Id.min(1),
  sceneId: Id.min(1),
  messages: z
    .array(z.unknown())
    .min(1)
    .max(MAX_MESSAGES)
    .pipe(z.array(Message))
    .refine(
      (messages) => messages.reduce((sum, { content }) => sum + content.length, 0) <= MAX_CHARACTERS,
      `expected at most ${MAX_CHARACTERS} characters in all`,
    )
    .refine((messages) => messages.some(({ content }) => content.trim()), 'expected some text'),
  mode: z.enum(['chat', 'mutate']).default('chat'),
  allowMutations: z.boolean().default(false),
});

export type SceneChatRequest = z.output<typeof SceneChatRequestSchema>;

const call = { toolName: z.string(), callId: z.string() };

export const SceneChatResponseEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('token'), content: z.string() }),
  z.object({ type: z.literal('tool_start'), ...call, input: z.unknown() }),
  z.object({ type: z.literal('tool_result'), ...call, output: z.unknown() }),
  z.object({ type: z.literal('scene_patch'), patch: ScenePatchSchema, sceneVersion: z.int().min(0) }),
  z.object({ type: z.literal('warning'), message: z.string(), code: z.string().optional() }),
  z.object({ type: z.literal('error'), message: z.string(), code: z.string(), retryable: z.boolean() }),
  z.object({
    type: z.literal('done'),
    usage: z.object({ inputTokens: z.int().min(0), outputTokens: z.int().min(0) }).optional(),
  }),
]);

export type SceneChatResponseEvent = z.output<typeof SceneChatResponseEventSchema>;
