import { posix } from 'node:path';
import { type Author, badArgument, type exportNotebook, type InputOf } from '@scratchwork/contracts';
import type { Notebook } from '@scratchwork/ipynb';
import { filePath, isNotebookName, notebookPath } from '../files/paths.ts';
import type { FileStore } from '../files/store.ts';
import type { Waiting } from '../jobs/waiting.ts';
import type { Space } from '../space.ts';
import { GENERATOR, selfContained } from './html.ts';
import { prepareForExport } from './prepare.ts';

const withoutEnding = (path: string): string => path.slice(0, path.length - posix.extname(path).length);

const imageFolderOf = (path: string): string =>
  `${posix.basename(withoutEnding(path)).replace(/[^\p{L}\p{N}._-]/gu, '_')}_files`;

async function isEarlierExport(files: FileStore, path: string): Promise<boolean> {
  await using file = await files.open(path);
  return (await file.read(0, 2048)).includes(GENERATOR);
}

/**
 * Picks a default output path. An existing file may be someone's own work, so only an HTML page that we exported
 * earlier is replaced.
 */
async function freePath(files: FileStore, stem: string, ending: string): Promise<string> {
  for (let count = 1; ; count++) {
    const path = count === 1 ? stem + ending : `${stem}-${count}${ending}`;
    // Skip a name whose image folder exists, since a report that has been renamed may still use those images.
    if (ending === '.md' && (await files.stat(posix.join(posix.dirname(path), imageFolderOf(path)))))
      continue;
    const entry = await files.stat(path);
    if (!entry || (ending === '.html' && entry.type === 'file' && (await isEarlierExport(files, path))))
      return path;
  }
}

/**
 * Warnings about the state of the notebook's outputs. A report shows no execution counts, so its reader could not tell.
 */
function doubtsAbout({ cells }: Notebook): string[] {
  const outputs = cells.flatMap((cell) => cell.outputs ?? []);
  const counts = cells.flatMap(({ execution_count: count }) => (typeof count === 'number' ? count : []));
  return [
    outputs.length === 0 &&
      cells.some(({ cell_type }) => cell_type === 'code') &&
      'The notebook has no outputs. Run it first, and export the result.',
    outputs.some(({ output_type }) => output_type === 'error') && 'A cell of the notebook ended in an error.',
    counts.some((count, place) => count < (counts[place - 1] ?? 0)) &&
      'The cells were not run from top to bottom, so some outputs may be out of date. Run the notebook again to be sure.',
  ].filter((doubt) => doubt !== false);
}

export async function exportReport(
  { notebooks, converter, files, data }: Space,
  { format, hide_input: hideInput = false, ...input }: InputOf<typeof exportNotebook>,
  waiting: Waiting,
  author: Author,
): Promise<{ path: string; size: number; warnings: string[] }> {
  const source = notebookPath(input.path);
  const named = input.output_path === undefined ? undefined : filePath(input.output_path, 'output_path');
  if (named && isNotebookName(named))
    throw badArgument(['output_path'], 'an export is no notebook, so it cannot end in .ipynb.', {
      code: 'INVALID_PATH',
    });
  const original = (await notebooks.read(source)).notebook;
  const { notebook, libraries } = prepareForExport(original, format, hideInput);
  const stem = withoutEnding(source);
  // Choose the path before converting, since Markdown refers to an image folder that is named after the file.
  const known =
    named ??
    (format === 'script' ? undefined : await freePath(files, stem, format === 'html' ? '.html' : '.md'));
  const folder = imageFolderOf(known ?? source);
  await waiting.forPython(converter.ready());
  const converted = await converter.run({ notebook, format, name: posix.basename(stem), folder, hideInput });
  const ending =
    /^\.[a-z\d+]{1,10}$/i.test(converted.extension) && !isNotebookName(converted.extension)
      ? converted.extension
      : '.txt';
  const path = known ?? (await freePath(files, stem, ending));

  const warnings = format === 'script' ? [] : doubtsAbout(original);
  if (format === 'markdown' && libraries.size > 0)
    warnings.push('Markdown cannot hold interactive charts. The format html does.');
  const page = { html: converted.text, libraries, folder: posix.dirname(source) };
  const text = format === 'html' ? await selfContained(page, files, warnings) : converted.text;
  for (const [name, base64] of format === 'markdown' ? Object.entries(converted.files) : []) {
    const image = filePath(posix.join(posix.dirname(path), folder, posix.basename(name)), 'output_path');
    await data.write(image, Buffer.from(base64, 'base64'), { author });
  }
  const { size } = await data.write(path, Buffer.from(text), { author });
  return { path, size, warnings };
}
