import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import {
  adoptDefaultTenant,
  type Caller,
  DEFAULT_IDENTITY,
  exportStore,
  importStore,
  type JsonObject,
  type OutputOf,
  type RecordOf,
  type RequestOf,
  readDefaultOwner,
  restoreUnderWay,
  STORES,
  STORING_SERVICES,
  type StoreName,
  surveyStore,
  ToolError,
} from '@scratchwork/contracts';
import {
  createLogger,
  exchangedKey,
  type LoadedSettings,
  RunnerList,
  readRecords,
  ServiceClient,
} from '@scratchwork/service-kit';
import { openServices, type Services } from '../open-services.ts';
import { type PartId, STORE_NAMES } from './format.ts';

/** What one process says of one store. */
export type Survey = OutputOf<ReturnType<typeof surveyStore>> & {
  store: StoreName;
  address: string;
  defaultOwner?: string;
};

function relayErrors(record: JsonObject): void {
  if (record.level === 'error') console.error(JSON.stringify(record));
}

/** The storing services of one install, called directly. Those that are not running are started. */
export class Install implements AsyncDisposable {
  readonly #services: Services;
  readonly #client: ServiceClient;
  readonly #caller: Caller = { ...DEFAULT_IDENTITY, requestId: randomUUID() };

  constructor(loaded: LoadedSettings) {
    this.#services = openServices({ ...loaded, log: createLogger('backup', 'error'), relay: relayErrors });
    this.#client = new ServiceClient(this.#services.locate);
  }

  /** Every process must answer, since any may have data that no other has. */
  async survey(): Promise<Survey[]> {
    await new RunnerList(this.#client, () => this.#caller).checkComplete();
    const surveyAll = async (store: StoreName): Promise<Survey[]> =>
      Promise.all(
        (await this.#client.addresses(STORES[store])).map(async (address) => ({
          ...(await this.#client.call(surveyStore(store), {}, { ...this.#caller, address })),
          ...(await this.#client.call(readDefaultOwner(STORES[store]), {}, { ...this.#caller, address })),
          store,
          address,
        })),
      );
    return (await Promise.all(STORE_NAMES.map(surveyAll))).flat();
  }

  /** The store's processes, starting with the one that gateways send this owner's calls to. */
  homes({ store, owner }: PartId): Promise<string[]> {
    return this.#client.addressesByDigest(STORES[store], owner);
  }

  async *read({ store, owner }: PartId, address: string): AsyncGenerator<RecordOf<StoreName>> {
    try {
      const { body } = await this.#client.transfer(
        exportStore(store),
        { owner },
        { ...this.#caller, address },
      );
      yield* readRecords(store, body);
    } catch (error) {
      if (error instanceof ToolError) throw error;
      throw new ToolError('UNAVAILABLE', `The ${STORES[store]} service broke off.`, { hint: 'Try again.' });
    }
  }

  /** The part's `owner` names a tenant by its digest, as an archive does. */
  async write(part: PartId & { defaultOwner?: string }, open: () => Readable): Promise<void> {
    const { store, defaultOwner } = part;
    const [address] = await this.homes(part);
    const recorded = await this.#client.call(
      readDefaultOwner(STORES[store]),
      {},
      { ...this.#caller, address },
    );
    const owner = exchangedKey(part.owner, recorded.defaultOwner);
    const body = open();
    try {
      const options = { ...this.#caller, address, body };
      (await this.#client.transfer(importStore(store), { owner, defaultOwner }, options)).body.resume();
    } finally {
      body.destroy();
    }
  }

  /** As a gateway does when auth is on. A store that has a default owner keeps it. */
  async adopt(defaultOwner: Pick<Caller, 'principal' | 'tenant'>): Promise<void> {
    for (const service of STORING_SERVICES) {
      for (const address of await this.#client.addresses(service))
        await this.#client.call(
          adoptDefaultTenant(service),
          {},
          { ...this.#caller, ...defaultOwner, address },
        );
    }
  }

  async restoreUnderWay(swap?: RequestOf<typeof restoreUnderWay>['swap']): Promise<string | null> {
    return (await this.#client.call(restoreUnderWay, { swap }, this.#caller)).claim;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#client.close();
    await this.#services.close();
  }
}

export function defaultOwnerIn(surveys: readonly Survey[]): string | undefined {
  return surveys.find(({ defaultOwner }) => defaultOwner !== undefined)?.defaultOwner;
}

export function warn(warnings: readonly string[]): void {
  for (const warning of new Set(warnings)) console.error(`Warning: ${warning}`);
}
