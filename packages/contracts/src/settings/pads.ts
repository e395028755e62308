import { boolean, choice, duration, integer, orNever, text, unset, url } from './kinds.ts';

export const padSettings = {
  max_scratchpads: integer(1024, 'Pads for each tenant; 0 is unlimited.'),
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
  storage_uri: unset(
    url('', 'Keep pads and their vectors on S3-compatible storage, at s3://bucket/prefix.', ['s3']),
  ),
  s3_endpoint: unset(
    url(
      '',
      "The storage server, unless it is Amazon's. Defaults to AWS_ENDPOINT_URL_S3 or AWS_ENDPOINT_URL.",
    ),
  ),
  s3_region: unset(text('', "The bucket's region. Defaults to AWS_REGION, AWS_DEFAULT_REGION or us-east-1.")),
  s3_access_key_id: {
    ...unset(text('', 'The access key for --storage-uri. Defaults to AWS_ACCESS_KEY_ID.')),
    secret: true,
  },
  s3_secret_access_key: {
    ...unset(text('', "That key's secret. Defaults to AWS_SECRET_ACCESS_KEY.")),
    secret: true,
  },
  shard_address: unset(
    text('', "This scratch-store's address as gateways list it, if that is not the one that it listens on."),
  ),
};
