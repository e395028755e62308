packages:
  - apps/*
  - packages/*
  - tests
  - bench
  - infra

catalog:
  "@excalidraw/excalidraw": 0.18.1
  esbuild: ^0.28.2
  fastify: ^5.12.10
  kysely: ^0.29.10
  react: ^19.3.1
  react-dom: ^19.3.1
  zod: ^4.6.7

allowBuilds:
  # Its script only checks the binary, which comes as a package of its own.
  esbuild: false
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
  # 100 MB that Excalidraw lists, and that our bundles leave out.
  "@excalidraw/excalidraw>@excalidraw/mermaid-to-excalidraw": "-"
  "@excalidraw/excalidraw>sass": "-"

# Declines the agent skills that dependencies ship.
skills:
  dirs: []
