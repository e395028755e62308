import { choice, duration, integer, text, unset, url } from './kinds.ts';

export const chatSettings = {
  ai_provider: choice(
    ['anthropic', 'openai', 'openai-compatible'],
    'anthropic',
    'The kind of API that scene chat speaks to its language model.',
  ),
  ai_base_url: unset(
    url('', "The model's API, such as http://localhost:11434/v1. Anthropic's and OpenAI's need none."),
  ),
  ai_model: unset(text('', 'The language model for scene chat, which is off until one is named.')),
  ai_api_key: { ...unset(text('', "The key to the model's API.")), secret: true },
  ai_max_output_tokens: integer(8192, 'The most tokens that the model may write in one round.', 1),
  // A local model may take minutes to load, or to read a long scene.
  ai_timeout: duration('180s', 's', 'How long the model may stay silent before its reply fails.'),
  ai_scene_chat_rate_limit_max: {
    ...integer(20, 'Chat requests allowed in one window, for each user and workspace.', 1),
    aliases: ['AI_SCENE_CHAT_RATE_LIMIT_MAX'],
  },
  ai_scene_chat_rate_limit_window_ms: {
    ...integer(60_000, 'The length of that window, in milliseconds.', 1),
    aliases: ['AI_SCENE_CHAT_RATE_LIMIT_WINDOW_MS'],
  },
};
