import { PERSONAL, ToolError } from '@scratchwork/contracts';
import { type Handler, isDiskFull, isWorkspaceKey, KeyedQueue } from '@scratchwork/service-kit';
import type { OldCheckpoint, OldCheckpoints } from '../checkpoints/store.ts';
import type { Parts } from '../scenes/parts.ts';
import { ensurePersonalSpace, insertScene } from '../scenes/records.ts';

const RETRY_MS = 5000;

function isOutage(error: unknown): boolean {
  return (
    error instanceof ToolError &&
    (['UNAVAILABLE', 'CONFIG_ERROR'].includes(error.code) || isDiskFull(error.cause))
  );
}

/** Makes a diagram of a checkpoint of format 1, with no author. Resolves to whether the checkpoint is no longer needed. */
export async function convertCheckpoint(
  parts: Parts,
  space: string,
  { id, data, savedAt, isKept }: OldCheckpoint,
  signal: AbortSignal,
): Promise<boolean> {
  const drawn = await parts.workers.run({ tenant: space, signal }, 'drawOldCheckpoint', data);
  const at = new Date(savedAt).toISOString();
  return parts.database.write(async (session) => {
    await ensurePersonalSpace(session, space);
    const taken = await session.db
      .selectFrom('checkpoints')
      .innerJoin('scenes', 'scenes.id', 'checkpoints.sceneId')
      .select(['scenes.createdAt', 'checkpoints.isNewest'])
      .where('checkpoints.id', '=', id)
      .where('space', '=', space)
      .executeTakeFirst();
    // If the id is taken, this checkpoint was already converted or is a step of a diagram. The exception is a second
    // copy that holds a person's edits, which becomes a diagram of its own.
    if (taken && (!isKept || taken.createdAt === at)) return taken.isNewest === 1;
    const access = await parts.policy.home(session, { principal: '', space }, PERSONAL);
    await insertScene(parts, access, { ...drawn, checkpointId: taken ? undefined : id }, at);
    return true;
  });
}

/**
 * Converts every checkpoint of format 1, in the background. A call does not wait for other spaces than its own. Each
 * checkpoint is removed only once its diagram is stored, so a run that is cut short goes on at the next start.
 */
export class CheckpointMigration {
  readonly #parts: Parts;
  /** The stores that are not fully converted, each with the spaces that are done. */
  readonly #pending: Map<OldCheckpoints, Set<string>>;
  readonly #turns = new KeyedQueue();
  readonly #closing = new AbortController();
  #hasSkipped = false;
  #retry: NodeJS.Timeout | undefined;

  constructor(parts: Parts, stores: readonly OldCheckpoints[]) {
    this.#parts = parts;
    this.#pending = new Map(stores.map((store) => [store, new Set()]));
    this.#inBackground();
  }

  /** Rejects while a store that may hold some of the space's is down. */
  async space(space: string): Promise<void> {
    for (const store of this.#pending.keys()) await this.#drain(store, space);
  }

  async everything(): Promise<void> {
    for (const store of this.#pending.keys()) {
      for (const space of await store.owners()) await this.#drain(store, space);
      if (!this.#hasSkipped) await store.finish?.();
      this.#pending.delete(store);
    }
  }

  /**
   * Wraps a handler so that its space is converted first. The call goes on if that fails, so that diagrams work while
   * Redis is down, and can be erased on a full disk.
   */
  ahead({ operation, run }: Handler): Handler {
    return {
      operation,
      run: (input, context) =>
        this.#pending.size === 0
          ? run(input, context)
          : this.#turns
              .run(`call ${context.space}`, () => this.space(context.space).catch(() => {}))
              .then(() => run(input, context)),
    };
  }

  close(): void {
    this.#closing.abort(new ToolError('UNAVAILABLE', 'The server is shutting down.'));
    clearTimeout(this.#retry);
  }

  #inBackground(): void {
    this.everything().catch((error: unknown) => {
      if (this.#closing.signal.aborted) return;
      // An outage has already been logged where it occurred.
      if (!(error instanceof ToolError)) this.#parts.log.warn({ err: error }, 'checkpoints.migration_failed');
      this.#retry = setTimeout(() => this.#inBackground(), RETRY_MS).unref();
    });
  }

  #drain(store: OldCheckpoints, space: string): Promise<void> {
    const { log } = this.#parts;
    return this.#turns.run(space, async () => {
      const done = this.#pending.get(store);
      if (!done || done.has(space) || isWorkspaceKey(space)) return;
      let count = 0;
      await store.drain(space, async (checkpoint) => {
        try {
          const isConverted = await convertCheckpoint(this.#parts, space, checkpoint, this.#closing.signal);
          count += Number(isConverted);
          return isConverted;
        } catch (error) {
          if (isOutage(error)) throw error;
          // One that is damaged or too slow stays where it is until the next start, and holds up no other.
          this.#hasSkipped = true;
          log.warn({ space, checkpointId: checkpoint.id, err: error }, 'checkpoints.not_converted');
          return false;
        }
      });
      done.add(space);
      if (count > 0) log.info({ space, count }, 'checkpoints.converted');
    });
  }
}
