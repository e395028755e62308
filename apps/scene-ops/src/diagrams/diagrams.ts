import {
  type ArgumentPath,
  badArgument,
  itemPath,
  quote,
  type SceneListing,
  type ScenePatchOp,
  ToolError,
  VIA,
} from '@scratchwork/contracts';
import { type CallContext, isWorkspaceKey, KeyedQueue, workspaceKey } from '@scratchwork/service-kit';
import { validateCheckpointId } from '../checkpoints/store.ts';
import type { Session } from '../database/database.ts';
import type { Tables } from '../database/tables.ts';
import type { Content } from '../scenes/content/changes.ts';
import type { Patcher } from '../scenes/content/patcher.ts';
import { place } from '../scenes/handlers/placement.ts';
import type { Parts } from '../scenes/parts.ts';
import type { SceneAccess } from '../scenes/policy/access.ts';
import { insertScene, makeRoom, type NewScene, nameCheckpoint, newestCheckpoint } from '../scenes/records.ts';
import { locationHint } from './location-hint.ts';
import type { CheckpointMigration } from './migration.ts';

const MAX_ATTEMPTS = 8;

/** A diagram as it was at one moment. */
export interface Opened {
  scene: SceneListing;
  content: Content;
  /** The checkpoint that was asked for, or else the newest. */
  checkpoint: Tables['checkpoints'] | undefined;
  /** The caller, in the diagram's space, and with a context token only if that is for this space. */
  caller: CallContext;
}

export interface Step {
  ops: unknown[];
  baseVersion?: number | undefined;
  title?: string | undefined;
}

/** Another call got in between the read and the write. */
class ConcurrentWriteError extends Error {}

const isHidden = (error: unknown): boolean =>
  error instanceof ToolError && ['SCENE_ACCESS_DENIED', 'FORBIDDEN'].includes(error.code);

function unlessHidden(error: unknown): undefined {
  if (!isHidden(error)) throw error;
  return undefined;
}

export function namesOf({ id, title, workspaceId, version }: SceneListing, { baseUrl }: CallContext) {
  const url = baseUrl && baseUrl + itemPath({ kind: 'diagram', id }, workspaceId);
  return { diagramId: id, title, url, workspace: workspaceId, version };
}

/** Scenes as the diagram tools reach them: by an id in the call's space, or by a checkpoint. */
export class Diagrams {
  readonly #parts: Parts;
  readonly #patcher: Patcher;
  readonly #migration: CheckpointMigration;
  readonly #turns = new KeyedQueue();

  constructor(parts: Parts, patcher: Patcher, migration: CheckpointMigration) {
    this.#parts = parts;
    this.#patcher = patcher;
    this.#migration = migration;
  }

