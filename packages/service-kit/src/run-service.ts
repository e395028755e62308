import { setTimeout as sleep } from 'node:timers/promises';
import { type ServiceName, type Settings, ToolError } from '@scratchwork/contracts';
import { ServiceClient } from './client.ts';
import { explainFullDisk } from './disk-full.ts';
import { endpointFromEnvironment, type ServiceMessage, supervisorLocator } from './endpoints.ts';
import { createLogger, type Logger } from './log.ts';
import { applyProxySettings } from './proxy.ts';
import { createServiceServer, type Handler } from './server.ts';
import { checkPadStore, loadSettings } from './settings.ts';
import { removeSocket } from './socket-file.ts';
import { timerDelay } from './time.ts';
import { startTracing } from './tracing.ts';
import type { Transfer } from './transfer.ts';
import { socketOptions } from './wire.ts';

export interface ServiceEnvironment {
  settings: Settings;
  log: Logger;
  services: ServiceClient;
}

export interface Service {
  handlers: readonly Handler[];
  transfers?: readonly Transfer[];
  /** Resolves to why the service cannot do its job, or to undefined. Shown by `/readyz` and `doctor`. */
  problem?: () => Promise<string | undefined>;
  /** Runs as soon as a stop is asked for, to end the streams that would hold it up. */
  stopping?: () => void;
  /** Runs after the last call has ended. */
  close?: () => Promise<void>;
}

/** The whole life of a service process: settings from the environment, listening, and a clean stop. */
export async function runService(
  name: ServiceName,
  start: (environment: ServiceEnvironment) => Service | Promise<Service>,
): Promise<void> {
  const log = createLogger(name);
  const stopRequested = new Promise<unknown>((resolve) => {
    // The IPC channel closes when the supervisor dies, however it dies.
    for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, resolve);
    if (process.send && !process.connected) resolve(undefined);
  });
  try {
    const { settings } = loadSettings({ env: process.env });
    if (name === 'scratch-store') checkPadStore(settings);
    log.level = settings.log_level;
    applyProxySettings();
    const { address, secret } = endpointFromEnvironment(name);
    const isSupervised = process.env.SCRATCHWORK_SUPERVISED === '1';
    const services = new ServiceClient(
      isSupervised ? supervisorLocator() : async (other) => endpointFromEnvironment(other),
    );
    const stopTracing = await startTracing(name, settings);
    const starting = start({ settings, log, services });
    // A start that moves stored data can take minutes. It resumes after a kill, so a stop need not wait for it.
    const overdue = stopRequested.then(() => sleep(timerDelay(settings.shutdown_timeout), undefined));
    const service = await Promise.race([starting, overdue]);
    if (!service) process.exit(0);
    const app = await createServiceServer({ ...service, secret, log });
    const socket = socketOptions(address);
    if ('path' in socket && process.platform !== 'win32') await removeSocket(socket.path);
    await app.listen(socket);
    if (isSupervised && process.connected) process.send?.({ type: 'listening' } satisfies ServiceMessage);
    log.debug('service.listening');

    await stopRequested;
    service.stopping?.();
    const drained = app.close();
    // Fastify closes idle connections only once; those that fall idle later would hold it open.
    const sweep = setInterval(() => app.server.closeIdleConnections(), 20);
    await Promise.race([drained, sleep(timerDelay(settings.shutdown_timeout))]);
    clearInterval(sweep);
    app.server.closeAllConnections();
    await Promise.all([service.close?.(), stopTracing()]);
    process.exit(0);
  } catch (thrown) {
    const error = explainFullDisk(thrown);
    log.error(error instanceof ToolError ? error.toJSON() : { err: error }, 'service.failed');
    process.exit(1);
  }
}
