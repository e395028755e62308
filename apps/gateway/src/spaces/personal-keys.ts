import { adoptDefaultTenant, readHeir, type ServiceName } from '@scratchwork/contracts';
import { type CallOptions, exchangedKey, type ServiceClient, tenantDigest } from '@scratchwork/service-kit';

/** With auth off, another gateway on the same storage may name an heir at any time. */
const RECHECK_MS = 1000;

interface Answer {
  heir: Promise<string | undefined>;
  /** By `performance.now()`. An heir that has been named never changes. */
  goodUntil: number;
}

/**
 * Gives the key of a tenant's personal space. The space that was filled while auth was off goes to the heir: the
 * first tenant at the time that auth came on. Each store records that name, since the gateway stores nothing, and
 * since one store must work while another is down.
 */
export class PersonalKeys {
  readonly #client: ServiceClient;
  readonly #firstTenant: () => CallOptions;
  /** By service and address. */
  readonly #answers = new Map<string, Answer>();
  #isAuthOn = false;

  constructor(client: ServiceClient, firstTenant: () => CallOptions) {
    this.#client = client;
    this.#firstTenant = firstTenant;
  }

  /** From now on, a store that has no heir gets the first tenant, before any other call reaches it. */
  authCameOn(): void {
    this.#isAuthOn = true;
    this.#answers.clear();
  }

  async keyOf(
    service: ServiceName,
    call: Pick<CallOptions, 'tenant' | 'space' | 'address'>,
  ): Promise<string> {
    return exchangedKey(tenantDigest(call.tenant), await this.#heirFor(service, call));
  }

  async #heirFor(
    service: ServiceName,
    call: Pick<CallOptions, 'tenant' | 'space' | 'address'>,
  ): Promise<string | undefined> {
    // Each runner has a disk of its own. The replicas of the other stores share their storage.
    if (service !== 'kernel-runner') return this.#heirAt(service, undefined);
    const [all, [home]] = await Promise.all([
      this.#client.addresses(service),
      this.#client.addresses(service, call),
    ]);
    // All are told at once, so that they agree. One that is down holds up only its own spaces.
    if (this.#isAuthOn) for (const address of all) void this.#heirAt(service, address);
    return this.#heirAt(service, call.address ?? home);
  }

  #heirAt(service: ServiceName, address: string | undefined): Promise<string | undefined> {
    const key = `${service} ${address}`;
    const known = this.#answers.get(key);
    if (known && performance.now() < known.goodUntil) return known.heir;
    const operation = this.#isAuthOn ? adoptDefaultTenant(service) : readHeir(service);
    const heir = this.#client
      .call(operation, {}, { ...this.#firstTenant(), address })
      .then((record) => record.heir);
    const answer = { heir, goodUntil: Infinity };
    const mayChange = !this.#isAuthOn;
    heir.then(
      (name) => {
        if (name === undefined && mayChange) answer.goodUntil = performance.now() + RECHECK_MS;
      },
      () => {
        answer.goodUntil = 0;
      },
    );
    this.#answers.set(key, answer);
    return heir;
  }
}
