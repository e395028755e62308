import { z } from 'zod';
import { defineOperation, type ServiceName } from '../operation.ts';
import type { StoreName } from './records.ts';

// No gateway route leads to these. Only the command calls them, with the services' secrets.

export const STORES: Readonly<Record<StoreName, ServiceName>> = {
  pads: 'scratch-store',
  checkpoints: 'scene-ops',
  workspaces: 'scene-ops',
  notebooks: 'kernel-runner',
};

/** The owner of the workspaces, which span tenants. */
export const EVERYONE = '0'.repeat(32);

/** The key of a space. */
const Owner = z.string().regex(/^[0-9a-f]{32}$/);

/** `owners` are the spaces that may have data in this process's reach. `caveats` say what it cannot back up. */
export function surveyStore(store: StoreName) {
  return defineOperation({
    name: `survey_${store}`,
    service: STORES[store],
    effect: 'read',
    input: z.object({}),
    output: z.object({ owners: z.array(Owner), caveats: z.array(z.string()) }),
  });
}

/** A transfer, answered with one owner's records as JSON lines. */
export function exportStore(store: StoreName) {
  return defineOperation({
    name: `export_${store}`,
    service: STORES[store],
    effect: 'read',
    input: z.object({ owner: Owner }),
    output: z.object({}),
  });
}

/**
 * A transfer that takes the lines of an export. It adds what is missing and replaces nothing, so it can be repeated. If
 * the default user's workspaces have no owner yet, they go to `defaultOwner` and not to the install's own default
 * owner.
 */
export function importStore(store: StoreName) {
  return defineOperation({
    name: `import_${store}`,
    service: STORES[store],
    effect: 'write',
    input: z.object({ owner: Owner, defaultOwner: z.string().optional() }),
    output: z.object({}),
  });
}

const Claim = z.string().nullable();

/**
 * Gives the claim of the restore that has begun and not ended. With `swap`, it first replaces the claim, in one
 * atomic step and only if that is still `from`.
 */
export const restoreUnderWay = defineOperation({
  name: 'restore_under_way',
  service: 'scene-ops',
  effect: 'write',
  input: z.object({ swap: z.object({ from: Claim, to: Claim }).optional() }),
  output: z.object({ claim: Claim }),
});
