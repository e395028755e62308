import {
  countOps,
  isJsonObject,
  MAX_INPUT_BYTES,
  type PatchResult,
  type SceneListing,
  ToolError,
  VIA,
} from '@scratchwork/contracts';
import { withChanges } from '@scratchwork/scene';
import { type CallContext, KeyedQueue } from '@scratchwork/service-kit';
import type { Db } from '../../database/database.ts';
import { now } from '../../database/tables.ts';
import { record, sceneSubject } from '../../workspaces/activity.ts';
import type { Parts } from '../parts.ts';
import type { SceneAccess } from '../policy/access.ts';
import type { SceneName } from '../policy/policy.ts';
import { type Revision, revise, tooLarge } from './revise.ts';
import { keepVersion } from './saved-versions.ts';
import { searchTextOf } from './search-text.ts';

/** A larger patch is worked out in another process, so that it holds up neither the database nor other calls. */
const LIGHT_PATCH_BYTES = 64 * 1024;
/**
 * A program's patch with more ops than this also goes to another process, since each op may need placing and routing.
 * The editor does that itself.
 */
const LIGHT_PATCH_OPS = 8;
/** One person's edits by hand make one log entry, until they pause this long. */
const SITTING_MS = 600_000;

/** A patch that removes this many elements keeps the previous version, since the user may well want it back. */
const MANY_REMOVED = 5;

interface CommitOptions {
  /** A change to the scene's record that commits with the patch. */
  adjust?: (access: SceneAccess, scene: SceneListing) => Promise<SceneListing>;
  /** Keeps the version before, even if the same person has just made it. */
  isSeparate?: boolean;
}

/** A large patch, worked out against this version. */
interface Prepared {
  version: number;
  revision: Revision;
}

export class Patcher {
  readonly #parts: Parts;
  readonly #turns = new KeyedQueue();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Commits a patch whole, as the scene's next version, rebasing it if it is stale. */
  async commit(
    caller: CallContext,
    name: SceneName,
    sent: unknown,
    options: CommitOptions = {},
  ): Promise<PatchResult> {
    const started = performance.now();
    const bytes = Buffer.byteLength(JSON.stringify(sent ?? null));
    if (bytes > MAX_INPUT_BYTES) throw tooLarge('patch');
    const count = isJsonObject(sent) && Array.isArray(sent.ops) ? sent.ops.length : 0;
    const isHeavy = bytes > LIGHT_PATCH_BYTES || (count > LIGHT_PATCH_OPS && caller.via !== VIA.web);
    const fields = { requestId: caller.requestId, sceneId: name.sceneId, userId: caller.principal };
    try {
      const { result, ops } = await this.#turns.run(name.sceneId, async () => {
        caller.signal.throwIfAborted();
        const ready = isHeavy ? await this.#workOut(caller, name, sent) : undefined;
        return this.#write(caller, name, sent, ready, options);
      });
      const { workspaceId, sceneVersion } = result;
      const latencyMs = Math.round(performance.now() - started);
      this.#parts.log.info({ ...fields, workspaceId, sceneVersion, ops, latencyMs }, 'scene.patched');
      return result;
    } catch (error) {
      this.#parts.log.info({ ...fields, code: ToolError.from(error).code }, 'scene.patch_refused');
      throw error;
    }
  }

  async #groundsFor(db: Db, scene: SceneListing, sent: unknown): Promise<Parameters<typeof revise>> {
    const { history } = this.#parts;
    const head = await history.contentOf(db, scene);
    const wanted = isJsonObject(sent) ? sent.baseVersion : undefined;
    const isStale =
      typeof wanted === 'number' && Number.isSafeInteger(wanted) && wanted >= 0 && wanted !== scene.version;
    if (!isStale) return [sent, head, scene.version];
    return [sent, head, scene.version, await history.baseAt(db, scene, wanted)];
  }

  async #workOut(caller: CallContext, name: SceneName, sent: unknown): Promise<Prepared> {
    const { database, policy, workers } = this.#parts;
    const grounds = await database.read(async (session) =>
      this.#groundsFor(session.db, (await policy.sceneToEdit(session, caller, name)).scene, sent),
    );
    return { version: grounds[2], revision: await workers.run(caller, 'revise', ...grounds) };
  }

  async #revisionOf(
    caller: CallContext,
    db: Db,
    scene: SceneListing,
    sent: unknown,
    ready?: Prepared,
  ): Promise<Revision> {
    if (ready?.version === scene.version) return ready.revision;
    const grounds = await this.#groundsFor(db, scene, sent);
    // Another replica has committed meanwhile. Redo the work while holding the lock, or on a busy scene it would be
    // overtaken every time.
    return ready ? this.#parts.workers.run(caller, 'revise', ...grounds) : revise(...grounds);
  }

  #write(
    caller: CallContext,
    name: SceneName,
    sent: unknown,
    ready: Prepared | undefined,
    { adjust, isSeparate = false }: CommitOptions,
  ): Promise<{ result: PatchResult; ops: Record<string, number> }> {
    const { database, policy, history, rooms } = this.#parts;
    return database.write(async (session) => {
      const { db } = session;
      const { access, scene: found } = await policy.sceneToEdit(session, caller, name);
      const scene = adjust ? await adjust(access, found) : found;
      const { patch, changes, undo, summary, warnings } = await this.#revisionOf(
        caller,
        db,
        scene,
        sent,
        ready,
      );
      const before = await history.contentOf(db, scene);
      await keepVersion(db, found, before, caller, isSeparate || changes.removed.length >= MANY_REMOVED);
      const content = withChanges(before, [changes]);
      const { id: sceneId, workspaceId } = scene;
      const [version, userId] = [scene.version + 1, caller.principal];
      const texts = {
        patch: JSON.stringify(patch),
        changes: JSON.stringify(changes),
        undo: JSON.stringify(undo),
      };
      await history.append(session, { sceneId, version, userId, ...texts }, content);
      await db
        .updateTable('scenes')
        .set({
          version,
          lastEditedBy: userId,
          lastVia: caller.via ?? null,
          updatedAt: now(),
          searchText: searchTextOf(scene.title, content),
        })
        .where('id', '=', sceneId)
        .execute();
      const ops = countOps(patch);
      const isSameSitting =
        version > 1 && scene.lastEditedBy === userId && Date.now() - Date.parse(scene.updatedAt) < SITTING_MS;
      if (caller.context || !isSameSitting)
        await record(access, 'scene.patch', sceneSubject(scene), {
          title: scene.title,
          sceneVersion: version,
          ops,
        });
      rooms.announce(session, sceneId);
      const isRebased = isJsonObject(sent) && sent.baseVersion !== patch.baseVersion;
      const result = {
        sceneId,
        workspaceId,
        sceneVersion: version,
        appliedOps: patch.ops.length,
        summary,
        warnings,
      };
      return { result: isRebased ? { ...result, rebasedPatch: patch } : result, ops };
    });
  }
}
