import { serveChat } from '../chat/index.ts';
import type { GatewayContext } from '../context.ts';
import { Receipts } from '../idempotency/receipts.ts';
import { limitRate } from './admission.ts';
import { createApp } from './app.ts';
import { acceptToken, requireToken } from './authentication.ts';
import { traceRoutes } from './caller.ts';
import { serveFiles } from './files.ts';
import { serveFonts } from './fonts.ts';
import { serveHealth } from './health.ts';
import { limitBytesInFlight } from './large-requests.ts';
import { listenOnPort, listenOnSocket } from './listen.ts';
import { Listeners } from './listeners.ts';
import { servePages } from './pages.ts';
import { serveResourceMetadata } from './resource-metadata.ts';
import { servePublicRest, serveRest } from './rest.ts';
import { serveSession } from './session.ts';
import { serveSse } from './sse.ts';
import { serveStreamable } from './streamable.ts';

declare module 'fastify' {
  interface FastifyInstance {
    /** Each of these ends streams that would otherwise hold up a shutdown. */
    openStreams: Set<() => unknown>;
  }
}

/** The least time that the last answers get to reach their clients, even once the shutdown timeout is spent. */
const FLUSH_MS = 1000;

export interface HttpServer {
  url: string;
  urls: string[];
  /** Takes no new connections. Those that are open go on being served. */
  stopListening(): void;
  close(): Promise<void>;
}

/** Serves MCP, the API, the web app, health and metrics, as far as they are enabled, on the port and the Unix socket. */
export async function startStreamableHTTPServer(context: GatewayContext): Promise<HttpServer> {
  const { settings } = context;
  const app = createApp(context);
  const openStreams = new Set<() => unknown>();
  app.decorate('openStreams', openStreams);
  app.decorate('receipts', new Receipts(context.peers, context.pipeline.timeAllowed));
  serveHealth(app, context);
  serveSession(app, context);
  if (context.oauth && context.sealer) {
    serveResourceMetadata(app, context);
    (await import('./provider-sign-in.ts')).serveProviderSignIn(app, context, context.oauth, context.sealer);
  }
  await app.register(async (scope) => {
    acceptToken(scope, context);
    servePublicRest(scope, context);
  });
  servePages(app, context);
  if (settings.public_url && context.toolLists.select().hasWidget) serveFonts(app, context);
  await app.register(async (scope) => {
    requireToken(scope, context);
    limitRate(scope, context);
    limitBytesInFlight(scope, context);
    if (settings.enable_http) openStreams.add(serveStreamable(scope, context));
    if (settings.enable_sse) openStreams.add(serveSse(scope, context));
    if (settings.enable_metrics) (await import('./metrics.ts')).serveMetrics(scope, context);
  });
  await app.register(async (api) => {
    requireToken(api, context, { takesCookie: true });
    limitRate(api, context);
    limitBytesInFlight(api, context);
    traceRoutes(api);
    serveRest(api, context);
    serveChat(api, context);
    await api.register(async (files) => serveFiles(files, context));
  });
  await app.ready();

  const listeners = new Listeners((request, response) => app.routing(request, response));
  let stopBy = 0;
  const stopListening = (): void => {
    stopBy = performance.now() + settings.shutdown_timeout;
    listeners.stopListening();
  };
  const close = async (): Promise<void> => {
    await Promise.all([...openStreams].map((end) => end()));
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
