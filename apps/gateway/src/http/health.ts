import {
  catalogue,
  embeddingStatus,
  isInToolsets,
  type ServiceName,
  type Settings,
  sandboxStatus,
  ToolError,
} from '@scratchwork/contracts';
import { DISK_IS_FULL } from '@scratchwork/service-kit';
import type { FastifyInstance } from 'fastify';
import { bearerOf } from '../auth/credentials.ts';
import type { GatewayContext } from '../context.ts';
import type { Services } from '../services.ts';

/** Long enough for a service to start, which the first probe makes it do. */
const PROBE_MS = 15_000;

interface ServiceHealth {
  /** A service that is `warming` lets calls succeed without it, so it does not make the server unready. */
  status: 'ready' | 'warming' | 'degraded' | 'unavailable';
  problem?: string;
  /** By address, if there are several. */
  replicas?: Record<string, ServiceHealth>;
}

export function servicesNeeded({ toolsets, enable_semantic_search }: Settings): ServiceName[] {
  const needed = new Set(
    catalogue.filter((tool) => isInToolsets(tool, toolsets)).map((tool) => tool.service),
  );
  if (needed.has('scratch-store')) {
    needed.add('validation');
    if (enable_semantic_search) needed.add('embedding');
  }
  // The web service has no tools, but is always needed, since it serves the pages.
  return [...needed.add('web')];
}

async function probeReplica(
  services: Services,
  service: ServiceName,
  address: string,
  signal: AbortSignal,
): Promise<ServiceHealth> {
  if (service === 'embedding') {
    const model = await services.ask(embeddingStatus, signal, {}, address).catch(() => undefined);
    if (model?.state === 'downloading' || model?.state === 'loading') {
      return { status: 'warming', problem: model.reason };
    }
  }
  const sandbox =
    service === 'kernel-runner'
      ? await services.ask(sandboxStatus, signal, {}, address).catch(() => undefined)
      : undefined;
  const problem = sandbox?.problem ?? (await services.problem(service, signal, address));
  if (problem === undefined) return { status: 'ready' };
  // A full disk only degrades the server. If it were taken out of its load balancer, nobody could delete anything.
  return { status: problem === DISK_IS_FULL ? 'degraded' : 'unavailable', problem };
}

/** One lost replica must not take every gateway out of its load balancer, so that only degrades a service. */
async function probe(services: Services, service: ServiceName): Promise<ServiceHealth> {
  const signal = AbortSignal.timeout(PROBE_MS);
  let addresses: string[];
  try {
    addresses = await services.addresses(service, signal);
  } catch (error) {
    const problem =
      error instanceof ToolError ? error.message : `The ${service} service did not answer in time.`;
    return { status: 'unavailable', problem };
  }
  const replicas = await Promise.all(
    addresses.map(
      async (address) => [address, await probeReplica(services, service, address, signal)] as const,
    ),
  );
  const healths = replicas.map(([, health]) => health);
  const failing = healths.filter(({ status }) => status === 'unavailable');
  const worst = failing[0] ?? healths.find(({ status }) => status !== 'ready') ?? { status: 'ready' };
  if (healths.length === 1) return worst;
  const status = failing.length > 0 && failing.length < healths.length ? 'degraded' : worst.status;
  return { ...worst, status, replicas: Object.fromEntries(replicas) };
}

export function serveHealth(
  app: FastifyInstance,
  { settings, services, auth, attempts, pipeline }: GatewayContext,
): void {
  const needed = servicesNeeded(settings);
  const probeAll = (): Promise<(readonly [ServiceName, ServiceHealth])[]> =>
    Promise.all(needed.map(async (service) => [service, await probe(services, service)] as const));
  // The route needs no token, so concurrent requests share one round of probes.
  let round: ReturnType<typeof probeAll> | undefined;

  app.get('/healthz', () => ({ ok: true }));
  app.get('/readyz', async (request, reply) => {
    if (pipeline.isDraining) {
      reply.code(503);
      return { ok: false, services: {} };
    }
    round ??= probeAll().finally(() => {
      round = undefined;
    });
    const report = await round;
    const ok = report.every(([, { status }]) => status !== 'unavailable');
    // A problem may name the server's files, so only authenticated callers see more than the status.
    const isTrusted =
      !auth.isOn || attempts.identify(bearerOf(request.headers.authorization), request.ip) !== undefined;
    const shown = report.map(([service, health]) => [
      service,
      isTrusted ? health : { status: health.status },
    ]);
    reply.code(ok ? 200 : 503);
    return { ok, services: Object.fromEntries(shown) };
  });
}
