export const code = (source, ...tags) => ({
  cell_type: 'code',
  source,
  metadata: tags.length > 0 ? { tags } : {},
  outputs: [],
  execution_count: null,
});
export const markdown = (source, ...tags) => ({ cell_type: 'markdown', source, metadata: { tags } });
export const notebook = (cells, name = 'python3', language = 'python') =>
  JSON.stringify({
    cells,
    metadata: { kernelspec: { name, display_name: name, language } },
    nbformat: 4,
    nbformat_minor: 4,
  });
