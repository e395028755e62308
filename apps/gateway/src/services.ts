import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import {
  type Caller,
  type Operation,
  type OutputOf,
  type RequestOf,
  type ServiceName,
  STORING_SERVICES,
  ToolError,
} from '@scratchwork/contracts';
import {
  type CallOptions,
  type Locator,
  type Logger,
  RunnerList,
  ServiceClient,
  type TransferOptions,
  type Transferred,
  untilAborted,
} from '@scratchwork/service-kit';
import type { Authenticator } from './auth/authenticator.ts';
import { PersonalKeys } from './spaces/personal-keys.ts';

/** The gateway's way to the services. A call to a store that names no space goes to its tenant's personal one. */
export class Services {
  readonly #client: ServiceClient;
  readonly #auth: Authenticator;
  readonly #log: Logger;
  readonly #closing = new AbortController();
  readonly #personalKeys: PersonalKeys;
  readonly #runners: RunnerList;

  constructor(locate: Locator, auth: Authenticator, log: Logger) {
    this.#client = new ServiceClient(locate);
    this.#auth = auth;
    this.#log = log;
    const self = (): CallOptions => ({ ...this.#self(), signal: this.#closing.signal });
    this.#personalKeys = new PersonalKeys(this.#client, self, auth.isOffOnPurpose);
    this.#runners = new RunnerList(this.#client, () => ({ ...self(), authenticated: auth.isOn }));
    auth.whenOn(() => this.#personalKeys.authCameOn());
  }

  async call<O extends Operation>(
    operation: O,
    input: RequestOf<O>,
    options: CallOptions,
  ): Promise<OutputOf<O>> {
    return this.#client.call(operation, input, await this.#completed(operation, options));
  }

  async transfer<O extends Operation>(
    operation: O,
    input: RequestOf<O>,
    options: TransferOptions,
  ): Promise<Required<Transferred<OutputOf<O>>>> {
    return this.#client.transfer(operation, input, await this.#completed(operation, options));
  }

  /** A stream that the gateway opens for itself, from the process at `address`. */
  async listen(operation: Operation, address: string): Promise<Readable> {
    const { body } = await this.transfer(
      operation,
      {},
      { ...this.#self(), signal: this.#closing.signal, address },
    );
    return body;
  }

  /** A call that the gateway makes for itself, to the process at `address` if one is given. */
  ask<O extends Operation>(
    operation: O,
    signal: AbortSignal,
    input = {} as RequestOf<O>,
    address?: string,
  ): Promise<OutputOf<O>> {
    return this.call(operation, input, { ...this.#self(), signal, address });
  }

  /** Starts the service if need be. */
  addresses(service: ServiceName, signal: AbortSignal): Promise<string[]> {
    return untilAborted(this.#client.addresses(service), signal);
  }

  /** Why the service cannot do its job, or undefined. Starts the service if need be. */
  problem(service: ServiceName, signal: AbortSignal, address?: string): Promise<string | undefined> {
    return this.#client.problem(service, signal, address);
  }

  /** Starts, in the background, the services given, and with auth on the stores, so that they record their default owner. */
  wake(services: readonly ServiceName[]): void {
    const report = (service: ServiceName, message: string | undefined): void => {
      if (message && !this.#closing.signal.aborted)
        this.#log.warn({ target: service, message }, 'service.not_ready');
    };
    for (const service of this.#auth.isOn ? STORING_SERVICES : []) {
      this.#personalKeys
        .keyOf(service, this.#auth.first)
        .catch((error: unknown) => report(service, ToolError.from(error).message));
    }
    for (const service of services) {
      void this.problem(service, this.#closing.signal).then((problem) => report(service, problem));
    }
  }

  close(): void {
    this.#closing.abort(new ToolError('UNAVAILABLE', 'The server has shut down.'));
    this.#client.close();
  }

  async #completed<Options extends CallOptions>({ service }: Operation, options: Options): Promise<Options> {
    // A call in a workspace waits for this too, so that calls keep their order and the default owner is recorded first.
    const personal = STORING_SERVICES.includes(service)
      ? await untilAborted(this.#personalKeys.keyOf(service, options), options.signal)
      : undefined;
    if (service === 'kernel-runner' && options.address === undefined)
      await untilAborted(this.#runners.check(options), options.signal);
    return {
      ...options,
      space: options.space ?? personal,
      personalSpace: personal,
      authenticated: this.#auth.isOn,
    };
  }

  #self(): Caller {
    return { ...this.#auth.first, requestId: randomUUID() };
  }
}
