import type { z } from 'zod';
import { defineTool, type Reply, type Tool } from '../operation.ts';
import type { Image } from './entities.ts';

/** With an output id after it, this names an MCP resource. */
export const OUTPUT_URI_PREFIX = 'scratchwork://outputs/';

export function defineNotebookTool<Input extends z.ZodType, Output extends z.ZodType>(
  tool: Omit<Tool<Input, Output>, 'service' | 'toolset'>,
): Tool<Input, Output> {
  return defineTool({ ...tool, service: 'kernel-runner', toolset: 'notebooks' });
}

/** Moves `images` out of the JSON, into blocks of their own. One that comes without data becomes a link. */
export function presentWithImages({ images = [], ...body }: { images?: Image[] }): Reply {
  const blocks = images.map(({ output_id: name, mime_type: mimeType, data }): Reply['content'][number] =>
    data === undefined
      ? { type: 'resource_link', uri: OUTPUT_URI_PREFIX + name, name, mimeType }
      : { type: 'image', data, mimeType },
  );
  return { content: [{ type: 'text', text: JSON.stringify({ ok: true, ...body }) }, ...blocks] };
}
