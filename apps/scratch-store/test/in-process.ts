import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger, loadSettings, ServiceClient, tenantDigest } from '@scratchwork/service-kit';
import { startPadService } from '../src/service.ts';
import { DEFAULT_TUNING } from '../src/tuning.ts';

const ALONE = new ServiceClient(() => Promise.reject(new Error('No other service runs here.')));

/** The real service on real tables, without its HTTP server, so that a restart takes milliseconds. */
export async function openStore(flags = {}, tuning = DEFAULT_TUNING, services = ALONE) {
  const directory = await mkdtemp(join(tmpdir(), 'sw-store-'));
  const settingsWith = (more) =>
    loadSettings({
      flags: { enable_semantic_search: false, ...flags, ...more, storage_dir: directory },
      env: {},
    }).settings;
  const faults = [];
  const warnings = [];
  const log = Object.assign(createLogger('scratch-store', 'silent'), {
    error: (fields) => faults.push(fields.err),
    warn: (fields, event) => warnings.push(event ?? fields),
  });
  const start = (more = {}) => startPadService({ settings: settingsWith(more), log, services }, tuning);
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
  const callerOf = (caller) => ({
    ...context,
    ...caller,
    space: caller.space ?? tenantDigest(caller.tenant),
  });
  const named = (routes, name) => routes.find(({ operation }) => operation.name === name);
  const run = async (tool, args, caller) => named(service.handlers, tool).run(args, callerOf(caller));
  const inSpace = (work, tenant = 'ann') => service.spaces.ofCaller(callerOf({ tenant }), work);
  return {
    directory,
    /** What background work logged as errors. */
    faults,
    warnings,
    call: (tool, args, tenant = 'ann') => run(tool, args, { tenant }),
    /** Calls as this principal of the tenant `team`, unless `caller` names another. */
    as:
      (principal, via, caller: object = { tenant: 'team' }) =>
      (tool, args = {}) =>
        run(tool, args, { principal, via, ...caller }),
    transfer: (name, args, caller, body?) => named(service.transfers, name).run(args, callerOf(caller), body),
    inSpace,
    keys: () => service.spaces.store.keys(),
    log,
    problem: () => service.problem(),
    tidy: (mode = 'thorough', tenant = 'ann') => inSpace(({ store }) => store.tidy(mode), tenant),
    /** `more` are flags for this start alone. */
    async restart(whileStopped = async () => {}, more = {}) {
      await service?.close();
      service = undefined;
      await whileStopped();
      service = await start(more);
    },
    async [Symbol.asyncDispose]() {
      await service?.close();
      await rm(directory, { recursive: true });
    },
  };
}
