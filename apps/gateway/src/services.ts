import { randomUUID } from 'node:crypto';
import {
  adoptDefaultTenant,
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
  ServiceClient,
  type TransferOptions,
  type Transferred,
  untilAborted,
} from '@scratchwork/service-kit';
import type { Authenticator } from './auth/authenticator.ts';

/** The gateway's way to the services. With auth on, a store first hands its default tenant to the first one. */
export class Services {
  readonly #client: ServiceClient;
  readonly #auth: Authenticator;
  readonly #log: Logger;
  readonly #closing = new AbortController();
  /** The stores that have yet to adopt, each with its attempt if one is under way. */
  readonly #unadopted = new Map<ServiceName, Promise<void> | undefined>();

  constructor(locate: Locator, auth: Authenticator, log: Logger) {
    this.#client = new ServiceClient(locate);
    this.#auth = auth;
    this.#log = log;
    auth.whenOn(() => {
      for (const service of STORING_SERVICES) this.#unadopted.set(service, undefined);
    });
  }

  async call<O extends Operation>(
    operation: O,
    input: RequestOf<O>,
    options: CallOptions,
  ): Promise<OutputOf<O>> {
    if (this.#unadopted.has(operation.service))
      await untilAborted(this.#adopt(operation.service), options.signal);
    return this.#client.call(operation, input, { ...options, authenticated: this.#auth.isOn });
  }

  async transfer<O extends Operation>(
    operation: O,
    input: RequestOf<O>,
    options: TransferOptions,
  ): Promise<Required<Transferred<OutputOf<O>>>> {
    if (this.#unadopted.has(operation.service))
      await untilAborted(this.#adopt(operation.service), options.signal);
    return this.#client.transfer(operation, input, { ...options, authenticated: this.#auth.isOn });
  }

  /** A call that the gateway makes for itself. */
  ask<O extends Operation>(
    operation: O,
    signal: AbortSignal,
    input = {} as RequestOf<O>,
  ): Promise<OutputOf<O>> {
    return this.call(operation, input, { ...this.#self(), signal });
  }

  /** Why the service cannot do its job, or undefined. Starts the service if need be. */
  problem(service: ServiceName, signal: AbortSignal): Promise<string | undefined> {
    return this.#client.problem(service, signal);
  }

  /** Starts, in the background, the stores that have yet to adopt and the services given. */
  wake(services: readonly ServiceName[]): void {
    const report = (service: ServiceName, message: string | undefined): void => {
      if (message && !this.#closing.signal.aborted)
        this.#log.warn({ target: service, message }, 'service.not_ready');
    };
    for (const service of this.#unadopted.keys()) {
      this.#adopt(service).catch((error: unknown) => report(service, ToolError.from(error).message));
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

  #adopt(service: ServiceName): Promise<void> {
    const attempt = this.#unadopted.get(service) ?? this.#tryToAdopt(service);
    this.#unadopted.set(service, attempt);
    return attempt;
  }

  async #tryToAdopt(service: ServiceName): Promise<void> {
    try {
      await this.#client.call(
        adoptDefaultTenant(service),
        {},
        { ...this.#self(), signal: this.#closing.signal },
      );
      this.#unadopted.delete(service);
    } catch (error) {
      this.#unadopted.set(service, undefined);
      throw error;
    }
  }
}
