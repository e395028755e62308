import { z } from 'zod';
import { defineTool } from '../operation.ts';
import { byOffset } from '../replies/paging.ts';
import { Id } from '../workspaces/inputs.ts';
import { jsonText, Problems, WIDGET_URI } from './inputs.ts';

const DRAFTING = { service: 'scene-ops', toolset: 'drafting' } as const;
const MAX_MERMAID_CHARACTERS = 100_000;
const Format = z.enum(['png', 'svg', 'excalidraw', 'outline']);

export const diagramFromMermaid = defineTool({
  ...DRAFTING,
  name: 'diagram_from_mermaid',
  effect: 'read',
  leavesRecord: true,
  ui: { resourceUri: WIDGET_URI },
  description:
    'Draw any Mermaid diagram. Flowcharts, mind maps and sequence, state, class, ER and C4 diagrams become editable ' +
    'shapes; other kinds, such as gantt or pie, one picture. warnings names what is not drawn. ' +
    'Prefer it to create_view when you would rather not work out coordinates. Shapes keep their Mermaid ids, ' +
    'so create_view can build on the checkpointId.',
  input: z.strictObject({
    mermaid: z.string().refine((text) => text.length <= MAX_MERMAID_CHARACTERS, {
      message: `longer than ${MAX_MERMAID_CHARACTERS} characters`,
      params: { code: 'CAPACITY_LIMIT_REACHED', hint: 'Split it into several diagrams.' },
    }),
  }),
  output: z.object({ checkpointId: z.string(), warnings: z.array(z.string()) }),
});

export const renderDiagram = defineTool({
  ...DRAFTING,
  name: 'render_diagram',
  effect: 'read',
  needsContextFor: 'sceneId',
  description:
    "See a diagram as it is now, the user's edits included, with its problems: overlaps, overflowing text, " +
    'loose or crossing arrows, pale text. png is a picture; outline lists ids, labels and connections in few ' +
    'tokens; svg and excalidraw are the text of a file to save. Give a checkpointId, or the sceneId of a shared scene.',
  input: z.strictObject({
    checkpointId: z.string().optional(),
    sceneId: Id.optional(),
    format: Format.default('png'),
  }),
  output: z.object({
    checkpointId: z.string().optional(),
    sceneId: z.string().optional(),
    format: Format,
    problems: Problems,
    content: z.string().optional(),
    /** Base64. */
    png: z.string().optional(),
    /** Of that picture, which is a JPEG if no PNG would be small enough. */
    mimeType: z.string().optional(),
  }),
  present: ({ png, mimeType = 'image/png', ...body }) => ({
    content: [
      { type: 'text', text: JSON.stringify({ ok: true, ...body }) },
      ...(png ? [{ type: 'image', data: png, mimeType } as const] : []),
    ],
  }),
  paging: byOffset('problems', 'content'),
});

export const importDiagram = defineTool({
  ...DRAFTING,
  name: 'import_diagram',
  effect: 'write',
  description:
    'Bring in an existing Excalidraw drawing. Returns a checkpointId for render_diagram and create_view.',
  input: z.strictObject({
    json: jsonText(
      "The text of an .excalidraw or .excalidraw.md file, of Excalidraw's clipboard or of an SVG with its scene embedded; or such a PNG in base64.",
      'Remove large images, or import a part of the drawing.',
    ),
  }),
  output: z.object({ checkpointId: z.string(), warnings: z.array(z.string()) }),
});
