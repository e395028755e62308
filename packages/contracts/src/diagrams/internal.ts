import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { Name } from '../workspaces/inputs.ts';
import { importDiagram, renderDiagram } from './drafting-tools.ts';

// The service's half of the two tools that can also use a file, which another service keeps.

const service = 'scene-ops';

/** With `isForFile`, a PNG is not shrunk to fit in a reply. */
export const renderStoredDiagram = defineOperation({
  name: 'render_stored_diagram',
  service,
  effect: 'read',
  input: renderDiagram.input
    .pick({ diagramId: true, checkpointId: true, sceneId: true })
    .extend({ format: renderDiagram.output.shape.format, isForFile: z.boolean() }),
  output: renderDiagram.output,
});

export const storeDrawing = defineOperation({
  name: 'store_drawing',
  service,
  effect: 'write',
  input: z.object({
    file: z.union([z.object({ text: z.string() }), z.object({ base64: z.string() })]),
    title: Name.optional(),
  }),
  output: importDiagram.output,
});
