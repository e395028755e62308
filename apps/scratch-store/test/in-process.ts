import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger, loadSettings, ServiceClient } from '@scratchwork/service-kit';
import { startPadService } from '../src/service.ts';
import { DEFAULT_TUNING } from '../src/storage/tuning.ts';

/** The real service on real tables, without its HTTP server, so that a restart takes milliseconds. */
export async function openStore(flags = {}, tuning = DEFAULT_TUNING) {
  const directory = await mkdtemp(join(tmpdir(), 'sw-store-'));
  const { settings } = loadSettings({
    flags: { enable_semantic_search: false, ...flags, storage_dir: directory },
    env: {},
  });
  const faults = [];
  const warnings = [];
  const log = Object.assign(createLogger('scratch-store', 'silent'), {
    error: (fields) => faults.push(fields.err),
    warn: (fields, event) => warnings.push(event ?? fields),
  });
  const services = new ServiceClient(() => Promise.reject(new Error('No other service runs here.')));
  const start = () => startPadService({ settings, log, services }, tuning);
  const context = {
    principal: 'ann',
    tenant: 'ann',
    requestId: '1',
    signal: new AbortController().signal,
    holdUntilSent: (held) => held[Symbol.dispose](),
  };
  let service = await start().catch(async (error) => {
    await rm(directory, { recursive: true });
    throw error;
  });
  return {
    directory,
    /** What background work logged as errors. */
    faults,
    warnings,
    call: async (tool, args, tenant = 'ann') =>
      service.handlers.find(({ operation }) => operation.name === tool).run(args, { ...context, tenant }),
    /** Calls as this principal of the tenant `team`, unless `caller` names another. */
    as:
      (principal, via, caller = { tenant: 'team' }) =>
      async (tool, args) =>
        service.handlers
          .find(({ operation }) => operation.name === tool)
          .run(args, { ...context, principal, via, ...caller }),
    tenant: (name) => service.tenants.named(name),
    problem: () => service.problem(),
    tidy: async (urge = 'thorough', tenant = 'ann') =>
      (await service.tenants.named(tenant)).store.upkeep.run(urge),
    async restart(whileStopped = async () => {}) {
      await service?.close();
      service = undefined;
      await whileStopped();
      service = await start();
    },
    async [Symbol.asyncDispose]() {
      await service?.close();
      await rm(directory, { recursive: true });
    },
  };
}
