import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  flagOf,
  type JsonObject,
  SERVICE_SETTING_NAMES,
  SETTINGS,
  type ServiceName,
  ToolError,
} from '@scratchwork/contracts';
import { type Endpoint, type LoadedSettings, type Logger, timerDelay } from '@scratchwork/service-kit';
import { VERSION } from '../version.ts';
import { type Attachment, attach } from './attach.ts';
import { supervisorEnvironment } from './environment.ts';
import { type AttachReply, CLOSING_MS, type SupervisorNotice, send } from './protocol.ts';

/** When a whole process tree is told to stop, this lets the gateway hear of it before it starts a new supervisor. */
const REATTACH_DELAY_MS = 200;
const PENDING_ATTACH_MS = 3000;

export interface LinkOptions extends LoadedSettings {
  log: Logger;
  /** Takes each log line of the supervisor and its services. */
  relay: (record: JsonObject) => void;
}

/** A gateway's connection to the supervisor, which is made again if that dies. `storage_dir` must be a real path. */
export class SupervisorLink {
  readonly #options: LinkOptions;
  readonly #waiting = new Map<number, PromiseWithResolvers<Endpoint>>();
  #attachment: Promise<Attachment> | undefined;
  #nextId = 0;
  #isClosed = false;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#attachInBackground();
  }

  async locate(service: ServiceName): Promise<Endpoint> {
    const { socket } = await this.#attached();
    const answer = Promise.withResolvers<Endpoint>();
    const id = this.#nextId++;
    this.#waiting.set(id, answer);
    send(socket, { type: 'locate', id, service });
    return answer.promise;
  }

  /** If this was the last gateway, resolves once the services have stopped. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const attachment = await Promise.race([
      this.#attachment?.catch(() => undefined),
      sleep(PENDING_ATTACH_MS, undefined, { ref: false }),
    ]);
    if (!attachment) return;
    send(attachment.socket, { type: 'leave' });
    // A supervisor that is slow or suspended finishes without us.
    const patience = timerDelay(this.#options.settings.shutdown_timeout + CLOSING_MS);
    await Promise.race([attachment.closed, sleep(patience, undefined, { ref: false })]);
  }

  #attachInBackground(): void {
    if (this.#isClosed) return;
    this.#attached().catch((error: unknown) =>
      this.#options.log.error(ToolError.from(error).toJSON(), 'supervisor.unreachable'),
    );
  }

  async #attached(): Promise<Attachment> {
    if (this.#isClosed) throw new ToolError('UNAVAILABLE', 'The server is shutting down.');
    this.#attachment ??= this.#attach();
    return this.#attachment;
  }

  async #attach(): Promise<Attachment> {
    const { settings, written, log } = this.#options;
    try {
      const env = supervisorEnvironment(written);
      const attachment = await attach(settings.storage_dir, env, (notice) => this.#onNotice(notice));
      log.info({ supervisor_pid: attachment.reply.pid }, 'supervisor.attached');
      this.#reportDifferences(attachment.reply);
      void attachment.closed.then(() => this.#onLost());
      return attachment;
    } catch (error) {
      this.#attachment = undefined;
      throw error;
    }
  }

  #onNotice(notice: SupervisorNotice): void {
    if (notice.type === 'log') this.#options.relay(notice.record);
    if (notice.type !== 'located') return;
    const answer = this.#waiting.get(notice.id);
    this.#waiting.delete(notice.id);
    if ('endpoint' in notice) answer?.resolve(notice.endpoint);
    else {
      const { problem, fix } = notice;
      const hint = fix ?? "Try again in a moment. The server's log and `scratchwork doctor` say more.";
      const details = fix === undefined ? undefined : { misconfigured: true };
      answer?.reject(new ToolError('UNAVAILABLE', problem, { hint, details }));
    }
  }

  #onLost(): void {
    this.#attachment = undefined;
    // Not a ToolError, so the service client asks again.
    for (const answer of this.#waiting.values()) answer.reject(new Error('The supervisor went away.'));
    this.#waiting.clear();
    if (this.#isClosed) return;
    this.#options.log.warn('supervisor.lost');
    setTimeout(() => this.#attachInBackground(), REATTACH_DELAY_MS).unref();
  }

  #reportDifferences(running: AttachReply): void {
    const { settings, log } = this.#options;
    const differences: JsonObject[] = SERVICE_SETTING_NAMES.filter(
      (name) => !isDeepStrictEqual(settings[name], running.settings[name]),
    ).map((name) => {
      const show = (value: unknown): unknown =>
        SETTINGS[name].kind === 'duration' && value !== undefined ? `${Number(value) / 1000}s` : value;
      const values = { running: show(running.settings[name]), ignored: show(settings[name]) };
      return { setting: flagOf(name), ...(SETTINGS[name].secret ? {} : values) };
    });
    if (running.version !== VERSION) {
      differences.push({ setting: '--version', running: running.version, ignored: VERSION });
    }
    if (differences.length === 0) return;
    const hint = 'The running services keep their settings until every gateway on this storage has stopped.';
    log.warn({ differences, hint }, 'settings.differ');
  }
}