  /** Opens a diagram by its id, or by its newest checkpoint's id, since models mix the two up. */
  async open(caller: CallContext, id: string, argument = 'diagramId'): Promise<Opened> {
    const opened = await this.#parts.database.read(async (session) => {
      const named = await session.db
        .selectFrom('checkpoints')
        .select('sceneId')
        .where('id', '=', id)
        .where('space', '=', caller.space)
        .where('isNewest', '=', 1)
        .executeTakeFirst();
      const found = await this.#reach(session, caller, named?.sceneId ?? id);
      return (
        found && { ...found.opened, checkpoint: await newestCheckpoint(session.db, found.opened.scene.id) }
      );
    });
    if (opened) return opened;
    const hint = await this.#parts.database.read((session) => locationHint(this.#parts, session, caller, id));
    throw badArgument([argument], `this space has no diagram ${quote(id)}.`, {
      code: 'NOT_FOUND',
      hint: hint ?? 'Check the id. list_work lists diagrams.',
    });
  }

  /**
   * Finds a checkpoint's diagram in any of the caller's spaces, and checks their rights there. The widget knows only
   * this id, and no space.
   */
  async find(
    caller: CallContext,
    id: string,
    right: 'read' | 'write',
    argument?: ArgumentPath,
  ): Promise<Opened | undefined> {
    validateCheckpointId(id, argument);
    const { isConfined, context } = caller;
    const isOpen = (space: string): boolean =>
      isWorkspaceKey(space) && (!isConfined || space === workspaceKey(context?.workspaceId ?? ''));
    return this.#parts.database.read(async (session) => {
      const all = await session.db.selectFrom('checkpoints').selectAll().where('id', '=', id).execute();
      const own = all.filter(({ space }) => space === caller.space);
      for (const checkpoint of [...own, ...all.filter(({ space }) => isOpen(space))]) {
        const found = await this.#reach(session, { ...caller, space: checkpoint.space }, checkpoint.sceneId);
        if (!found) continue;
        const { refused, facts } = found.access;
        const refusal = !facts.isPersonal && refused[caller.via === VIA.web ? 'person' : 'model'][right];
        if (refusal) throw new ToolError(refusal.code, refusal.message, { hint: refusal.hint });
        return { ...found.opened, checkpoint };
      }
      return undefined;
    });
  }

  /** With the content that the checkpoint shows. Undefined if there is none, or it has expired. */
  async findCheckpoint(
    caller: CallContext,
    id: string,
    argument?: ArgumentPath,
  ): Promise<Opened | undefined> {
    const opened = await this.find(caller, id, 'read', argument);
    // Before answering that the id is unknown, wait for the space's migration, which rejects if an unconverted store is
    // down.
    if (!opened) return this.#migration.space(caller.space).then(() => undefined);
    if (opened.checkpoint?.isNewest) return opened;
    const data = await this.#parts.checkpoints.load(opened.caller.space, id);
    return data === null ? undefined : { ...opened, content: JSON.parse(data) };
  }

  async openCheckpoint(caller: CallContext, id: string, argument: ArgumentPath): Promise<Opened> {
    const opened = await this.findCheckpoint(caller, id, argument);
    if (opened) return opened;
    throw badArgument(argument, `there is no checkpoint "${id}". An earlier one may have expired.`, {
      code: 'NOT_FOUND',
      hint: "Check the id, or use the diagram's newest checkpoint. Otherwise draw it again from the start.",
    });
  }

  /** In the caller's space. */
  create(caller: CallContext, fields: NewScene): Promise<{ scene: SceneListing; checkpointId: string }> {
    return this.#parts.database.write(async (session) => {
      const access = await this.#parts.policy.space(session, caller);
      await access.assertCollectionMutationAccess(null);
      access.assertBeyondScene();
      await makeRoom(this.#parts, access);
      return insertScene(this.#parts, access, fields);
    });
  }

  /** Runs work that reads a diagram and then writes it, and runs it again if someone got in between. */
  change<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    return this.#turns.run(id, async () => {
      for (let attempt = 1; ; attempt++) {
        try {
          return await work();
        } catch (error) {
          if (!(error instanceof ConcurrentWriteError)) throw error;
          if (attempt < MAX_ATTEMPTS) continue;
          throw new ToolError('CONFLICT', 'Others keep changing this diagram, and nothing was changed.', {
            hint: 'Try again in a moment.',
          });
        }
      }
    });
  }

  /** For use in `change`: commits ops that were worked out from the diagram as it was opened. */
  async commit(
    { scene, caller }: Opened,
    ops: ScenePatchOp[],
    options: { isSeparate?: boolean } = {},
  ): Promise<void> {
    if (ops.length === 0) return;
    const patch = { ops, baseVersion: scene.version };
    await this.#patcher.commit(caller, { sceneId: scene.id }, patch, options).catch(overtaken);
  }

  /**
   * For use in `change`: commits a step under a new checkpoint, and keeps the previous one as an earlier checkpoint.
   * With `isDerived`, the ops were worked out from the opened content, so a conflict only causes a retry.
   */
  async advance(
    { scene, content, checkpoint, caller }: Opened,
    { ops, baseVersion, title }: Step,
    isDerived: boolean,
  ): Promise<{ scene: SceneListing; checkpointId: string; warnings: string[] }> {
    const { database, policy, checkpoints } = this.#parts;
    const name = { sceneId: scene.id };
    await database.read((session) => policy.sceneToEdit(session, caller, name));
    if (checkpoint) await checkpoints.save(caller.space, checkpoint.id, JSON.stringify(content));
    let [after, checkpointId] = [scene, ''];
    const adjust = async (access: SceneAccess, found: SceneListing): Promise<SceneListing> => {
      if ((await newestCheckpoint(access.db, scene.id))?.id !== checkpoint?.id)
        throw new ConcurrentWriteError();
      const placed = await place(this.#parts, access, found, { title });
      after = { ...placed, version: placed.version + Number(ops.length > 0) };
      checkpointId = await nameCheckpoint(access.db, caller.space, after);
      return placed;
    };
    if (ops.length === 0) {
      await database.write(async (session) => {
        const { access, scene: found } = await policy.sceneToEdit(session, caller, name);
        await adjust(access, found);
      });
      return { scene: after, checkpointId, warnings: [] };
    }
    const patch = { ops, baseVersion: isDerived ? scene.version : baseVersion };
    const committing = this.#patcher.commit(caller, name, patch, { adjust, isSeparate: true });
    const { warnings } = await (isDerived ? committing.catch(overtaken) : committing);
    return { scene: after, checkpointId, warnings };
  }

  async #reach(
    session: Session,
    given: CallContext,
    sceneId: string,
  ): Promise<{ access: SceneAccess; opened: Omit<Opened, 'checkpoint'> } | undefined> {
    const { policy, history } = this.#parts;
    const space = await policy.space(session, given).catch(unlessHidden);
    const caller = { ...given, context: space?.context };
    const found =
      space &&
      (await policy.scene(session, caller, { sceneId, workspaceId: space.home }).catch(unlessHidden));
    if (!found) return undefined;
    const { access, scene } = found;
    return { access, opened: { scene, caller, content: await history.contentOf(session.db, scene) } };
  }
}

function overtaken(error: unknown): never {
  throw error instanceof ToolError && error.code === 'PATCH_CONFLICT' ? new ConcurrentWriteError() : error;
}
