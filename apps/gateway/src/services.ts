import { randomUUID } from 'node:crypto';
import {
  type Caller,
  type Operation,
  type OutputOf,
  type RequestOf,
  type ServiceName,
  ToolError,
} from '@scratchwork/contracts';
import {
  type CallOptions,
  type Locator,
  type Logger,
  ServiceClient,
  type TransferOptions,
  type Transferred,
  untilAborted,
} from '@scratchwork/service-kit';
import { Adoption } from './adoption.ts';
import type { Authenticator } from './auth/authenticator.ts';

/** The gateway's way to the services. With auth on, a store first hands its default tenant to the first one. */
export class Services {
  readonly #client: ServiceClient;
  readonly #auth: Authenticator;
  readonly #log: Logger;
  readonly #closing = new AbortController();
  readonly #adoption: Adoption;

  constructor(locate: Locator, auth: Authenticator, log: Logger) {
    this.#client = new ServiceClient(locate);
    this.#auth = auth;
    this.#log = log;
    this.#adoption = new Adoption(this.#client, () => ({ ...this.#self(), signal: this.#closing.signal }));
    auth.whenOn(() => this.#adoption.begin());
  }

  async call<O extends Operation>(
    operation: O,
    input: RequestOf<O>,
    options: CallOptions,
  ): Promise<OutputOf<O>> {
    if (this.#adoption.pending.has(operation.service))
      await untilAborted(this.#adoption.before(operation.service, options), options.signal);
    return this.#client.call(operation, input, { ...options, authenticated: this.#auth.isOn });
  }

  async transfer<O extends Operation>(
    operation: O,
    input: RequestOf<O>,
    options: TransferOptions,
  ): Promise<Required<Transferred<OutputOf<O>>>> {
    if (this.#adoption.pending.has(operation.service))
      await untilAborted(this.#adoption.before(operation.service, options), options.signal);
    return this.#client.transfer(operation, input, { ...options, authenticated: this.#auth.isOn });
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

  /** Starts, in the background, the stores that have yet to adopt and the services given. */
  wake(services: readonly ServiceName[]): void {
    const report = (service: ServiceName, message: string | undefined): void => {
      if (message && !this.#closing.signal.aborted)
        this.#log.warn({ target: service, message }, 'service.not_ready');
    };
    for (const service of this.#adoption.pending) {
      this.#adoption
        .before(service, this.#auth.first)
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

  #self(): Caller {
    return { ...this.#auth.first, requestId: randomUUID() };
  }
}
