import { z } from 'zod';
import { defineOperation, type ServiceName } from '../operation.ts';

/** The services that keep tenants' data. Each implements `adoptDefaultTenant`. */
export const STORING_SERVICES: readonly ServiceName[] = ['scratch-store', 'kernel-runner', 'scene-ops'];

/**
 * Hands all that the default tenant stored to the caller's tenant, once in a store's life. With auth
 * on, a gateway calls it as the first tenant before it routes anything else to that service.
 */
export function adoptDefaultTenant(service: ServiceName) {
  return defineOperation({
    name: 'adopt_default_tenant',
    service,
    effect: 'write',
    input: z.object({}),
    output: z.object({}),
  });
}

/** For metrics. The totals are over all tenants, from any replica. Evictions are this process's, since its start. */
export const padStatistics = defineOperation({
  name: 'pad_statistics',
  service: 'scratch-store',
  effect: 'read',
  input: z.object({}),
  output: z.object({ scratchpads: z.int(), cells: z.int(), evictions: z.record(z.string(), z.int()) }),
});
