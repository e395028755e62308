import { SERVICES, type Settings } from '@scratchwork/contracts';
import { checkPadStore, endpointFromEnvironment, type Locator } from '@scratchwork/service-kit';
import { prepareStorage } from './storage.ts';
import { type LinkOptions, SupervisorLink } from './supervisor/link.ts';
import { externalEndpoints } from './supervisor/services.ts';

export interface Services {
  locate: Locator;
  close: () => Promise<void>;
}

/** Refuses settings that a service of our own supervisor could not start with. */
export function checkServiceSettings(settings: Settings): void {
  if (!externalEndpoints().has('scratch-store')) checkPadStore(settings);
}

/** Finds each service at the address in the environment, or else through the supervisor. Does not wait. */
export function openServices(options: LinkOptions): Services {
  const external = externalEndpoints();
  if (external.size === SERVICES.length) {
    return { locate: async (name) => endpointFromEnvironment(name), close: async () => {} };
  }
  checkServiceSettings(options.settings);
  const storage = { storage_dir: prepareStorage(options.settings.storage_dir) };
  const link = new SupervisorLink({
    ...options,
    settings: { ...options.settings, ...storage },
    written: { ...options.written, ...storage },
  });
  return { locate: async (name) => external.get(name) ?? link.locate(name), close: () => link.close() };
}
