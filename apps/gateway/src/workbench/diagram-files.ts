import {
  badArgument,
  importDiagram,
  type OutputOf,
  quote,
  renderDiagram,
  renderStoredDiagram,
  storeDrawing,
  ToolError,
  titleOfFile,
  writeDataFile,
} from '@scratchwork/contracts';
import { compose } from '../mcp/composed.ts';
import { download } from './download.ts';
import { requireTools } from './reach.ts';
import { upload } from './upload.ts';

type Format = OutputOf<typeof renderDiagram>['format'];

const ENDINGS: Record<Format, string> = {
  png: '.png',
  svg: '.svg',
  excalidraw: '.excalidraw',
  outline: '.txt',
  mermaid: '.mmd',
};

/** Larger than the limit on a drawing, since the file may be an image with the drawing embedded in it. */
const LIMIT = { maxBytes: 20 * 1024 ** 2, purpose: 'an import', hint: 'Save it as an .excalidraw file.' };

/**
 * Picks the format, and requires a matching file ending. Clients run this tool without asking, so it must not be able
 * to write a program or a setting.
 */
function formatFor(path: string, asked: Format | undefined): Format {
  const allowed = asked ? [asked] : (Object.keys(ENDINGS) as Format[]);
  const format = allowed.find((each) => path.toLowerCase().endsWith(ENDINGS[each]));
  if (format) return format;
  const endings = allowed.map((each) => ENDINGS[each]).join(' or ');
  throw badArgument(['path'], `${quote(path)} must end in ${endings}.`, { code: 'INVALID_PATH' });
}

export const renderDrawing = compose(renderDiagram, async ({ path, overwrite = false, ...asked }, call) => {
  if (path !== undefined) requireTools(call, writeDataFile);
  const format = path === undefined ? (asked.format ?? 'png') : formatFor(path, asked.format);
  // A checkpoint is found in any of the caller's spaces. create_view draws in the personal one, whatever the default.
  const options = asked.checkpointId === undefined ? call.options : { ...call.options, space: undefined };
  const request = { ...asked, format, isForFile: path !== undefined };
  const rendering = await call.services.call(renderStoredDiagram, request, options);
  if (path === undefined) return rendering;
  const { png, content = '', ...about } = rendering;
  const bytes = png === undefined ? Buffer.from(content) : Buffer.from(png, 'base64');
  return { ...about, path: await upload(path, bytes, overwrite, call) };
});

/**
 * Rewrites an error about the `json` argument, which is all that the service knows, as one about the caller's `path`.
 */
function blamingPath(error: unknown): never {
  if (!(error instanceof ToolError) || !/^json\b/.test(String(error.details?.argument))) throw error;
  const problem = error.message.replace(/^json(: |\.)?/, '');
  throw badArgument(['path'], problem, { code: error.code, hint: error.hint });
}

export const importDrawing = compose(importDiagram, async ({ json, path, title }, call) => {
  const { services, options } = call;
  if (json !== undefined && path === undefined)
    return services.call(storeDrawing, { file: { text: json }, title }, options);
  if (json !== undefined || path === undefined) throw badArgument(['json'], 'give either json or path.');
  const base64 = (await download(path, call, LIMIT)).toString('base64');
  return services
    .call(storeDrawing, { file: { base64 }, title: title ?? titleOfFile(path) }, options)
    .catch(blamingPath);
});
