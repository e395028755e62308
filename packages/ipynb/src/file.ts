import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { ToolError } from '@scratchwork/contracts';
import { parseExact, type Spans } from './json/parse.ts';
import { isFields } from './json/value.ts';
import { detectLayout, type Layout, NBFORMAT_LAYOUT, writeJson } from './json/write.ts';
import type { Notebook } from './notebook.ts';
import { firstProblem, ReadableNotebook } from './schema.ts';
import { upgradeVersion3 } from './version3.ts';

/** A notebook, with all that it takes to write an edit of it in the same bytes. */
export interface NotebookFile {
  notebook: Notebook;
  layout: Layout;
  spans: Spans;
}

export function invalidNotebook(label: string, problem: string): ToolError {
  return new ToolError('INVALID_NOTEBOOK', `${label} is not a valid notebook: ${problem}.`, {
    hint: 'Nothing was changed. Correct the JSON (read_data_file shows a file as it is), and send it as the content of update_notebook.',
  });
}

/** UTF-8, or UTF-16 with a byte-order mark. Throws a `SyntaxError` at anything else. */
export function decodeText(bytes: Uint8Array): string {
  try {
    // This drops a byte-order mark, which Jupyter cannot read, so an edit also mends the encoding.
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new SyntaxError('it is not UTF-8 text');
  }
}

function interpret(text: string): NotebookFile {
  if (text.trim() === '') throw new SyntaxError('it is empty');
  const spans: Spans = new Map();
  const root = parseExact(text, spans);
  if (!isFields(root) || root.nbformat === undefined) throw new SyntaxError('it has no "nbformat" field');
  if (root.nbformat === 3) {
    if (!Array.isArray(root.worksheets)) throw new SyntaxError('it has no "worksheets" list');
    return { notebook: upgradeVersion3(root), layout: detectLayout(text, []), spans: new Map() };
  }
  if (root.nbformat !== 4)
    throw new SyntaxError(
      `its "nbformat" is ${JSON.stringify(root.nbformat).slice(0, 40)}, which is neither 3 nor 4 as a plain whole number`,
    );
  const problem = firstProblem(ReadableNotebook, root);
  if (problem) throw new SyntaxError(problem);
  const notebook = root as Notebook;
  return { notebook, layout: detectLayout(text, [notebook, ...notebook.cells.slice(0, 1)]), spans };
}

/** Reads format 4, or 3 as its upgrade. `label` names the source in an `INVALID_NOTEBOOK` error. */
export function parseNotebook(source: Uint8Array | string, label: string): NotebookFile {
  try {
    return interpret(typeof source === 'string' ? source : decodeText(source));
  } catch (error) {
    throw error instanceof SyntaxError ? invalidNotebook(label, error.message) : error;
  }
}

/** The text of a notebook: in the manner of the file it came from, or else as nbformat would write it. */
export function serializeNotebook(notebook: Notebook, original?: NotebookFile): string {
  return writeJson(notebook, original?.layout ?? NBFORMAT_LAYOUT, original?.spans);
}
