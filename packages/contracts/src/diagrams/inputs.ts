import { z } from 'zod';
import { isJsonObject } from '../json.ts';

/** The most UTF-8 bytes in `elements`, `data`, `json` and a stored checkpoint. */
export const MAX_INPUT_BYTES = 5_242_880;

export const WIDGET_URI = 'ui://excalidraw/mcp-app.html';

function fitsLimit(text: string): boolean {
  // A UTF-16 unit takes from 1 to 3 bytes, so most texts need no encoding.
  if (text.length * 3 <= MAX_INPUT_BYTES) return true;
  return text.length <= MAX_INPUT_BYTES && new TextEncoder().encode(text).length <= MAX_INPUT_BYTES;
}

/** JSON in a string, which a host can stream to the widget. The parsed value is taken too. */
export function jsonText(description: string, hint: string): z.ZodType<string> {
  const text = z.string().refine(fitsLimit, {
    message: `larger than ${MAX_INPUT_BYTES} bytes`,
    params: { code: 'CAPACITY_LIMIT_REACHED', hint },
  });
  const asText = (value: unknown): unknown =>
    Array.isArray(value) || isJsonObject(value) ? JSON.stringify(value) : value;
  return z.preprocess(asText, text).describe(description);
}

export const Problems = z.array(
  z.object({
    kind: z.enum(['overlap', 'text_overflow', 'dangling_arrow', 'arrow_through_shape', 'low_contrast']),
    ids: z.array(z.string()),
    message: z.string(),
  }),
);

/** What every call that makes or changes a diagram says of it. */
export const diagramNames = {
  diagramId: z.string(),
  checkpointId: z.string(),
  title: z.string(),
  url: z.string().optional(),
  /** Its space, as the argument of that name takes it. */
  workspace: z.string(),
  version: z.int(),
};

/** The title of a drawing that is imported from this file. */
export function titleOfFile(path: string): string | undefined {
  const name = path.slice(path.lastIndexOf('/') + 1).replace(/(\.(excalidraw|json|md|svg|png))+$/i, '');
  return name.slice(0, 200).toWellFormed().trim() || undefined;
}
