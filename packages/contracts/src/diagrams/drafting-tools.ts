import { z } from 'zod';
import { permanent } from '../items/items.ts';
import { defineTool } from '../operation.ts';
import { ScenePatchOpSchema } from '../patches/patch.ts';
import { byOffset } from '../replies/paging.ts';
import { Id, Name } from '../workspaces/inputs.ts';
import { diagramNames, jsonText, Problems, WIDGET_URI } from './inputs.ts';

const DRAFTING = { service: 'scene-ops', toolset: 'drafting', inSpace: true } as const;
const MAX_MERMAID_CHARACTERS = 100_000;
const Format = z.enum(['png', 'svg', 'excalidraw', 'outline', 'mermaid']);
const Warnings = z.array(z.string());

const Mermaid = z.string().refine((text) => text.length <= MAX_MERMAID_CHARACTERS, {
  message: `longer than ${MAX_MERMAID_CHARACTERS} characters`,
  params: { code: 'CAPACITY_LIMIT_REACHED', hint: 'Split it into several diagrams.' },
});

export const diagramFromMermaid = defineTool({
  ...DRAFTING,
  name: 'diagram_from_mermaid',
  effect: 'read',
  leavesRecord: true,
  onlyReads: () => false,
  ui: { resourceUri: WIDGET_URI },
  description:
    'Draw any Mermaid diagram. Flowcharts, mind maps and sequence, state, class, ER and C4 diagrams become editable ' +
    'shapes; others (gantt, pie) one picture. ' +
    'Unlike create_view, it needs no coordinates. Shapes keep their Mermaid ids.',
  input: z.strictObject({ mermaid: Mermaid, title: Name.optional() }),
  output: z.object({ ...diagramNames, warnings: Warnings }),
});

export const editDiagram = defineTool({
  ...DRAFTING,
  name: 'edit_diagram',
  effect: 'destroy',
  orderedBy: 'diagramId',
  description:
    "Change a diagram in a small step, keeping people's edits. Leave out coordinates: a new shape " +
    '{id,type,label} is placed beside what its arrow {id,type,start:{id},end:{id}} joins it to. ' +
    'Or send the whole new mermaid; nodes keep their places and colours.',
  input: z.strictObject({
    diagramId: Id,
    title: Name.optional(),
    ops: z.array(ScenePatchOpSchema).optional(),
    mermaid: Mermaid.optional(),
    baseVersion: z.int().min(0).optional(),
  }),
  output: z.object({ ...diagramNames, problems: Problems, warnings: Warnings.optional() }),
});

export const deleteDiagram = defineTool({
  ...DRAFTING,
  name: 'delete_diagram',
  effect: 'destroy',
  orderedBy: 'diagramId',
  description: 'Move a diagram to the trash.',
  input: z.strictObject({ diagramId: Id, ...permanent }),
  output: z.object({ diagramId: z.string(), deleted: z.literal(true), warnings: Warnings.optional() }),
});

export const renderDiagram = defineTool({
  ...DRAFTING,
  name: 'render_diagram',
  effect: 'read',
  isComposed: true,
  onlyReads: ({ path }) => path === undefined,
  needsContextFor: 'sceneId',
  description:
    "See a diagram, with people's edits, and its problems. png (the default) is a picture; " +
    'outline lists ids, labels and connections in few tokens; mermaid is its source. Give one of the three ids. ' +
    "path saves it in the space's folder instead.",
  input: z.strictObject({
    diagramId: Id.optional(),
    checkpointId: z.string().optional(),
    sceneId: Id.optional(),
    format: Format.optional(),
    path: z.string().optional(),
    overwrite: z.boolean().optional(),
  }),
  output: z.object({
    ...diagramNames,
    checkpointId: z.string().optional(),
    sceneId: z.string().optional(),
    /** Absent for an earlier checkpoint. */
    version: z.int().optional(),
    format: Format,
    problems: Problems,
    content: z.string().optional(),
    /** With the format `mermaid`: whether the drawing was changed after it was made from this source. */
    editedSince: z.boolean().optional(),
    path: z.string().optional(),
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
  isComposed: true,
  description: "Import an Excalidraw drawing, from json or a path in the space's folder.",
  input: z.strictObject({
    json: jsonText(
      'Text of an .excalidraw, .excalidraw.md, .excalidraw.svg or the clipboard, or .excalidraw.png in base64.',
      'Remove large images, or import a part of the drawing.',
    ).optional(),
    path: z.string().optional(),
    title: Name.optional(),
  }),
  output: z.object({ ...diagramNames, warnings: Warnings }),
});
