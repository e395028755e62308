import { randomUUID } from 'node:crypto';
import { PassThrough, type Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { POLICY_BEAT_MS } from '@scratchwork/contracts';
import type { Database, Session } from '../database/database.ts';

type Announce = (session: Session, workspaceId: string) => void;

/** Tells the gateways, which cache memberships, that one has changed. */
export class MembershipChanges {
  readonly #database: Database;
  readonly #alsoTell: Announce;
  readonly #watchers = new Set<PassThrough>();
  readonly #timer: NodeJS.Timeout;
  #isReading = false;

  constructor(database: Database, alsoTell: Announce) {
    this.#database = database;
    this.#alsoTell = alsoTell;
    // The heartbeat carries the changes that other replicas made, and shows that this one can still reach the database.
    this.#timer = setInterval(() => void this.#beat(), POLICY_BEAT_MS).unref();
  }

  /** Call it after the transaction has locked every workspace that it needs, since this locks a row that all share. */
  async announce(session: Session, ...workspaceIds: string[]): Promise<void> {
    const value = randomUUID();
    await session.db
      .insertInto('meta')
      .values({ key: 'memberships', value })
      .onConflict((clash) => clash.column('key').doUpdateSet({ value }))
      .execute();
    session.afterCommit(() => {
      this.#tell(value);
      // Wait one turn of the event loop, so that the notices reach their sockets before the change is acknowledged.
      return nextTurn();
    });
    for (const id of workspaceIds) this.#alsoTell(session, id);
  }

  async watch(): Promise<Readable> {
    const version = await this.#version();
    const stream = new PassThrough();
    this.#watchers.add(stream.once('close', () => this.#watchers.delete(stream)));
    stream.write(`${version}\n`);
    return stream;
  }

  /** Ends every stream, which would otherwise hold up a shutdown. */
  close(): void {
    clearInterval(this.#timer);
    for (const stream of this.#watchers) stream.end();
  }

  async #version(): Promise<string> {
    const row = await this.#database.read(({ db }) =>
      db.selectFrom('meta').select('value').where('key', '=', 'memberships').executeTakeFirst(),
    );
    return row?.value ?? 'first';
  }

  async #beat(): Promise<void> {
    if (this.#isReading || this.#watchers.size === 0) return;
    this.#isReading = true;
    // An outage has already been logged where it occurred. Sending no beat makes the gateways stop trusting their
    // caches.
    await this.#version().then(
      (version) => this.#tell(version),
      () => {},
    );
    this.#isReading = false;
  }

  #tell(version: string): void {
    for (const stream of this.#watchers) {
      if (stream.writableNeedDrain) stream.destroy();
      else if (stream.writable) stream.write(`${version}\n`);
    }
  }
}
