import {
  badArgument,
  createView,
  diagramFromMermaid,
  exportToExcalidraw,
  importDiagram,
  REST,
  readCheckpoint,
  readMe,
  renderDiagram,
  type Settings,
  saveCheckpoint,
  ToolError,
} from '@scratchwork/contracts';
import { fitImage } from '@scratchwork/images';
import { type CallContext, type Handler, implement, KeyedQueue } from '@scratchwork/service-kit';
import { RECALL_CHEAT_SHEET } from './cheat-sheet/text.ts';
import type { Drawing } from './checkpoints/data.ts';
import {
  type CheckpointStore,
  mustLoad,
  newCheckpointId,
  type SaveOptions,
  validateCheckpointId,
} from './checkpoints/store.ts';
import type { Workspaces } from './open-workspaces.ts';
import { uploadScene } from './upload.ts';
import { convertMermaid } from './workers/layout.ts';
import type { WorkerPool } from './workers/pool.ts';

export interface Workshop {
  settings: Settings;
  store: CheckpointStore;
  /** For jobs of milliseconds, which must not wait behind the others. */
  quick: WorkerPool;
  /** For rendering and graph layout. */
  heavy: WorkerPool;
  sceneJson: Workspaces['sceneJson'];
}

async function saveNew(
  store: CheckpointStore,
  space: string,
  data: string,
  options?: SaveOptions,
): Promise<string> {
  const id = newCheckpointId();
  await store.save(space, id, data, options);
  return id;
}

async function drawOn(
  { store, quick }: Workshop,
  context: CallContext,
  elements: string,
  base?: string,
): Promise<Drawing> {
  const outcome = await quick.run(context, 'draw', elements, base);
  if (!('restore' in outcome)) return outcome;
  const { id, index } = outcome.restore;
  const loaded = await mustLoad(store, context.space, id, ['elements', index, 'id']);
  return (await quick.run(context, 'draw', elements, loaded)) as Drawing;
}

function describeDrawing(id: string, { problems, oddCamera }: Drawing): string {
  return [
    `Diagram drawn. Checkpoint id: "${id}".`,
    `To change it, start your next create_view with {"type":"restoreCheckpoint","id":"${id}"} and send only what ` +
      'is new. That keeps any edits the user has made. Remove elements with {"type":"delete","ids":"id1,id2"}, or ' +
      'replace one by sending its id again. For a new diagram, leave restoreCheckpoint out.',
    oddCamera &&
      `Tip: the camera ${oddCamera.width}x${oddCamera.height} does not match the view. Use a 4:3 size, such as 800x600.`,
    problems.length > 0 &&
      ['Problems:', ...problems.map(({ kind, message }) => `- ${kind}: ${message}`)].join('\n'),
  ]
    .filter(Boolean)
    .join('\n');
}

export function diagramHandlers(workshop: Workshop): Handler[] {
  const { settings, store, quick } = workshop;
  // A save is checked before it is written, and a later save or read must not overtake it meanwhile.
  const turns = new KeyedQueue();
  return [
    implement(readMe, () => ({ text: RECALL_CHEAT_SHEET })),
    implement(createView, async ({ elements }, context) => {
      const drawing = await drawOn(workshop, context, elements);
      const checkpointId = await saveNew(store, context.space, drawing.data);
      const problems = drawing.problems.length > 0 ? drawing.problems : undefined;
      return { text: describeDrawing(checkpointId, drawing), checkpointId, problems };
    }),
    implement(saveCheckpoint, async ({ id, data }, context) => {
      validateCheckpointId(id);
      await turns.run(`${id} ${context.space}`, async () =>
        store.save(context.space, id, await quick.run(context, 'checkEdits', data), { keep: true }),
      );
      return { text: 'ok' };
    }),
    implement(readCheckpoint, async ({ id }, { space }) => ({
      text: (await turns.run(`${id} ${space}`, () => store.load(space, id))) ?? '',
    })),
    implement(REST.listCheckpoints.operation, async ({ limit }, context) => {
      const checkpoints = [];
      for (const { id, savedAt } of await store.recent(context.space, limit)) {
        const data = await store.load(context.space, id);
        if (data === null) continue;
        const text = await quick.run(context, 'excerptOf', data);
        checkpoints.push({ id, savedAt: new Date(savedAt).toISOString(), text });
      }
      return { checkpoints };
    }),
    implement(exportToExcalidraw, async ({ json }, context) => {
      if (!settings.enable_excalidraw_export) {
        throw new ToolError('CONFIG_ERROR', 'Export to Excalidraw is switched off on this server.', {
          hint: 'render_diagram gives the text of an .excalidraw file.',
        });
      }
      return {
        text: await uploadScene(await quick.run(context, 'toUpload', json), settings, context.signal),
      };
    }),
  ];
}

/** Clients refuse a result over 1 MB. Base64 adds a third, and the list of problems goes along. */
const MAX_PICTURE_BYTES = 680_000;

/** A drawing that holds photographs makes a large PNG, which is then sent smaller or as a JPEG. */
async function pictureOf(
  png: string,
  { tenant, signal }: CallContext,
): Promise<{ png: string; mimeType: string }> {
  const picture = await fitImage(Buffer.from(png, 'base64'), { maxBytes: MAX_PICTURE_BYTES, tenant, signal });
  if (!picture) throw new Error('The rendered picture could not be scaled.');
  return { png: picture.fitted.bytes.toString('base64'), mimeType: picture.fitted.mimeType };
}

export function draftingHandlers({ store, quick, heavy, sceneJson }: Workshop): Handler[] {
  const sourceOf = (context: CallContext, checkpointId?: string, sceneId?: string): Promise<string> => {
    if (sceneId === undefined && checkpointId !== undefined)
      return mustLoad(store, context.space, checkpointId, ['checkpointId']);
    if (sceneId !== undefined && checkpointId === undefined) return sceneJson(context, sceneId);
    throw badArgument(['checkpointId'], 'give either this or a sceneId.');
  };
  return [
    implement(diagramFromMermaid, async ({ mermaid }, context) => {
      const { data, warnings } = await convertMermaid({ quick, heavy }, context, mermaid);
      return { checkpointId: await saveNew(store, context.space, data), warnings };
    }),
    implement(renderDiagram, async ({ checkpointId, sceneId, format }, context) => {
      const data = await sourceOf(context, checkpointId, sceneId);
      const pool = format === 'png' || format === 'svg' ? heavy : quick;
      const { png, ...rendering } = await pool.run(context, 'render', data, format);
      return { checkpointId, sceneId, format, ...rendering, ...(png && (await pictureOf(png, context))) };
    }),
    implement(importDiagram, async ({ json }, context) => {
      const { data, warnings } = await quick.run(context, 'fromFile', json);
      return { checkpointId: await saveNew(store, context.space, data, { keep: true }), warnings };
    }),
  ];
}
