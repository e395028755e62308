import { REST, readCheckpoint, saveCheckpoint } from '@scratchwork/contracts';
import { type CallContext, type Handler, implement, KeyedQueue } from '@scratchwork/service-kit';
import { type Content, EMPTY } from '../scenes/content/changes.ts';
import { withAssets } from '../scenes/handlers/assets.ts';
import type { Opened } from './diagrams.ts';
import type { WidgetSave } from './widget-edits.ts';
import type { Workshop } from './workshop.ts';

/** For a client that does not say: what it last saved under this id, or else what the id stood for at first. */
async function likelyBase({ database, history }: Workshop, { scene, checkpoint }: Opened): Promise<Content> {
  if (checkpoint?.lastSaved) return JSON.parse(checkpoint.lastSaved);
  const first = await database.read(({ db }) => history.contentAt(db, scene, checkpoint?.version ?? 0));
  return first ?? EMPTY;
}

async function save(
  workshop: Workshop,
  caller: CallContext,
  id: string,
  { content, title, base }: WidgetSave,
): Promise<void> {
  const { diagrams, database, checkpoints, quick } = workshop;
  const opened = await diagrams.find(caller, id, 'write');
  if (!opened) {
    await diagrams.create(caller, { title, content, checkpointId: id });
    return;
  }
  const start = base ?? (await likelyBase(workshop, opened));
  await diagrams.commit(opened, await quick.run(caller, 'mergeSave', start, content, opened.content));
  const { space } = opened.caller;
  // A widget from earlier in the conversation goes on showing its own step, with the edits made in it.
  if (!opened.checkpoint?.isNewest) await checkpoints.save(space, id, JSON.stringify(content));
  if (base) return;
  const lastSaved = JSON.stringify({ ...content, files: {} });
  await database.write(({ db }) =>
    db
      .updateTable('checkpoints')
      .set({ lastSaved })
      .where('id', '=', id)
      .where('space', '=', space)
      .execute(),
  );
}

export function checkpointHandlers(workshop: Workshop): Handler[] {
  const { diagrams, database, policy, quick } = workshop;
  // A save is checked before it is written, and a later save or read must not overtake it meanwhile.
  const turns = new KeyedQueue();
  return [
    implement(saveCheckpoint, ({ id, data, base }, caller) =>
      turns.run(`${id} ${caller.space}`, async () => {
        const saved = await quick.run(caller, 'readSave', data, base);
        await diagrams.change(`${id} ${caller.space}`, () => save(workshop, caller, id, saved));
        return { text: 'ok' };
      }),
    ),
    implement(readCheckpoint, ({ id }, caller) =>
      turns.run(`${id} ${caller.space}`, async () => {
        const opened = await diagrams.findCheckpoint(caller, id);
        if (!opened) return { text: '' };
        const content = await database.read(({ db }) => withAssets(db, opened.scene.id, opened.content));
        return { text: await quick.run(caller, 'checkpointText', content) };
      }),
    ),
    implement(REST.listCheckpoints.operation, async ({ limit }, caller) => {
      const rows = await database.read(async (session) => {
        const { db, workspace } = await policy.space(session, caller);
        return db
          .selectFrom('scenes')
          .innerJoin('checkpoints', 'checkpoints.sceneId', 'scenes.id')
          .select(['checkpoints.id', 'sceneId', 'updatedAt'])
          .where('workspaceId', '=', workspace.id)
          .where('deletedAt', 'is', null)
          .where('isNewest', '=', 1)
          .orderBy('updatedAt', 'desc')
          .limit(limit)
          .execute();
      });
      const checkpoints = [];
      for (const { id, sceneId, updatedAt: savedAt } of rows) {
        const { content } = await diagrams.open(caller, sceneId);
        checkpoints.push({ id, savedAt, text: await quick.run(caller, 'excerptOf', content) });
      }
      return { checkpoints };
    }),
  ];
}
