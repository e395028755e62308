import { boolean, choice, duration, integer, text, unset, url } from './kinds.ts';

export const diagramSettings = {
  max_diagrams: integer(
    100_000,
    'Diagrams in one space, and as many again in its trash. Past that, a new one is refused.',
    1,
  ),
  checkpoint_store: unset(
    choice(
      ['file', 'memory', 'redis'],
      'file',
      "Where diagrams' earlier checkpoints are kept. Redis if --redis-url is set, and otherwise files.",
    ),
  ),
  max_checkpoints: integer(
    1000,
    "Earlier checkpoints kept in files, for each space. The oldest go, and a diagram's newest never does.",
    1,
  ),
  checkpoint_ttl: duration('720h', 'h', 'How long Redis keeps an earlier checkpoint.'),
  redis_url: { ...unset(url('', 'The Redis server.', ['redis', 'rediss'])), secret: true },
  redis_prefix: text('scratchwork', 'What every Redis key starts with.'),
  render_timeout: duration('30s', 's', 'Time allowed for laying out or rendering one diagram.'),
  enable_excalidraw_export: boolean(
    true,
    'Let people upload a diagram, encrypted, to get an Excalidraw link.',
  ),
  excalidraw_upload_url: url(
    'https://json.excalidraw.com/api/v2/post/',
    'Where exported diagrams are uploaded.',
  ),
  excalidraw_app_url: url('https://excalidraw.com', 'The Excalidraw site that exported links open.'),
};
