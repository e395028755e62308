import { Agent, type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import {
  type Caller,
  type Operation,
  type OutputOf,
  type Progress,
  type RequestOf,
  type ServiceName,
  ToolError,
} from '@scratchwork/contracts';
import { readLines } from './lines.ts';
import { untilAborted } from './time.ts';
import { sendTransfer, type TransferOptions, type Transferred } from './transfer.ts';
import { type CallRequest, type Endpoint, type ReplyLine, socketOptions } from './wire.ts';

/** Finds a service. Under a supervisor it also starts the service, and resolves once that listens. */
export type Locator = (service: ServiceName) => Promise<Endpoint>;

export interface CallOptions extends Caller {
  /** Aborting cancels the work in the service, and the call rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (report: Progress) => void;
  /** Runs once the service has started on the call. */
  onAccepted?: () => void;
}

/** Failures to connect or to write, after which the service cannot have read a whole request. */
const NEVER_DELIVERED = new Set(['ECONNREFUSED', 'ENOENT', 'EPIPE']);

async function readReply(response: IncomingMessage, onProgress: CallOptions['onProgress']): Promise<unknown> {
  let outcome = undefined as ReplyLine | undefined;
  await readLines(response, (line) => {
    outcome = JSON.parse(line) as ReplyLine;
    if ('progress' in outcome) onProgress?.(outcome.progress);
  });
  if (outcome && 'result' in outcome) return outcome.result;
  if (outcome && 'error' in outcome)
    throw new ToolError(outcome.error.code, outcome.error.message, outcome.error);
  throw new Error('The reply ended early.');
}

/** The typed client of every service. */
export class ServiceClient {
  readonly #locate: Locator;
  readonly #endpoints = new Map<ServiceName, Endpoint>();
  // Shorter than a service's own idle limit, so that the caller is the one to close.
  readonly #agent = new Agent({ keepAlive: true, timeout: 60_000 });

  constructor(locate: Locator) {
    this.#locate = locate;
  }

  /** Resolves to the result, or throws a `ToolError`: the service's own, or `UNAVAILABLE`. */
  async call<O extends Operation>(
    operation: O,
    input: RequestOf<O>,
    options: CallOptions,
  ): Promise<OutputOf<O>> {
    const { signal, onProgress, onAccepted, ...caller } = options;
    const call: CallRequest = { caller, input };
    const body = JSON.stringify(call);
    const result = await this.#attempt(
      operation.service,
      operation.effect === 'read',
      signal,
      async (endpoint) => {
        const response = await this.#send(endpoint, `/tools/${operation.name}`, body, signal);
        onAccepted?.();
        return readReply(response, onProgress);
      },
    );
    return result as OutputOf<O>;
  }

  /** Calls an operation that streams bytes. A stream can be sent only once, so a live service is found first. */
  async transfer<O extends Operation>(
    operation: O,
    input: RequestOf<O>,
    options: TransferOptions,
  ): Promise<Required<Transferred<OutputOf<O>>>> {
    const live = await this.#attempt(operation.service, true, options.signal, async (endpoint) => {
      await json(await this.#send(endpoint, '/healthz', undefined, options.signal));
      return endpoint;
    });
    return (await sendTransfer(live, this.#agent, operation.name, input, options)) as Required<
      Transferred<OutputOf<O>>
    >;
  }

  /** Why the service cannot do its job, or undefined if it is ready. */
  async problem(service: ServiceName, signal?: AbortSignal): Promise<string | undefined> {
    try {
      const report = await this.#attempt(service, true, signal, async (endpoint) =>
        json(await this.#send(endpoint, '/readyz', undefined, signal)),
      );
      return (report as { problem?: string }).problem;
    } catch (error) {
      return error instanceof ToolError ? error.message : `The ${service} service did not answer in time.`;
    }
  }

  close(): void {
    this.#agent.destroy();
  }

  async #attempt<Result>(
    service: ServiceName,
    repeatable: boolean,
    signal: AbortSignal | undefined,
    exchange: (endpoint: Endpoint) => Promise<Result>,
  ): Promise<Result> {
    for (let triesLeft = 2; ; triesLeft--) {
      let delivered = false;
      try {
        const endpoint = this.#endpoints.get(service) ?? (await untilAborted(this.#locate(service), signal));
        this.#endpoints.set(service, endpoint);
        delivered = true;
        return await exchange(endpoint);
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof ToolError) throw error;
        this.#endpoints.delete(service);
        delivered &&= !NEVER_DELIVERED.has((error as NodeJS.ErrnoException).code ?? '');
        const mayHaveApplied = delivered && !repeatable;
        if (triesLeft > 0 && !mayHaveApplied) continue;
        throw new ToolError('UNAVAILABLE', `The ${service} service is not answering.`, {
          hint: mayHaveApplied
            ? 'The change was applied either whole or not at all. Check which before trying again.'
            : 'Try again in a moment.',
        });
      }
    }
  }

  #send(
    { address, secret }: Endpoint,
    path: string,
    body: string | undefined,
    signal?: AbortSignal,
  ): Promise<IncomingMessage> {
    const socket = socketOptions(address);
    return new Promise((resolve, reject) => {
      const options = {
        ...('path' in socket ? { socketPath: socket.path } : socket),
        agent: this.#agent,
        method: body === undefined ? 'GET' : 'POST',
        path,
        headers: { authorization: `Bearer ${secret}`, 'content-type': 'application/json' },
        signal,
      };
      request(options, (response) => {
        if (response.statusCode === 200) return resolve(response);
        response.resume();
        reject(new Error(`The service answered ${response.statusCode}.`));
      })
        .on('error', reject)
        .end(body);
    });
  }
}
