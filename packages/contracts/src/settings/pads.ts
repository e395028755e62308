import { boolean, choice, duration, integer, orNever, text } from './kinds.ts';

export const padSettings = {
  pad_store: choice(
    ['lancedb', 'postgres'],
    'lancedb',
    'Where pads are kept: lancedb in the storage directory, or postgres in --database-url, which needs pgvector.',
  ),
  max_scratchpads: integer(1024, 'Pads in one personal space; 0 is unlimited.'),
  max_workspace_pads: integer(
    100_000,
    'Pads in one workspace, which refuses more and never evicts; 0 is unlimited.',
  ),
  max_cells_per_pad: integer(1024, 'Cells in one pad; 0 is unlimited.'),
  max_cell_bytes: integer(5_242_880, "UTF-8 bytes of one cell's content; 0 is unlimited."),
  eviction_policy: choice(
    ['discard', 'fail', 'preempt'],
    'discard',
    'At the pad limit, discard evicts the least recently used pads and fail refuses the new one. ' +
      'preempt acts as discard, and also sweeps out idle pads.',
  ),
  preempt_age: duration('24h', 'h', 'How long a pad may lie idle under preempt.'),
  preempt_interval: duration('10m', 'm', 'Time between sweeps under preempt.'),
  history_age: duration(
    '2160h',
    'h',
    "How long earlier versions of cells and of a pad's metadata are kept; 0 keeps none.",
    {
      allowZero: true,
    },
  ),
  evicted_age: orNever(
    duration('0', 'h', 'How long after its eviction a pad is erased.', { allowZero: true }),
  ),
  validation_request_timeout: {
    ...duration('10s', 's', "Time allowed for checking one call's cells."),
    aliases: ['SCRATCHWORK_VALIDATION_TIMEOUT'],
  },
  enable_semantic_search: boolean(true, 'Index pads and offer scratch_search.'),
  embedding_model: text(
    'sentence-transformers/all-MiniLM-L6-v2',
    'A Hugging Face model name, or a local folder.',
  ),
  embedding_device: text('cpu', 'The ONNX Runtime execution provider: cpu, cuda, coreml, dml or webgpu.'),
  embedding_batch_size: integer(16, 'The most chunks embedded at once.', 1),
};
