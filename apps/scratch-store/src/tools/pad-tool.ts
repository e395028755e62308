import type { InputOf, Operation, OutputOf } from '@scratchwork/contracts';
import { type CallContext, type Handler, implement, type ServiceEnvironment } from '@scratchwork/service-kit';
import type { PadStore } from '../storage/pad-store.ts';
import type { EvictionLog } from '../sweeps.ts';
import type { Tenant, Tenants } from '../tenants.ts';

export interface PadService extends ServiceEnvironment {
  evictions: EvictionLog;
}

/** What a pad tool works with. It is given its own tenant and no way to another. */
export interface PadCall extends PadService {
  caller: CallContext;
  signal: AbortSignal;
  tenant: Tenant;
  store: PadStore;
}

export type PadTool = (tenants: Tenants, service: PadService) => Handler;

/** A tool that `erases` works on a full disk. */
export function padTool<T extends Operation>(
  tool: T,
  run: (input: InputOf<T>, call: PadCall) => OutputOf<T> | Promise<OutputOf<T>>,
  { erases = false } = {},
): PadTool {
  return (tenants, service) =>
    implement(tool, async (input, caller) => {
      const tenant = await tenants.named(caller.tenant);
      const { store } = tenant;
      const work = (): Promise<OutputOf<T>> =>
        store.holding(async () => run(input, { ...service, caller, signal: caller.signal, tenant, store }));
      if (erases) return tenant.erasing(work);
      if (tool.effect !== 'read') store.reserve?.refuseWhileInUse();
      return work();
    });
}
