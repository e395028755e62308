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
  const notes = images.flatMap(({ output_id, note }) =>
    note ? [{ output_id, note, original: OUTPUT_URI_PREFIX + output_id }] : [],
  );
  const text = JSON.stringify({ ok: true, ...body, image_notes: notes.length > 0 ? notes : undefined });
  return { content: [{ type: 'text', text }, ...blocks] };
}

/** For `read_output`, where an image that had to be scaled also comes with a link to its original. */
export function presentOutput(output: { mime_type: string; images?: Image[] }): Reply {
  const { mime_type, images = [] } = output;
  const originals = images.flatMap(({ output_id, data, note }) =>
    data && note ? [{ output_id, mime_type }] : [],
  );
  return presentWithImages({ ...output, images: [...images, ...originals] });
}
