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
  # Its script serves only a checkout of the Inspector itself.
  "@modelcontextprotocol/inspector": false
  # Only the WebAssembly grammars in these packages are used.
  tree-sitter-c: false
  tree-sitter-c-sharp: false
  tree-sitter-cpp: false
  tree-sitter-go: false
  tree-sitter-java: false
  tree-sitter-php: false
  tree-sitter-rust: false

overrides:
  # 300 MB of embedding providers that are never called.
  "@lancedb/lancedb>@huggingface/transformers": "-"
  "@lancedb/lancedb>openai": "-"

# Declines the agent skills that dependencies ship.
skills:
  dirs: []
