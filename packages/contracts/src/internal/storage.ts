import { z } from 'zod';
import { defineOperation, type ServiceName } from '../operation.ts';

/** The services that keep spaces' data. Each records its default owner, and only the gateway gives that a meaning. */
export const STORING_SERVICES: readonly ServiceName[] = ['scratch-store', 'kernel-runner', 'scene-ops'];

/** The tenant whose personal space is the one that was filled while auth was off. */
const DefaultOwner = z.object({ defaultOwner: z.string().optional() });

export function readDefaultOwner(service: ServiceName) {
  return defineOperation({
    name: 'read_default_owner',
    service,
    effect: 'read',
    input: z.object({}),
    output: DefaultOwner,
  });
}

/** Records the caller's tenant as the default owner, unless the store has one, and gives the one that stands. */
export function adoptDefaultTenant(service: ServiceName) {
  return defineOperation({
    name: 'adopt_default_tenant',
    service,
    effect: 'write',
    input: z.object({}),
    output: DefaultOwner,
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
