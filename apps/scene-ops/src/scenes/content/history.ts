import type { SceneChanges, SceneListing } from '@scratchwork/contracts';
import { withChanges } from '@scratchwork/scene';
import type { Db, Session } from '../../database/database.ts';
import type { Tables } from '../../database/tables.ts';
import { type Content, sizeOf } from './changes.ts';
import { patchConflict } from './revise.ts';
import { readSavedVersion } from './saved-versions.ts';

const KEPT_VERSIONS = 50;
/**
 * A snapshot is stored every this many versions. It is less than `KEPT_VERSIONS`, so the versions after a snapshot are
 * always there.
 */
const SNAPSHOT_EVERY = 40;
/** Past this, replaying a version would cost about as much as reading the scene. */
const LARGE_CHANGE_CHARACTERS = 256 * 1024;
const CACHE_BYTES = 48 * 1024 * 1024;

type Head = Pick<SceneListing, 'id' | 'version'>;

/** The steps of the versions after `from`, up to `to`, oldest first. */
async function stepsOf(
  db: Db,
  column: 'changes' | 'undo',
  sceneId: string,
  from: number,
  to: number,
): Promise<SceneChanges[]> {
  if (from === to) return [];
  const rows = await db
    .selectFrom('scene_versions')
    .select(column)
    .where('sceneId', '=', sceneId)
    .where('version', '>', from)
    .where('version', '<=', to)
    .orderBy('version')
    .execute();
  return rows.map((row) => JSON.parse(row[column]));
}

/**
 * Scenes' contents. A commit writes only what changed, and the whole scene now and then. Recent scenes stay in
 * memory under their version, which every caller has just read, so another replica's commit is never missed.
 */
export class History {
  /** Least recently used first. */
  readonly #cache = new Map<string, { version: number; content: Content; bytes: number }>();
  #bytes = 0;

  async contentOf(db: Db, { id, version }: Head): Promise<Content> {
    const cached = this.#cache.get(id);
    const isNear = cached && cached.version <= version && version - cached.version <= KEPT_VERSIONS;
    const start = isNear ? cached : await this.#snapshotOf(db, id);
    const content = withChanges(start.content, await stepsOf(db, 'changes', id, start.version, version));
    this.#remember({ id, version }, content);
    return content;
  }

  /** Undefined for a version that is forgotten, or yet to come. */
  async contentAt(db: Db, head: Head, version: number): Promise<Content | undefined> {
    if (version > head.version) return undefined;
    if (head.version - version > KEPT_VERSIONS) return readSavedVersion(db, head.id, version);
    const undoing = await stepsOf(db, 'undo', head.id, version, head.version);
    return withChanges(await this.contentOf(db, head), undoing.reverse());
  }

  /** As `contentAt`, for the `baseVersion` of an edit. */
  async baseAt(db: Db, head: Head, version: number): Promise<Content> {
    const base = await this.contentAt(db, head, version);
    if (base) return base;
    const fate = version > head.version ? 'does not exist' : 'is no longer kept';
    throw patchConflict(`Version ${version} ${fate}.`, head.version);
  }

  async begin({ db }: Session, sceneId: string, content: Content): Promise<void> {
    await db
      .insertInto('scene_snapshots')
      .values({ sceneId, version: 0, content: JSON.stringify(content) })
      .execute();
  }

  async append(session: Session, row: Tables['scene_versions'], content: Content): Promise<void> {
    const { db } = session;
    const { sceneId, version } = row;
    await db.insertInto('scene_versions').values(row).execute();
    if (version % SNAPSHOT_EVERY === 0 || row.changes.length > LARGE_CHANGE_CHARACTERS) {
      await db
        .updateTable('scene_snapshots')
        .set({ version, content: JSON.stringify(content) })
        .where('sceneId', '=', sceneId)
        .execute();
    }
    await db
      .deleteFrom('scene_versions')
      .where('sceneId', '=', sceneId)
      .where('version', '<=', version - KEPT_VERSIONS)
      .execute();
    session.afterCommit(() => this.#remember({ id: sceneId, version }, content));
  }

  async #snapshotOf(db: Db, sceneId: string): Promise<{ version: number; content: Content }> {
    const { version, content } = await db
      .selectFrom('scene_snapshots')
      .select(['version', 'content'])
      .where('sceneId', '=', sceneId)
      .executeTakeFirstOrThrow();
    return { version, content: JSON.parse(content) };
  }

  #remember({ id, version }: Head, content: Content): void {
    const old = this.#cache.get(id);
    const entry = old?.version === version ? old : { version, content, bytes: sizeOf(content) + 1024 };
    this.#cache.delete(id);
    this.#cache.set(id, entry);
    this.#bytes += entry.bytes - (old?.bytes ?? 0);
    for (const [oldest, { bytes }] of this.#cache) {
      if (this.#bytes <= CACHE_BYTES) break;
      this.#cache.delete(oldest);
      this.#bytes -= bytes;
    }
  }
}
