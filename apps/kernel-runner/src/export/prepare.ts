import {
  type Cell,
  type Chart,
  chartIn,
  type Fields,
  fieldsOf,
  isSourceHidden,
  languageOf,
  latexAsMarkdown,
  type Notebook,
  type Output,
  textOf,
  without,
} from '@scratchwork/ipynb';

const WIDGET_TYPE = 'application/vnd.jupyter.widget-view+json';

const PYTHON = { name: 'python', file_extension: '.py', nbconvert_exporter: 'python' };

/** Tracebacks and warnings quote the lines that they come from. */
function withoutQuotedCode(outputs: readonly Output[]): Output[] {
  return outputs
    .filter(({ output_type, name }) => output_type !== 'stream' || name !== 'stderr')
    .map((output) =>
      output.output_type === 'error'
        ? { ...output, traceback: [`${textOf(output.ename)}: ${textOf(output.evalue)}`] }
        : output,
    );
}

/** Markdown keeps all attachments in one folder, and Jupyter calls every pasted picture image.png. */
function withOwnAttachments(cell: Cell, index: number): Cell {
  const named = Object.entries(fieldsOf(cell.attachments));
  if (named.length === 0) return cell;
  return {
    ...cell,
    source: textOf(cell.source).replaceAll('attachment:', `attachment:${index}-`),
    attachments: Object.fromEntries(named.map(([name, data]) => [`${index}-${name}`, data])),
  };
}

function metadataOf(notebook: Notebook): Fields {
  const metadata = without(fieldsOf(notebook.metadata), 'widgets');
  if ((languageOf(notebook) ?? 'python') !== 'python') return metadata;
  // Only a whole run records the language's details, without which a script is plain text.
  return { ...metadata, language_info: { ...PYTHON, ...fieldsOf(metadata.language_info) } };
}

/** The notebook as nbconvert should see it, and the libraries that its charts need. */
export function prepareForExport(
  notebook: Notebook,
  format: string,
  hideInput: boolean,
): { notebook: object; libraries: Set<Chart['library']> } {
  const libraries = new Set<Chart['library']>();
  const prepareData = (bundle: Fields): Fields => {
    // A widget needs a live kernel, and has its state as text beside it.
    const data = without(bundle, WIDGET_TYPE);
    const chart = chartIn(data);
    if (chart) {
      libraries.add(chart.library);
      if (format === 'html') return { 'text/html': chart.html };
      const picture = data['image/png'];
      return picture ? { 'image/png': picture } : { 'text/markdown': '*(An interactive chart.)*' };
    }
    return format === 'html' && data['text/latex'] && !data['text/html']
      ? { 'text/markdown': latexAsMarkdown(textOf(data['text/latex'])) }
      : data;
  };
  const prepareOutput = (output: Output): Fields =>
    'data' in output
      ? { ...output, metadata: fieldsOf(output.metadata), data: prepareData(fieldsOf(output.data)) }
      : output;
  const prepareCell = (cell: Cell, index: number): Fields => {
    const metadata = fieldsOf(cell.metadata);
    const isHidden = format !== 'script' && isSourceHidden(cell);
    const { outputs = [] } = cell;
    return {
      ...cell,
      id: cell.id ?? `cell-${index}`,
      source: textOf(cell.source),
      metadata: isHidden ? { ...metadata, transient: { remove_source: true } } : metadata,
      ...(cell.cell_type === 'code' && {
        execution_count: cell.execution_count ?? null,
        outputs: (isHidden || hideInput ? withoutQuotedCode(outputs) : outputs).map(prepareOutput),
      }),
    };
  };
  return {
    notebook: {
      nbformat: 4,
      nbformat_minor: 5,
      metadata: metadataOf(notebook),
      cells: notebook.cells.map(withOwnAttachments).map(prepareCell),
    },
    libraries,
  };
}
