import { exportToExcalidraw, readMe, type Settings, ToolError } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import { RECALL_CHEAT_SHEET } from '../cheat-sheet/text.ts';
import { uploadScene } from '../upload.ts';
import type { WorkerPool } from '../workers/pool.ts';

/** The tools that read and store nothing. */
export function statelessHandlers(settings: Settings, workers: WorkerPool): Handler[] {
  return [
    implement(readMe, () => ({ text: RECALL_CHEAT_SHEET })),
    implement(exportToExcalidraw, async ({ json }, context) => {
      if (!settings.enable_excalidraw_export) {
        throw new ToolError('CONFIG_ERROR', 'Export to Excalidraw is switched off on this server.', {
          hint: 'render_diagram gives the text of an .excalidraw file.',
        });
      }
      return {
        text: await uploadScene(await workers.run(context, 'toUpload', json), settings, context.signal),
      };
    }),
  ];
}
