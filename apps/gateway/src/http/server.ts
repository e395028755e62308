import type { GatewayContext } from '../context.ts';
import { limitRate, requireToken } from './admission.ts';
import { createApp } from './app.ts';
import { serveFiles } from './files.ts';
import { serveFonts } from './fonts.ts';
import { serveHealth } from './health.ts';
import { listenOnPort, listenOnSocket } from './listen.ts';
import { Listeners } from './listeners.ts';
import { serveSse } from './sse.ts';
import { serveStreamable } from './streamable.ts';

/** The least time that the last answers get to reach their clients, even once the shutdown timeout is spent. */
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
  const { settings } = context;
  const app = createApp(context);
  const streamEnders: (() => Promise<unknown>)[] = [];
  serveHealth(app, context);
  if (settings.public_url && context.toolLists.select().hasWidget) serveFonts(app, context);
  await app.register(async (scope) => {
    requireToken(scope, context);
    if (settings.rate_limit > 0) limitRate(scope, context);
    if (settings.enable_http) streamEnders.push(serveStreamable(scope, context));
    if (settings.enable_sse) streamEnders.push(serveSse(scope, context));
    await scope.register(async (files) => serveFiles(files, context));
    if (settings.enable_metrics) (await import('./metrics.ts')).serveMetrics(scope, context);
  });
  await app.ready();

  const listeners = new Listeners((request, response) => app.routing(request, response));
  let stopBy = 0;
  const stopListening = (): void => {
    stopBy = performance.now() + settings.shutdown_timeout;
    listeners.stopListening();
  };
  const close = async (): Promise<void> => {
    await Promise.all(streamEnders.map((end) => end()));
    await listeners.close(Math.max(FLUSH_MS, stopBy - performance.now()));
  };

  try {
    const url = await listenOnPort(listeners.add(), settings);
    const urls = [];
    if (settings.enable_http) urls.push(url + settings.http_path);
    if (settings.enable_sse) urls.push(url + settings.sse_path);
    if (settings.http_socket_path !== undefined) {
      await listenOnSocket(listeners.add(), settings.http_socket_path);
      urls.push(`unix:${settings.http_socket_path}`);
    }
    return { url, urls, stopListening, close };
  } catch (error) {
    await close();
    throw error;
  }
}
