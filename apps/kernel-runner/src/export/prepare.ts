import {
  type Cell,
  type Chart,
  chartIn,
  type Fields,
  fieldsOf,
  type Notebook,
  type Output,
  textOf,
} from '@scratchwork/ipynb';

const WIDGET_TYPE = 'application/vnd.jupyter.widget-view+json';

/** What the converter's own Markdown leaves for `typeset`. */
function markedTex(latex: string): string {
  const tex = latex
    .trim()
    .replace(/^\$\$?(.*?)\$\$?$/s, '$1')
    .replace(/^\\[[(](.*)\\[\])]$/s, '$1');
  return `<span data-tex="block:${Buffer.from(tex).toString('base64')}"></span>`;
}

/** The notebook as nbconvert should see it, and the libraries that its charts need. */
export function prepareForExport(
  notebook: Notebook,
  format: string,
): { notebook: object; libraries: Set<Chart['library']> } {
  const libraries = new Set<Chart['library']>();
  const prepareData = (bundle: Fields): Fields => {
    // A widget needs a live kernel, and has its state as text beside it.
    const { [WIDGET_TYPE]: _widget, ...data } = bundle;
    const chart = chartIn(data);
    if (chart) libraries.add(chart.library);
    if (format !== 'html')
      return chart
        ? data['image/png']
          ? { 'image/png': data['image/png'] }
          : { 'text/markdown': '*(An interactive chart.)*' }
        : data;
    if (chart) return { 'text/html': chart.html };
    return data['text/latex'] && !data['text/html']
      ? { 'text/html': markedTex(textOf(data['text/latex'])) }
      : data;
  };
  const prepareOutput = (output: Output): Fields =>
    'data' in output
      ? { ...output, metadata: fieldsOf(output.metadata), data: prepareData(fieldsOf(output.data)) }
      : output;
  const prepareCell = (cell: Cell, index: number): Fields => {
    const metadata = fieldsOf(cell.metadata);
    const isHidden =
      format !== 'script' && cell.cell_type === 'code' && fieldsOf(metadata.jupyter).source_hidden === true;
    return {
      ...cell,
      id: cell.id ?? `cell-${index}`,
      source: textOf(cell.source),
      metadata: isHidden ? { ...metadata, transient: { remove_source: true } } : metadata,
      ...(cell.cell_type === 'code' && {
        execution_count: cell.execution_count ?? null,
        outputs: (cell.outputs ?? []).map(prepareOutput),
      }),
    };
  };
  const { widgets: _widgets, ...metadata } = fieldsOf(notebook.metadata);
  return {
    notebook: { nbformat: 4, nbformat_minor: 5, metadata, cells: notebook.cells.map(prepareCell) },
    libraries,
  };
}
