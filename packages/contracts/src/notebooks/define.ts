import type { z } from 'zod';
import { kindOfPath } from '../items/items.ts';
import type { ItemName } from '../items/names.ts';
import { defineTool, type Reply, type Tool } from '../operation.ts';
import type { Image } from './entities.ts';

/** With an output id after it, this names an MCP resource. */
export const OUTPUT_URI_PREFIX = 'scratchwork://outputs/';

export function defineNotebookTool<Input extends z.ZodType, Output extends z.ZodType>(
  tool: Omit<Tool<Input, Output>, 'service' | 'toolset'>,
): Tool<Input, Output> {
  return defineTool({ ...tool, service: 'kernel-runner', toolset: 'notebooks', inSpace: true });
}

export function fileOf({ path }: { path: string }): ItemName {
  return { kind: kindOfPath(path), id: path };
}

function outputUri({ output_id, workspace }: Image): string {
  return `${OUTPUT_URI_PREFIX}${output_id}${workspace ? `?workspace=${workspace}` : ''}`;
}

/** Moves `images` out of the JSON, into blocks of their own. One that comes without data becomes a link. */
export function presentWithImages({ images = [], ...body }: { images?: Image[] }): Reply {
  const blocks = images.map((image): Reply['content'][number] =>
    image.data === undefined
      ? { type: 'resource_link', uri: outputUri(image), name: image.output_id, mimeType: image.mime_type }
      : { type: 'image', data: image.data, mimeType: image.mime_type },
  );
  const notes = images.flatMap((image) =>
    image.note ? [{ output_id: image.output_id, note: image.note, original: outputUri(image) }] : [],
  );
  const text = JSON.stringify({ ok: true, ...body, image_notes: notes.length > 0 ? notes : undefined });
  return { content: [{ type: 'text', text }, ...blocks] };
}

/** For `read_output`, where an image that had to be scaled also comes with a link to its original. */
export function presentOutput(output: { mime_type: string; images?: Image[] }): Reply {
  const { mime_type, images = [] } = output;
  const originals = images.flatMap(({ output_id, workspace, data, note }) =>
    data && note ? [{ output_id, workspace, mime_type }] : [],
  );
  return presentWithImages({ ...output, images: [...images, ...originals] });
}
