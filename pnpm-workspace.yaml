packages:
  - apps/*
  - packages/*
  - tests
  - bench

catalog:
  fastify: ^5.12.10
  zod: ^4.6.7

allowBuilds:
  # Its script only downloads CUDA libraries; the CPU runtime ships in the package.
  onnxruntime-node: false

overrides:
  # 300 MB of embedding providers that are never called.
  "@lancedb/lancedb>@huggingface/transformers": "-"
  "@lancedb/lancedb>openai": "-"
