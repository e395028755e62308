import { createView, type InputOf, type OutputOf, PERSONAL } from '@scratchwork/contracts';
import { type CallContext, type Handler, implement } from '@scratchwork/service-kit';
import { namesOf, type Opened } from './diagrams.ts';
import type { Drawing } from './draw.ts';
import type { DiagramParts } from './parts.ts';
import { UNTITLED } from './title.ts';

type View = OutputOf<typeof createView>;

function describe(names: Omit<View, 'text'>, { problems, oddCamera }: Drawing, note?: string): View {
  const { checkpointId: id, diagramId, title, url, workspace, version } = names;
  const text = [
    `Diagram drawn. Checkpoint id: "${id}".`,
    `It is kept as ${JSON.stringify(title)}, with the diagramId "${diagramId}" (workspace "${workspace}", version ${version})${url ? `, at ${url}` : ''}`,
    note,
    `To change it, start your next create_view with {"type":"restoreCheckpoint","id":"${id}"} and send only what ` +
      'is new. That keeps any edits the user has made. Remove elements with {"type":"delete","ids":"id1,id2"}, or ' +
      'replace one by sending its id again. For a new diagram, leave restoreCheckpoint out. For a small change, edit_diagram needs no coordinates.',
    oddCamera &&
      `Tip: the camera ${oddCamera.width}x${oddCamera.height} does not match the view. Use a 4:3 size, such as 800x600.`,
    problems.length > 0 &&
      ['Problems:', ...problems.map(({ kind, message }) => `- ${kind}: ${message}`)].join('\n'),
  ];
  return {
    text: text.filter(Boolean).join('\n'),
    ...names,
    problems: problems.length > 0 ? problems : undefined,
  };
}

/** Clients run `create_view` without asking, so it changes only the caller's own diagrams. */
function reasonToBranch({ scene, checkpoint, caller }: Opened): string | undefined {
  if (scene.workspaceId !== PERSONAL) return 'is in a workspace, where edit_diagram changes it';
  if (caller.isReadonly || caller.isConfined) return 'cannot be changed on this connection';
  return checkpoint?.isNewest ? undefined : 'has a newer checkpoint';
}

async function drawView(
  { diagrams, workers }: DiagramParts,
  { elements, title }: InputOf<typeof createView>,
  caller: CallContext,
): Promise<View> {
  const start = async (drawing: Drawing, from?: Opened, note?: string): Promise<View> => {
    const inherited = from?.scene.title === UNTITLED ? undefined : from?.scene.title;
    const fields = {
      title: title ?? inherited ?? drawing.title,
      content: drawing.content,
      assetsOf: from?.scene.id,
    };
    const { scene, checkpointId } = await diagrams.create(caller, fields);
    return describe({ checkpointId, ...namesOf(scene, caller) }, drawing, note);
  };
  const outcome = await workers.run(caller, 'draw', elements);
  if (!('restore' in outcome)) return start(outcome);
  const { id, index } = outcome.restore;
  return diagrams.change(`${id} ${caller.space}`, async () => {
    const base = await diagrams.openCheckpoint(caller, id, ['elements', index, 'id']);
    const drawing = (await workers.run(caller, 'draw', elements, base.content)) as Drawing;
    const reason = reasonToBranch(base);
    if (reason)
      return start(
        drawing,
        base,
        `It is a new diagram, since "${base.scene.id}", which it started from, ${reason}.`,
      );
    const step = {
      ops: drawing.ops,
      title: title ?? (base.scene.title === UNTITLED ? drawing.title : undefined),
    };
    const { scene, checkpointId } = await diagrams.advance(base, step, true);
    return describe({ checkpointId, ...namesOf(scene, caller) }, drawing);
  });
}

export function createViewHandler(parts: DiagramParts): Handler {
  return implement(createView, (input, caller) => drawView(parts, input, caller));
}
