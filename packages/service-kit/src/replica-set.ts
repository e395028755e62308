import type { Caller, ServiceName } from '@scratchwork/contracts';
import { Replica } from './replica.ts';
import { sha256 } from './secrets.ts';
import { isWorkspaceKey, tenantDigest } from './space-keys.ts';
import { addressesOf, type Endpoint } from './wire.ts';

export type Routed = Pick<Caller, 'tenant' | 'space'>;

/**
 * The value that a call is routed by. A personal space is routed by its tenant, since only the runner that has it knows
 * its key.
 */
export function digestOf({ tenant, space }: Routed): string {
  return space && isWorkspaceKey(space) ? space : tenantDigest(tenant);
}

/** The processes of one service, and the order in which a call tries them. */
export class ReplicaSet {
  readonly endpoint: Endpoint;
  readonly all: readonly Replica[];
  readonly #service: ServiceName;
  #turn = 0;

  constructor(service: ServiceName, endpoint: Endpoint) {
    const addresses = addressesOf(endpoint);
    // Watch for silence unless the service is one local socket. A supervisor's child is more likely slow than lost.
    const isWatched = addresses.length > 1 || /^https?:/.test(endpoint.address);
    this.#service = service;
    this.endpoint = endpoint;
    this.all = addresses.map((address) => new Replica(address, endpoint.secret, isWatched));
  }

  find(address: string | undefined): Replica | undefined {
    return this.all.find((replica) => replica.address === address);
  }

  orderFor(call: Routed): Replica[] {
    if (this.all.length === 1) return [...this.all];
    // A runner has the space's files and kernels, so no other can stand in for it.
    if (this.#service === 'kernel-runner') return this.ranked(digestOf(call)).slice(0, 1);
    // Any scratch-store can serve any space, but the usual one has its pads in its cache.
    const order = this.#service === 'scratch-store' ? this.ranked(digestOf(call)) : this.#inTurn();
    return order.toSorted((a, b) => Number(a.isSuspect) - Number(b.isSuspect));
  }

  close(): void {
    for (const replica of this.all) replica.close();
  }

  /** Rendezvous hashing: all callers agree, and a change to the list moves only the tenants that it must. */
  ranked(digest: string): Replica[] {
    return this.all
      .map((replica) => ({ replica, weight: sha256(JSON.stringify([replica.address, digest])) }))
      .sort((a, b) => Buffer.compare(b.weight, a.weight))
      .map(({ replica }) => replica);
  }

  #inTurn(): Replica[] {
    this.#turn = (this.#turn + 1) % this.all.length;
    return [...this.all.slice(this.#turn), ...this.all.slice(0, this.#turn)];
  }
}
