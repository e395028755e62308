import {
  badArgument,
  type InputOf,
  MAX_DEPTH,
  nestsTooDeep,
  parseInput,
  quote,
  scratchCreate,
  scratchImport,
  ToolError,
} from '@scratchwork/contracts';
import { decodeText } from '@scratchwork/ipynb';
import { readMarkdown } from '@scratchwork/markdown';
import { type ComposedCall, compose } from '../mcp/composed.ts';
import { download } from './download.ts';
import { readNotebook } from './notebook-format.ts';
import { requireTools } from './reach.ts';

const LIMIT = {
  maxBytes: 40 * 1024 ** 2,
  purpose: 'an import',
  hint: "Split it, or clear a notebook's outputs with update_notebook.",
};

async function sourceText(
  { content, path }: InputOf<typeof scratchImport>,
  call: ComposedCall,
): Promise<string> {
  if (content !== undefined && path === undefined) return content.replace(/^\uFEFF/, '');
  // If a path is given, an empty `content` counts as omitted.
  if (content || path === undefined) throw badArgument(['content'], 'give either content or path.');
  const bytes = await download(path, call, LIMIT);
  try {
    return decodeText(bytes);
  } catch {
    throw badArgument(['path'], `${quote(path)} is not UTF-8 text.`, { hint: 'Save it as UTF-8.' });
  }
}

/** Read as Markdown, a notebook would quietly become one cell of JSON. */
function isNotebook(text: string): boolean {
  return /^\s*\{\s*"/.test(text) && /"nbformat"\s*:\s*\d/.test(text);
}

/** A file's name, without its folder and its extension. */
function titleOfFile(name = ''): string {
  return name.slice(name.lastIndexOf('/') + 1).replace(/(?<=.)\.(md|markdown|txt|ipynb)$/i, '');
}

/** The caller never wrote `cells`, so an error about them has to say where they came from. */
function blameDocument(error: unknown): never {
  const isAboutPad = error instanceof ToolError && /^(cells|metadata)/.test(String(error.details?.argument));
  if (!isAboutPad) throw error;
  throw new ToolError(error.code, `The document gives a pad that cannot be stored. ${error.message}`, error);
}

export const importPad = compose(scratchImport, async (input, call) => {
  requireTools(call, scratchCreate);
  const text = await sourceText(input, call);
  const name = input.file_name ?? input.path;
  const label = name === undefined ? 'content' : quote(name);
  if (input.format === 'markdown' && isNotebook(text))
    throw badArgument(['format'], `${label} is a notebook, whose format is "ipynb".`);
  const { warnings = [], ...document } =
    input.format === 'ipynb' ? readNotebook(text, label) : readMarkdown(text);
  const title = input.metadata?.title || document.metadata.title || titleOfFile(name);
  const request = {
    ...document,
    scratch_id: input.scratch_id,
    metadata: { ...document.metadata, ...input.metadata, title: title || undefined },
  };
  if (nestsTooDeep(request))
    throw badArgument(['content'], `its metadata is nested more than ${MAX_DEPTH} deep.`);
  try {
    const created = await call.services.call(scratchCreate, parseInput(scratchCreate, request), call.options);
    const all = [...warnings, ...(created.warnings ?? [])];
    return { ...created, warnings: all.length > 0 ? all : undefined };
  } catch (error) {
    return blameDocument(error);
  }
});
