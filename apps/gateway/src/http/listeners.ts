import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { Server as NetServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { timerDelay } from '@scratchwork/service-kit';

/** Longer than the 60 s of common load balancers, so that the balancer closes an idle connection first. */
const IDLE_MS = 72_000;

/** The HTTP servers that share one handler, and a way to stop them that cuts no answer short. */
export class Listeners {
  readonly #handle: RequestListener;
  readonly #servers: Server[] = [];
  readonly #unsent = new Set<ServerResponse>();

  constructor(handle: RequestListener) {
    this.#handle = handle;
  }

  add(): Server {
    const server = createServer({ keepAliveTimeout: IDLE_MS }, (request, response) => {
      this.#unsent.add(response.once('close', () => this.#unsent.delete(response)));
      this.#handle(request, response);
    });
    this.#servers.push(server);
    return server;
  }

  /** Leaves connections open. HTTP's own `close` drops the idle ones, and counts a half-sent answer as idle. */
  stopListening(): void {
    for (const server of this.#servers) if (server.listening) NetServer.prototype.close.call(server);
  }

  /** Gives the answers under way this long to leave, and then drops every connection. */
  async close(milliseconds: number): Promise<void> {
    this.stopListening();
    const sent = [...this.#unsent].map(
      (response) => new Promise((resolve) => response.once('close', resolve)),
    );
    await Promise.race([Promise.all(sent), sleep(timerDelay(milliseconds), undefined, { ref: false })]);
    for (const server of this.#servers) server.close().closeAllConnections();
  }
}
