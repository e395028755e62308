export { aiStatus, type ChatJob, streamSceneChat, webAsset } from './internal.ts';
export {
  type SceneChatRequest,
  SceneChatRequestSchema,
  type SceneChatResponseEvent,
  SceneChatResponseEventSchema,
} from './messages.ts';
