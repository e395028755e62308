import { adoptDefaultTenant, readDefaultOwner, type ServiceName } from '@scratchwork/contracts';
import type { Logger } from './log.ts';
import { type Handler, implement } from './server.ts';

/**
 * The default owner is the tenant that got what `default` had stored when auth first came on. Its name is written once,
 * under the key `heir`, and the gateway makes space keys from it.
 */
export interface DefaultOwnerRecord {
  defaultOwner(): Promise<string | undefined>;
  /** Resolves to false, and changes nothing, if there is a default owner already. */
  setDefaultOwner(tenant: string): Promise<boolean>;
}

/** `describe` gives the log fields that say what the first space holds, or nothing to log nothing. */
export function defaultOwnerHandlers(
  service: ServiceName,
  record: DefaultOwnerRecord,
  log: Logger,
  describe: () => Promise<object | undefined>,
): Handler[] {
  return [
    implement(readDefaultOwner(service), async () => ({ defaultOwner: await record.defaultOwner() })),
    implement(adoptDefaultTenant(service), async (_input, { tenant }) => {
      if ((await record.defaultOwner()) === undefined) {
        const holdings = await describe();
        if ((await record.setDefaultOwner(tenant)) && holdings)
          log.info({ tenant, ...holdings }, 'tenant.migration.completed');
      }
      return { defaultOwner: await record.defaultOwner() };
    }),
  ];
}
