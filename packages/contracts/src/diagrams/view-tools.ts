import { z } from 'zod';
import { defineTool, type Reply } from '../operation.ts';
import { byOffset } from '../replies/paging.ts';
import { proseOf } from '../replies/reply.ts';
import { Name } from '../workspaces/inputs.ts';
import { diagramNames, jsonText, Problems, WIDGET_URI } from './inputs.ts';

const DIAGRAMS = { service: 'scene-ops', toolset: 'diagrams' } as const;
const SHRINK_HINT = 'Remove some elements or images.';

/** A tool whose whole reply is one text. */
const PLAIN_TEXT = {
  output: z.object({ text: z.string() }),
  present: (output: { text: string }): Reply => ({ content: [{ type: 'text', text: proseOf(output) }] }),
};

export const readMe = defineTool({
  ...DIAGRAMS,
  ...PLAIN_TEXT,
  name: 'read_me',
  effect: 'read',
  description: 'Get the element format, colours, layout rules and examples for create_view. Call it once.',
  input: z.strictObject({}),
  paging: byOffset('text'),
});

export const createView = defineTool({
  ...DIAGRAMS,
  name: 'create_view',
  effect: 'read',
  leavesRecord: true,
  ui: { resourceUri: WIDGET_URI },
  description:
    'Draw an Excalidraw diagram that the user watches appear and can edit. Call read_me first. ' +
    'It is kept in your personal space. Returns a checkpointId to build on, and layout problems to fix.',
  input: z.strictObject({
    elements: jsonText(
      'A compact JSON array of elements, with no comments or trailing commas.',
      'Draw it in several calls, each starting with a restoreCheckpoint of the last.',
    ),
    title: Name.optional(),
  }),
  output: z.object({ text: z.string(), ...diagramNames, problems: Problems.optional() }),
  // Some clients give the model only the text, and others only the structured part, so both have the guidance.
  present: (output) => ({ content: [{ type: 'text', text: proseOf(output) }], structuredContent: output }),
});

export const saveCheckpoint = defineTool({
  ...DIAGRAMS,
  ...PLAIN_TEXT,
  name: 'save_checkpoint',
  effect: 'destroy',
  ui: { visibility: ['app'] },
  orderedBy: 'id',
  description: "Merge a person's edits into a diagram. For the widget.",
  input: z.strictObject({
    id: z.string(),
    data: jsonText('JSON of {elements, files?}.', SHRINK_HINT),
    base: jsonText('The same, before the edits.', SHRINK_HINT).optional(),
  }),
});

export const readCheckpoint = defineTool({
  ...DIAGRAMS,
  ...PLAIN_TEXT,
  name: 'read_checkpoint',
  effect: 'read',
  ui: { visibility: ['app'] },
  orderedBy: 'id',
  description: "Get a checkpoint's JSON, or empty text. For the widget.",
  input: z.strictObject({ id: z.string() }),
});

export const exportToExcalidraw = defineTool({
  ...DIAGRAMS,
  ...PLAIN_TEXT,
  name: 'export_to_excalidraw',
  effect: 'write',
  openWorld: true,
  ui: { visibility: ['app'] },
  description: 'Upload a scene, encrypted, to Excalidraw for a link. For the widget.',
  input: z.strictObject({ json: jsonText("The scene's JSON.", SHRINK_HINT) }),
});
