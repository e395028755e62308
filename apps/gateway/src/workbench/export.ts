import { badArgument, quote, scratchExport, scratchRead, writeDataFile } from '@scratchwork/contracts';
import { documentOf, writeMarkdown } from '@scratchwork/markdown';
import { compose } from '../mcp/composed.ts';
import { writeNotebook } from './notebook-format.ts';
import { requireTools } from './reach.ts';
import { readPad } from './read-pad.ts';
import { upload } from './upload.ts';

export const exportPad = compose(
  scratchExport,
  async ({ scratch_id, format, path, overwrite = false }, call) => {
    requireTools(call, scratchRead, ...(path === undefined ? [] : [writeDataFile]));
    if (path !== undefined && /\.ipynb$/i.test(path) !== (format === 'ipynb'))
      throw badArgument(['path'], `${quote(path)} must ${format === 'ipynb' ? '' : 'not '}end in .ipynb.`, {
        code: 'INVALID_PATH',
      });
    const pad = await readPad({ scratch_id }, call, 'Move some cells to another pad, and export each.');
    const content = (format === 'ipynb' ? writeNotebook : writeMarkdown)(documentOf(pad));
    const size = Buffer.byteLength(content);
    const summary = { scratch_id, format, cell_count: pad.cells.length, size };
    if (path === undefined) return { ...summary, content };
    return { ...summary, path: await upload(path, Buffer.from(content), overwrite, call) };
  },
);
