import { type Author, authorOf, type InputOf, type Operation, type OutputOf } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import { Waiting } from '../jobs/waiting.ts';
import type { Host } from '../jupyter/launch.ts';
import type { Tenant } from '../tenant.ts';
import type { Tenants } from '../tenants.ts';

/** As `implement`, for a handler that sees only its caller's tenant. `maxChars` is the longest reply that the caller takes. */
export type Implement = <O extends Operation>(
  operation: O,
  run: (
    input: InputOf<O>,
    tenant: Tenant,
    waiting: Waiting,
    author: Author,
    maxChars?: number,
  ) => Promise<OutputOf<O>>,
) => Handler;

export function withinTenant(host: Host, tenants: Tenants): Implement {
  return (operation, run) =>
    implement(operation, async (input, context) =>
      run(input, await tenants.of(context), new Waiting(context, host), authorOf(context), context.maxChars),
    );
}
