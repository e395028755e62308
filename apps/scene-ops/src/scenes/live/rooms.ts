import type { Readable } from 'node:stream';
import { type Settings, ToolError } from '@scratchwork/contracts';
import type { Logger } from '@scratchwork/service-kit';
import type { Database, Session } from '../../database/database.ts';
import type { Actor } from '../../workspaces/access.ts';
import type { SceneName, ScenePolicy } from '../policy/policy.ts';
import { broadcastChanges, updateView } from './broadcast.ts';
import { Bus, type PointerEvent } from './bus.ts';
import { Listener } from './listener.ts';
import { clearLapsedSeats, leaveSeat, renewSeat, takeSeat } from './seats.ts';

/** How long another replica's change can go unseen when Redis is down, or not in use. */
const POLL_MS = 2000;
const HEARTBEAT_MS = 10_000;

interface Watch {
  sceneId: string;
  workspaceId: string;
  listeners: Set<Listener>;
  isReading: boolean;
  isStale: boolean;
}

/** This replica's open event streams. */
export class Rooms {
  readonly #database: Database;
  readonly #policy: ScenePolicy;
  readonly #log: Logger;
  readonly #bus: Bus | undefined;
  readonly #watches = new Map<string, Watch>();
  readonly #timers: NodeJS.Timeout[];

  constructor(database: Database, policy: ScenePolicy, settings: Settings, log: Logger) {
    this.#database = database;
    this.#policy = policy;
    this.#log = log;
    this.#timers = [setInterval(() => this.#beat(), HEARTBEAT_MS).unref()];
    if (database.engine === 'sqlite') {
      // No other process shares this database, so every seat is left over from the last run.
      this.#inBackground(database.write(({ db }) => db.deleteFrom('seats').execute()));
      return;
    }
    const poll = (): void => {
      for (const watch of this.#watches.values()) this.#refresh(watch);
    };
    this.#timers.push(setInterval(poll, POLL_MS).unref());
    const { redis_url: url, redis_prefix: prefix } = settings;
    if (url)
      this.#bus = new Bus(url, prefix, log, {
        onChange: (id) => this.#onChange(id),
        onPointer: (sceneId, event) => this.#showPointer(sceneId, event),
      });
  }

  get listeners(): Listener[] {
    return [...this.#watches.values()].flatMap(({ listeners }) => [...listeners]);
  }

  /** Once the write commits, every replica looks again at this scene, or at all of this workspace's. */
  announce(session: Session, id: string): void {
    session.afterCommit(() => {
      this.#onChange(id);
      this.#bus?.tell(id);
    });
  }

  point(sceneId: string, event: PointerEvent): void {
    this.#showPointer(sceneId, event);
    this.#bus?.point(sceneId, event);
  }

  listen({ principal, space, context }: Actor, name: SceneName, clientId?: string): Promise<Readable> {
    const { sceneId } = name;
    const actor = { principal, space, context };
    return this.#database.write(async (session) => {
      const { scene, access } = await this.#policy.scene(session, actor, name);
      const seat = await takeSeat(session.db, sceneId, principal, clientId);
      const listener = new Listener(actor, seat, scene.version);
      const { role } = access.workspace;
      updateView(listener, { scene, role });
      listener.send({ type: 'ready', sceneVersion: scene.version, clientId: seat.clientId, role });
      session.afterCommit(() => this.#admit(listener, scene.workspaceId));
      this.announce(session, sceneId);
      return listener.stream;
    });
  }

  /** Ends every stream, which would otherwise hold up a shutdown. */
  dismiss(): void {
    for (const { stream } of this.listeners) stream.end();
  }

  close(): void {
    for (const timer of this.#timers) clearInterval(timer);
    this.dismiss();
    this.#bus?.close();
  }

  #admit(listener: Listener, workspaceId: string): void {
    const { sceneId, clientId } = listener.seat;
    const fresh = { sceneId, workspaceId, listeners: new Set<Listener>(), isReading: false, isStale: false };
    const watch = this.#watches.get(sceneId) ?? fresh;
    this.#watches.set(sceneId, watch);
    watch.listeners.add(listener);
    listener.stream.once('close', () => {
      watch.listeners.delete(listener);
      if (watch.listeners.size === 0) this.#watches.delete(sceneId);
      if (watch.listeners.values().some(({ seat }) => seat.clientId === clientId)) return;
      const leave = async (session: Session): Promise<void> => {
        await leaveSeat(session.db, listener.seat);
        this.announce(session, sceneId);
      };
      this.#inBackground(this.#database.write(leave));
    });
  }

  /** A reader who is behind gets none, so that pointers never hold up edits. */
  #showPointer(sceneId: string, event: PointerEvent): void {
    for (const listener of this.#watches.get(sceneId)?.listeners ?? [])
      if (listener.seat.userId !== event.userId && !listener.stream.writableNeedDrain) listener.send(event);
  }

  #onChange(id: string): void {
    const scene = this.#watches.get(id);
    const watches = scene ? [scene] : this.#watches.values().filter(({ workspaceId }) => workspaceId === id);
    for (const watch of watches) this.#refresh(watch);
  }

  /** Reads the scene's changes, one read at a time. Changes during a read cause one more read. */
  #refresh(watch: Watch): void {
    watch.isStale = watch.isReading;
    if (watch.isReading || watch.listeners.size === 0) return;
    watch.isReading = true;
    const listeners = [...watch.listeners];
    const reading = this.#database.read((session) =>
      broadcastChanges(session, this.#policy, watch.sceneId, listeners),
    );
    this.#inBackground(
      reading.finally(() => {
        watch.isReading = false;
        if (watch.isStale) this.#refresh(watch);
      }),
    );
  }

  #beat(): void {
    if (this.#watches.size === 0) return;
    // Proxies close a stream that stays silent.
    for (const listener of this.listeners) listener.write(':\n\n');
    const renew = async (session: Session): Promise<void> => {
      const { db } = session;
      for (const watch of Array.from(this.#watches.values())) {
        session.afterCommit(() => this.#refresh(watch));
        if (await db.selectFrom('scenes').select('id').where('id', '=', watch.sceneId).executeTakeFirst())
          for (const { seat } of watch.listeners) await renewSeat(db, seat);
      }
    };
    this.#inBackground(
      this.#database.write(renew).then(() => this.#database.write(({ db }) => clearLapsedSeats(db))),
    );
  }

  /**
   * Runs work without waiting for it. An outage has already been logged where it occurred, and the next poll or
   * heartbeat tries again.
   */
  #inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (!(error instanceof ToolError)) this.#log.warn({ err: error }, 'live.failed');
    });
  }
}
