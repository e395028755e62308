import { parseExact } from './json/parse.ts';
import { type Fields, fieldsOf, without } from './json/value.ts';
import { type Cell, LATEST_MINOR, type Notebook, type Output, storedCell } from './notebook.ts';

const MIME_TYPES = new Map([
  ['text', 'text/plain'],
  ['html', 'text/html'],
  ['latex', 'text/latex'],
  ['svg', 'image/svg+xml'],
  ['png', 'image/png'],
  ['jpeg', 'image/jpeg'],
  ['pdf', 'application/pdf'],
  ['json', 'application/json'],
  ['javascript', 'application/javascript'],
]);

function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

/** The earliest writers of version 3 left the line ends out. */
function joined(value: unknown): string {
  if (!Array.isArray(value)) return typeof value === 'string' ? value : '';
  return value.join(/[\r\n]$/.test(String(value[0])) ? '' : '\n');
}

function byMimeType(fields: Fields, convert: (value: unknown, mime: string) => unknown): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => {
      const mime = MIME_TYPES.get(key) ?? key;
      return [mime, convert(value, mime)];
    }),
  );
}

function upgradeOutput(output: Fields): Output {
  const { output_type: type, prompt_number, metadata, ...rest } = output;
  if (type === 'pyerr') return { ...rest, output_type: 'error' };
  if (type === 'stream') return { output_type: type, name: rest.stream ?? 'stdout', text: joined(rest.text) };
  return {
    ...(type === 'pyout'
      ? { output_type: 'execute_result', execution_count: prompt_number ?? null }
      : { output_type: 'display_data' }),
    data: byMimeType(rest, (value, mime) =>
      mime === 'application/json' ? parseExact(joined(value)) : joined(value),
    ),
    metadata: byMimeType(fieldsOf(metadata), (value) => value),
  };
}

function upgradeCell(cell: Fields): Cell {
  const metadata = fieldsOf(cell.metadata);
  if (cell.cell_type === 'code') {
    return {
      cell_type: 'code',
      metadata: cell.collapsed === undefined ? metadata : { ...metadata, collapsed: cell.collapsed },
      source: joined(cell.input),
      execution_count: cell.prompt_number,
      outputs: listOf(cell.outputs).map(upgradeOutput),
    };
  }
  const text = joined(cell.source);
  const level = Math.min(6, Math.max(1, Number(cell.level) || 1));
  const source =
    cell.cell_type === 'heading' ? `${'#'.repeat(level)} ${text.trimEnd().replace(/\r?\n/g, ' ')}` : text;
  return { cell_type: cell.cell_type === 'raw' ? 'raw' : 'markdown', metadata, source };
}

export function upgradeVersion3(notebook: Fields): Notebook {
  const cells = listOf(notebook.worksheets).flatMap((sheet) => listOf(sheet.cells));
  return {
    // Ids follow the position, so that those seen in a read still hold at the first edit.
    cells: cells.map((cell, index) => storedCell({ ...upgradeCell(cell), id: `cell-${index}` })),
    metadata: without(fieldsOf(notebook.metadata), 'name', 'signature'),
    nbformat: 4,
    nbformat_minor: LATEST_MINOR,
  };
}
