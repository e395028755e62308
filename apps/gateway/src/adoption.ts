import { adoptDefaultTenant, type ServiceName, STORING_SERVICES } from '@scratchwork/contracts';
import type { CallOptions, ServiceClient } from '@scratchwork/service-kit';

/** Has each store hand its default tenant to the first one, before any other call reaches it. */
export class Adoption {
  /** The stores that have yet to adopt, in some process or other. */
  readonly pending = new Set<ServiceName>();
  readonly #client: ServiceClient;
  readonly #firstTenant: () => CallOptions;
  /** Under way or done, by service and address. */
  readonly #attempts = new Map<string, Promise<unknown>>();

  constructor(client: ServiceClient, firstTenant: () => CallOptions) {
    this.#client = client;
    this.#firstTenant = firstTenant;
  }

  begin(): void {
    for (const service of STORING_SERVICES) this.pending.add(service);
  }

  /** Resolves once the storage that this call will reach has adopted. */
  async before(service: ServiceName, call: Pick<CallOptions, 'tenant' | 'address'>): Promise<void> {
    // Each runner has a disk of its own. The replicas of the other stores share their storage.
    if (service !== 'kernel-runner') {
      await this.#adopt(service, undefined);
      this.pending.delete(service);
      return;
    }
    const [all, [home]] = await Promise.all([
      this.#client.addresses(service),
      this.#client.addresses(service, call.tenant),
    ]);
    // A runner that is down holds up only its own tenants.
    Promise.all(all.map((address) => this.#adopt(service, address))).then(
      () => this.pending.delete(service),
      () => {},
    );
    await this.#adopt(service, call.address ?? home);
  }

  #adopt(service: ServiceName, address: string | undefined): Promise<unknown> {
    const key = `${service} ${address}`;
    const attempt =
      this.#attempts.get(key) ??
      this.#client
        .call(adoptDefaultTenant(service), {}, { ...this.#firstTenant(), address })
        .catch((error: unknown) => {
          this.#attempts.delete(key);
          throw error;
        });
    this.#attempts.set(key, attempt);
    return attempt;
  }
}
