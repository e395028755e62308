import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import {
  type JsonObject,
  SERVICE_SETTING_NAMES,
  SERVICES,
  type ServiceName,
  type Settings,
} from '@scratchwork/contracts';
import { matchesDigest, type SupervisorMessage, sha256 } from '@scratchwork/service-kit';
import { VERSION } from '../version.ts';
import { type Address, newSecret, socketPath } from './address.ts';
import { CLOSING_MS, type GatewayMessage, receive, send } from './protocol.ts';
import { externalEndpoints, SERVICE_TABLE } from './services.ts';
import { SupervisedService } from './supervised-service.ts';

/** A gateway that has stopped reading loses log lines past this. */
const MAX_BACKLOG_BYTES = 8 * 1024 * 1024;

/** Runs the services of one storage directory for the gateways attached to it. */
export class Supervisor {
  readonly #address: Address;
  readonly #settings: Settings;
  readonly #onUnwanted: () => void;
  readonly #external = externalEndpoints();
  readonly #services = new Map<ServiceName, SupervisedService>();
  readonly #gateways = new Set<Socket>();
  /** The last gateway, which stays to read the logs until this process exits. */
  #lastToLeave: Socket | undefined;
  #isStopping = false;

  constructor(address: Address, settings: Settings, onUnwanted: () => void) {
    this.#address = address;
    this.#settings = settings;
    this.#onUnwanted = onUnwanted;
    for (const name of SERVICES) this.#services.set(name, this.#supervise(name));
  }

  async listen(): Promise<void> {
    const server = createServer((socket) => this.#serve(socket));
    await once(server.listen(socketPath(this.#address.runtimeDir, 'supervisor')), 'listening');
  }

  /**
   * Reports that the supervisor can stop, once it has no gateway and the process that started it is not about to
   * attach.
   */
  checkWanted(): void {
    if (this.#gateways.size > 0 || process.connected) return;
    this.#isStopping = true;
    this.#onUnwanted();
  }

  /** Callers stop before the services that they call, so that their running calls can finish. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    for (const callsOthers of [true, false]) {
      const names = SERVICES.filter((name) => SERVICE_TABLE[name].peers.length > 0 === callsOthers);
      await Promise.all(names.map(async (name) => this.#services.get(name)?.stop()));
    }
  }

  #supervise(name: ServiceName): SupervisedService {
    const { peers } = SERVICE_TABLE[name];
    const endpoint = { address: socketPath(this.#address.runtimeDir, name), secret: newSecret() };
    const locatePeer = async (id: number, peer: ServiceName): Promise<SupervisorMessage> =>
      peers.includes(peer) ? this.#locate(id, peer) : { id, problem: `${name} may not call ${peer}.` };
    return new SupervisedService(
      { name, endpoint, locatePeer, log: (record) => this.#log(record) },
      this.#settings.shutdown_timeout + CLOSING_MS,
    );
  }

  async #locate(id: number, name: ServiceName): Promise<SupervisorMessage> {
    const endpoint = this.#external.get(name);
    if (endpoint) return { id, endpoint };
    const service = this.#services.get(name);
    if (service) return { id, ...(await service.locate()) };
    return {
      id,
      problem: `An older Scratchwork, with no ${name} service, is running. Restart every client.`,
    };
  }

  #serve(socket: Socket): void {
    socket.on('close', () => {
      if (this.#gateways.delete(socket)) this.checkWanted();
    });
    receive<GatewayMessage>(socket, (message) => {
      if (message.type === 'attach') this.#attach(socket, message.secret);
      else if (!this.#gateways.has(socket)) socket.destroy();
      else if (message.type === 'leave') this.#leave(socket);
      else {
        void this.#locate(message.id, message.service).then((answer) =>
          send(socket, { type: 'located', ...answer }),
        );
      }
    });
  }

  #attach(socket: Socket, secret: unknown): void {
    if (this.#isStopping || !matchesDigest(String(secret), sha256(this.#address.secret))) {
      socket.destroy();
      return;
    }
    this.#gateways.add(socket);
    const settings = Object.fromEntries(SERVICE_SETTING_NAMES.map((name) => [name, this.#settings[name]]));
    send(socket, { type: 'attached', pid: process.pid, version: VERSION, settings });
  }

  #leave(socket: Socket): void {
    this.#gateways.delete(socket);
    this.checkWanted();
    if (this.#isStopping && !this.#lastToLeave) this.#lastToLeave = socket;
    else socket.end();
  }

  #log(fields: JsonObject): void {
    const own = { level: 'info', time: new Date().toISOString(), service: 'supervisor', pid: process.pid };
    const record = { ...own, ...fields };
    for (const socket of [...this.#gateways, this.#lastToLeave]) {
      if (socket && socket.writableLength < MAX_BACKLOG_BYTES) send(socket, { type: 'log', record });
    }
  }
}
