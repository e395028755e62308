import {
  adoptDefaultTenant,
  DEFAULT_TENANT,
  readDefaultOwner,
  type ServiceName,
  ToolError,
} from '@scratchwork/contracts';
import { type CallOptions, exchangedKey, type ServiceClient, tenantDigest } from '@scratchwork/service-kit';

/** With auth off, another gateway on the same storage may name a default owner at any time. */
const RECHECK_MS = 1000;

interface Answer {
  defaultOwner: Promise<string | undefined>;
  /** By `performance.now()`. A default owner that has been named never changes. */
  goodUntil: number;
}

/**
 * Gives the key of a tenant's personal space. The space that was filled while auth was off goes to the default owner: the
 * first tenant at the time that auth came on. Each store records that name, since the gateway stores nothing, and
 * since one store must work while another is down.
 */
export class PersonalKeys {
  readonly #client: ServiceClient;
  readonly #firstTenant: () => CallOptions;
  /** By service and address. */
  readonly #answers = new Map<string, Answer>();
  readonly #isAuthOffOnPurpose: boolean;
  #isAuthOn = false;

  constructor(client: ServiceClient, firstTenant: () => CallOptions, isAuthOffOnPurpose: boolean) {
    this.#isAuthOffOnPurpose = isAuthOffOnPurpose;
    this.#client = client;
    this.#firstTenant = firstTenant;
  }

  /** From now on, a store that has no default owner gets the first tenant, before any other call reaches it. */
  authCameOn(): void {
    this.#isAuthOn = true;
    this.#answers.clear();
  }

  async keyOf(
    service: ServiceName,
    call: Pick<CallOptions, 'tenant' | 'space' | 'address'>,
  ): Promise<string> {
    const defaultOwner = await this.#defaultOwnerFor(service, call);
    // A client that was set up before the tokens would find an empty space, and take its work for lost.
    if (!this.#isAuthOn && !this.#isAuthOffOnPurpose && (defaultOwner ?? DEFAULT_TENANT) !== DEFAULT_TENANT)
      throw new ToolError(
        'CONFIG_ERROR',
        'The work in this store belongs to its first token, and this server was started without tokens. Start it with ' +
          'them, as with --auth-token-file, or use --enable-auth false for a separate space that needs none.',
      );
    return exchangedKey(tenantDigest(call.tenant), defaultOwner);
  }

  async #defaultOwnerFor(
    service: ServiceName,
    call: Pick<CallOptions, 'tenant' | 'space' | 'address'>,
  ): Promise<string | undefined> {
    // Each runner has a disk of its own. The replicas of the other stores share their storage.
    if (service !== 'kernel-runner') return this.#defaultOwnerAt(service, undefined);
    const [all, [home]] = await Promise.all([
      this.#client.addresses(service),
      this.#client.addresses(service, call),
    ]);
    // All are told at once, so that they agree. One that is down holds up only its own spaces.
    if (this.#isAuthOn) for (const address of all) void this.#defaultOwnerAt(service, address);
    return this.#defaultOwnerAt(service, call.address ?? home);
  }

  #defaultOwnerAt(service: ServiceName, address: string | undefined): Promise<string | undefined> {
    const key = `${service} ${address}`;
    const known = this.#answers.get(key);
    if (known && performance.now() < known.goodUntil) return known.defaultOwner;
    const operation = this.#isAuthOn ? adoptDefaultTenant(service) : readDefaultOwner(service);
    const defaultOwner = this.#client
      .call(operation, {}, { ...this.#firstTenant(), address })
      .then((record) => record.defaultOwner);
    const answer = { defaultOwner, goodUntil: Infinity };
    const mayChange = !this.#isAuthOn;
    defaultOwner.then(
      (name) => {
        if (name === undefined && mayChange) answer.goodUntil = performance.now() + RECHECK_MS;
      },
      () => {
        answer.goodUntil = 0;
      },
    );
    this.#answers.set(key, answer);
    return defaultOwner;
  }
}
