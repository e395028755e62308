import { REST, readCheckpoint, saveCheckpoint, ToolError, VIA } from '@scratchwork/contracts';
import { type CallContext, type Handler, implement, KeyedQueue } from '@scratchwork/service-kit';
import type { Tables } from '../database/tables.ts';
import { type Content, EMPTY } from '../scenes/content/changes.ts';
import { withAssets } from '../scenes/handlers/assets.ts';
import type { Opened } from './diagrams.ts';
import type { DiagramParts } from './parts.ts';
import type { WidgetSave } from './widget-edits.ts';

type Checkpoint = Tables['checkpoints'];

/**
 * Whether `saved` could be an edit of `start`. An editor only raises an element's version, so a lower one means that
 * the edit began earlier.
 */
function mayComeFrom(saved: Content, start: Content): boolean {
  const versions = new Map(start.elements.map(({ id, version }) => [id, Number(version)]));
  return saved.elements.every(({ id, version }) => !(Number(version) < (versions.get(id) ?? 0)));
}

/**
 * Guesses what a save started from, for a client that does not say: what was last read under this id, or last saved, or
 * what the id first stood for.
 */
async function likelyBase(
  { database, history }: DiagramParts,
  { scene, checkpoint }: Opened,
  saved: Content,
): Promise<Content> {
  const { readVersion = null, lastSaved, version = 0 } = checkpoint ?? {};
  return database.read(async ({ db }) => {
    const read = readVersion === null ? undefined : await history.contentAt(db, scene, readVersion);
    if (read && mayComeFrom(saved, read)) return read;
    return lastSaved ? JSON.parse(lastSaved) : ((await history.contentAt(db, scene, version)) ?? EMPTY);
  });
}

function note(
  { database }: DiagramParts,
  { id, space }: Checkpoint,
  facts: Partial<Checkpoint>,
): Promise<unknown> {
  return database.write(({ db }) =>
    db.updateTable('checkpoints').set(facts).where('id', '=', id).where('space', '=', space).execute(),
  );
}

/**
 * Creates a diagram for an id that the client made up. Edits to a diagram that has been deleted must not create a
 * hidden copy of it.
 */
async function saveNew(
  { diagrams, database }: DiagramParts,
  caller: CallContext,
  id: string,
  { content, title, base }: WidgetSave,
): Promise<void> {
  const isTrashed = await database.read(({ db }) =>
    db
      .selectFrom('checkpoints')
      .select('id')
      .where('id', '=', id)
      .where('space', '=', caller.space)
      .executeTakeFirst(),
  );
  if (base || isTrashed)
    throw new ToolError(
      'NOT_FOUND',
      'This diagram has been deleted or moved, or you can no longer open it.',
      {
        hint: 'If it is in the trash, restore it and save again.',
      },
    );
  await diagrams.create(caller, { title, content, checkpointId: id });
}

async function save(parts: DiagramParts, caller: CallContext, id: string, saved: WidgetSave): Promise<void> {
  const { diagrams, checkpoints, workers } = parts;
  const opened = await diagrams.find(caller, id, 'write');
  if (!opened?.checkpoint) return saveNew(parts, caller, id, saved);
  const { content, base } = saved;
  const { checkpoint, content: head } = opened;
  const ops = await workers.run(
    caller,
    'mergeSave',
    base ?? (await likelyBase(parts, opened, content)),
    content,
    head,
  );
  await diagrams.commit({ ...opened, caller: { ...opened.caller, via: VIA.widget } }, ops);
  // A widget from earlier in the conversation goes on showing its own step, with the edits made in it.
  if (!checkpoint.isNewest) {
    const files = { ...head.files, ...content.files };
    await checkpoints.save(checkpoint.space, id, JSON.stringify({ ...content, files }));
  }
  if (!base)
    await note(parts, checkpoint, {
      lastSaved: JSON.stringify({ ...content, files: {} }),
      readVersion: null,
    });
}

export function checkpointHandlers(parts: DiagramParts): Handler[] {
  const { diagrams, database, policy, workers } = parts;
  // A save is checked before it is written, and a later save or read must not overtake it meanwhile.
  const turns = new KeyedQueue();
  return [
    implement(saveCheckpoint, ({ id, data, base }, caller) =>
      turns.run(`${id} ${caller.space}`, async () => {
        const saved = await workers.run(caller, 'readSave', data, base);
        await diagrams.change(`${id} ${caller.space}`, () => save(parts, caller, id, saved));
        return { text: 'ok' };
      }),
    ),
    implement(readCheckpoint, ({ id }, caller) =>
      turns.run(`${id} ${caller.space}`, async () => {
        const opened = await diagrams.findCheckpoint(caller, id);
        if (!opened) return { text: '' };
        const { scene, checkpoint } = opened;
        const isNews =
          checkpoint?.isNewest && scene.version !== (checkpoint.readVersion ?? checkpoint.version);
        // Reading must work on a full disk too.
        if (isNews) await note(parts, checkpoint, { readVersion: scene.version }).catch(() => {});
        const content = await database.read(({ db }) => withAssets(db, scene.id, opened.content));
        return { text: await workers.run(caller, 'checkpointText', content) };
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
        checkpoints.push({ id, savedAt, text: await workers.run(caller, 'excerptOf', content) });
      }
      return { checkpoints };
    }),
  ];
}
