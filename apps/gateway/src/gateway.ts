import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Settings } from '@scratchwork/contracts';
import { type Locator, type Logger, startTracing } from '@scratchwork/service-kit';
import { Authenticator } from './auth/authenticator.ts';
import { ContextTokens } from './auth/context-tokens.ts';
import { FailedAttempts } from './auth/failed-attempts.ts';
import { bytesInFlight } from './bytes-in-flight.ts';
import { checkGatewaySettings } from './check-settings.ts';
import type { GatewayContext } from './context.ts';
import { withoutLastSlash } from './http/addresses.ts';
import { opensPort } from './http/routes.ts';
import type { HttpServer } from './http/server.ts';
import { Pipeline } from './mcp/pipeline.ts';
import { ToolLists } from './mcp/tool-lists.ts';
import { People } from './people.ts';
import { RateLimiter } from './rate-limit.ts';
import { Services } from './services.ts';
import { WorkspaceErasure } from './spaces/erasure.ts';
import { Memberships } from './spaces/memberships.ts';
import { Spaces } from './spaces/spaces.ts';

export interface GatewayOptions {
  settings: Settings;
  locate: Locator;
  log: Logger;
  version: string;
}

export interface Gateway {
  /** Where clients connect: Streamable HTTP, SSE and `unix:<path>`, as far as they are on. */
  urls: string[];
  /** Resolves once the gateway has stopped, by `close` or because its stdio client left. */
  closed: Promise<void>;
  /** Lets running calls finish, for up to the shutdown timeout. */
  close(): Promise<void>;
}

/** A terminal is no MCP client, and reading one would suspend a server that was sent to the background. */
function readsStdin(settings: Settings): boolean {
  return settings.enable_stdio && !(process.stdin.isTTY && opensPort(settings));
}

/** Resolves once every enabled transport is serving. It waits for no service. Throws `CONFIG_ERROR`. */
export async function startGateway({ settings, locate, log, version }: GatewayOptions): Promise<Gateway> {
  checkGatewaySettings(settings);
  const auth = await Authenticator.open(settings, log);
  const services = new Services(locate, auth, log);
  const spaces = new Spaces(new Memberships(services));
  const erasure = new WorkspaceErasure(services, log);
  const people = new People(services, auth, settings.oidc_issuer !== undefined);
  const pipeline = new Pipeline({ services, spaces, erasure, people }, settings, log);
  const toolLists = new ToolLists(settings.toolsets);
  const stopTracing = await startTracing('gateway', settings);
  const { redis_url, redis_prefix, oidc_issuer } = settings;
  const peers =
    redis_url && opensPort(settings)
      ? await (await import('./peers.ts')).Peers.open(redis_url, redis_prefix, log)
      : undefined;
  const oauth =
    oidc_issuer && opensPort(settings)
      ? new (await import('./auth/oauth.ts')).OAuthVerifier(oidc_issuer, settings, log)
      : undefined;
  const limiter = new RateLimiter(peers);
  const context: GatewayContext = {
    settings,
    version,
    log,
    auth,
    services,
    spaces,
    erasure,
    people,
    toolLists,
    pipeline,
    contextTokens: new ContextTokens(services),
    limiter,
    attempts: new FailedAttempts(auth, limiter, settings.failure_limit),
    inFlight: bytesInFlight(settings),
    peers,
    oauth,
    sealer: oauth && new (await import('./auth/sealer.ts')).Sealer(locate),
    ownUrl: () => {
      const base = settings.internal_url ?? context.listeningUrl;
      return settings.enable_http && base ? `${withoutLastSlash(base)}/mcp` : undefined;
    },
  };
  const stop = Promise.withResolvers<void>();

  // Each transport's code is loaded only if it is on, which is much of the time that a start takes.
  let http: HttpServer | undefined;
  try {
    if (opensPort(settings))
      http = await (await import('./http/server.ts')).startStreamableHTTPServer(context);
  } catch (error) {
    auth.close();
    peers?.close();
    throw error;
  }
  context.listeningUrl = http?.url;
  const stdio = readsStdin(settings)
    ? (await import('./mcp/stdio.ts')).startStdioServer(context, () => stop.resolve())
    : undefined;
  const urls = http?.urls ?? [];
  const webApp = http && `${withoutLastSlash(settings.public_url ?? http.url)}/`;
  log.info(
    { url: http?.url, urls, web_app: webApp, stdio: stdio !== undefined, auth: auth.isOn, version },
    'gateway.listening',
  );
  // The store sweeps idle pads only while it runs. On PostgreSQL, its start checks the database and moves pads
  // into it, which the operator should see now and no first call should wait for.
  const needsStore = settings.eviction_policy === 'preempt' || settings.pad_store === 'postgres';
  services.wake(needsStore ? ['scratch-store'] : []);

  const closed = stop.promise.then(async () => {
    log.info('gateway.stopping');
    http?.stopListening();
    await pipeline.drain(settings.shutdown_timeout);
    // The last results are still on their way to the transports.
    await nextTurn();
    await Promise.all([http?.close(), stdio?.close()]);
    services.close();
    auth.close();
    peers?.close();
    await stopTracing();
    log.info('gateway.stopped');
  });
  const close = (): Promise<void> => {
    stop.resolve();
    return closed;
  };
  return { urls, closed, close };
}
