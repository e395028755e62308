import { adoptDefaultTenant, readHeir, type ServiceName } from '@scratchwork/contracts';
import type { Logger } from './log.ts';
import { type Handler, implement } from './server.ts';

/** A name that is written once, and lives as long as the store's data. The gateway makes space keys from it. */
export interface HeirRecord {
  heir(): Promise<string | undefined>;
  /** Resolves to false, and changes nothing, if there is an heir already. */
  nameHeir(tenant: string): Promise<boolean>;
}

/** `describe` gives the log fields that say what the first space holds, or nothing to log nothing. */
export function heirHandlers(
  service: ServiceName,
  record: HeirRecord,
  log: Logger,
  describe: () => Promise<object | undefined>,
): Handler[] {
  return [
    implement(readHeir(service), async () => ({ heir: await record.heir() })),
    implement(adoptDefaultTenant(service), async (_input, { tenant }) => {
      if ((await record.heir()) === undefined) {
        const holdings = await describe();
        if ((await record.nameHeir(tenant)) && holdings)
          log.info({ tenant, ...holdings }, 'tenant.migration.completed');
      }
      return { heir: await record.heir() };
    }),
  ];
}
