import {
  badArgument,
  deleteDiagram,
  diagramFromMermaid,
  editDiagram,
  type InputOf,
  type OutputOf,
  storeDrawing,
} from '@scratchwork/contracts';
import { type CallContext, type Handler, implement } from '@scratchwork/service-kit';
import { deleteScene } from '../scenes/records.ts';
import { namesOf } from './diagrams.ts';
import type { Drawn } from './draw.ts';
import type { DiagramParts } from './parts.ts';

async function edit(
  parts: DiagramParts,
  { diagramId, title, ops = [], mermaid, baseVersion }: InputOf<typeof editDiagram>,
  caller: CallContext,
): Promise<OutputOf<typeof editDiagram>> {
  const { diagrams, database, history, workers, heavy } = parts;
  const opened = await diagrams.open(caller, diagramId);
  const base =
    mermaid && baseVersion !== undefined
      ? await database.read(({ db }) => history.baseAt(db, opened.scene, baseVersion))
      : opened.content;
  const redrawn = mermaid ? await heavy.run(caller, 'drawFromMermaid', mermaid, base) : undefined;
  const step = { ops: [...(redrawn?.ops ?? []), ...ops], baseVersion, title };
  const { scene, checkpointId, ...outcome } = await diagrams.advance(
    opened,
    step,
    Boolean(redrawn) && baseVersion === undefined,
  );
  const { content } = await diagrams.open(caller, scene.id);
  const warnings = [...(redrawn?.warnings ?? []), ...outcome.warnings];
  return {
    ...namesOf(scene, caller),
    checkpointId,
    problems: await workers.run(caller, 'problemsOf', content),
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}

export function draftingHandlers(parts: DiagramParts): Handler[] {
  const { diagrams, database, policy, workers, heavy } = parts;
  const keep = async (
    caller: CallContext,
    { content, warnings, ...drawn }: Drawn & { warnings: string[] },
    title = drawn.title,
  ): Promise<OutputOf<typeof storeDrawing>> => {
    const { scene, checkpointId } = await diagrams.create(caller, { title, content });
    return { checkpointId, ...namesOf(scene, caller), warnings };
  };
  return [
    implement(diagramFromMermaid, async ({ mermaid, title }, caller) =>
      keep(caller, await heavy.run(caller, 'drawFromMermaid', mermaid), title),
    ),
    implement(storeDrawing, async ({ file, title }, caller) => {
      const given = 'text' in file ? file.text : Buffer.from(file.base64, 'base64');
      return keep(caller, await workers.run(caller, 'drawFromFile', given), title);
    }),
    implement(editDiagram, (input, caller) => {
      if (!input.ops?.length && !input.mermaid && input.title === undefined)
        throw badArgument(['ops'], 'give ops, mermaid or a title.');
      return diagrams.change(input.diagramId, () => edit(parts, input, caller));
    }),
    implement(deleteDiagram, ({ diagramId, permanent = false }, given) =>
      diagrams.change(diagramId, async () => {
        const {
          scene: { id },
          caller,
        } = await diagrams.open(given, diagramId);
        await database.erasing(() =>
          database.write(async (session) => {
            // The gateway has checked the right to erase. A context token narrows only what else the call may do.
            const { scene } = await policy.sceneToEdit(session, caller, { sceneId: id });
            await deleteScene(
              parts,
              await policy.space(session, { ...caller, context: undefined }),
              scene,
              permanent,
            );
          }),
        );
        return { diagramId: id, deleted: true as const };
      }),
    ),
  ];
}
