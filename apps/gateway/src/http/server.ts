import { createServer, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GatewayContext } from '../context.ts';
import { limitRate, requireToken } from './admission.ts';
import { createApp } from './app.ts';
import { serveHealth } from './health.ts';
import { listenOnPort, listenOnSocket } from './listen.ts';
import { serveSse } from './sse.ts';
import { serveStreamable } from './streamable.ts';

/** Longer than the 60 s of common load balancers, so that they are the ones to close. */
const IDLE_MS = 72_000;
/** How long the last answers have to reach their clients. */
const FLUSH_MS = 1000;

export interface HttpServer {
  url: string;
  urls: string[];
  /** Takes no new connections. Those that are open go on being served. */
  stopListening(): void;
  close(): Promise<void>;
}

/** Serves Streamable HTTP, SSE, health and metrics, as far as they are enabled, on the port and the Unix socket. */
export async function startStreamableHTTPServer(context: GatewayContext): Promise<HttpServer> {
  const { settings, auth } = context;
  const app = createApp(context);
  const streamEnders: (() => Promise<unknown>)[] = [];
  serveHealth(app, context);
  await app.register(async (scope) => {
    requireToken(scope, context);
    if (auth.isOn && settings.rate_limit > 0) limitRate(scope, settings.rate_limit);
    if (settings.enable_http) streamEnders.push(serveStreamable(scope, context));
    if (settings.enable_sse) streamEnders.push(serveSse(scope, context));
    if (settings.enable_metrics) (await import('./metrics.ts')).serveMetrics(scope, context);
  });
  await app.ready();

  const servers: Server[] = [];
  const addServer = (): Server => {
    const server = createServer({ keepAliveTimeout: IDLE_MS }, (request, response) =>
      app.routing(request, response),
    );
    servers.push(server);
    return server;
  };
  let disconnected: Promise<unknown> | undefined;
  const stopListening = (): void => {
    disconnected ??= Promise.all(servers.map((server) => new Promise((resolve) => server.close(resolve))));
  };
  const close = async (): Promise<void> => {
    stopListening();
    await Promise.all(streamEnders.map((end) => end()));
    const sweep = setInterval(() => {
      for (const server of servers) server.closeIdleConnections();
    }, 10);
    await Promise.race([disconnected, sleep(FLUSH_MS, undefined, { ref: false })]);
    clearInterval(sweep);
    for (const server of servers) server.closeAllConnections();
  };

  try {
    const url = await listenOnPort(addServer(), settings);
    const urls = [];
    if (settings.enable_http) urls.push(url + settings.http_path);
    if (settings.enable_sse) urls.push(url + settings.sse_path);
    if (settings.http_socket_path !== undefined) {
      await listenOnSocket(addServer(), settings.http_socket_path);
      urls.push(`unix:${settings.http_socket_path}`);
    }
    return { url, urls, stopListening, close };
  } catch (error) {
    await close();
    throw error;
  }
}
