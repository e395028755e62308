import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import {
  type Caller,
  type Operation,
  type OutputOf,
  type Progress,
  parseJsonFor,
  type RequestOf,
  type ServiceName,
  ToolError,
} from '@scratchwork/contracts';
import { endpointVariables } from './endpoints.ts';
import { readLines } from './lines.ts';
import { NeverDelivered, type Replica, SecretRefused } from './replica.ts';
import { ReplicaSet, type Routed } from './replica-set.ts';
import { untilAborted } from './time.ts';
import { relaySpan, traced, wantsSpanOf } from './tracing.ts';
import { sendTransfer, type TransferOptions, type Transferred } from './transfer.ts';
import { type CallRequest, type Locator, type ReplyLine, resultOf } from './wire.ts';

export interface CallOptions extends Caller {
  /** Aborting cancels the work in the service, and the call rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (report: Progress) => void;
  /**
   * Runs once the service has started on the call. It is not run if there are several replicas, since the next call may
   * go to another.
   */
  onAccepted?: () => void;
  /** One of the service's `addresses`, and the only one to ask. */
  address?: string;
}

interface Attempt {
  service: ServiceName;
  call: Routed;
  isRepeatable: boolean;
  signal: AbortSignal | undefined;
  address?: string;
}

/**
 * How often a service with one address is tried. A kept connection may have died, or a supervised service may have
 * moved.
 */
const TRIES_OF_ONE = 3;

/** Relays a reply's progress, and resolves to its last line. */
async function readReply(
  operation: Operation,
  response: IncomingMessage,
  onProgress: CallOptions['onProgress'],
): Promise<ReplyLine | undefined> {
  let outcome = undefined as ReplyLine | undefined;
  await readLines(response, (line) => {
    outcome = parseJsonFor(operation, line) as ReplyLine;
    if ('progress' in outcome) onProgress?.(outcome.progress);
  });
  return outcome;
}

function notAnswering(service: ServiceName, mayHaveApplied: boolean): ToolError {
  return new ToolError('UNAVAILABLE', `The ${service} service is not answering.`, {
    hint: mayHaveApplied
      ? 'The change was applied either whole or not at all. Check which before trying again.'
      : 'Try again in a moment.',
  });
}

function secretRefused(service: ServiceName): ToolError {
  return new ToolError('UNAVAILABLE', `The ${service} service refuses its caller's secret.`, {
    hint: `The operator must give both the same ${endpointVariables(service).secret}.`,
  });
}

/** The typed client of every service. */
export class ServiceClient {
  readonly #locate: Locator;
  readonly #sets = new Map<ServiceName, ReplicaSet>();
  /** The services that must be located again. */
  readonly #lost = new Set<ServiceName>();

  constructor(locate: Locator) {
    this.#locate = locate;
  }

  /** Resolves to the result, or throws a `ToolError`: the service's own, or `UNAVAILABLE`. */
  call<O extends Operation>(operation: O, input: RequestOf<O>, options: CallOptions): Promise<OutputOf<O>> {
    const { signal, onProgress, onAccepted, address, ...caller } = options;
    const { service, name, effect, leavesRecord } = operation;
    const isRepeatable = effect === 'read' && !leavesRecord;
    const attempt = { service, call: caller, isRepeatable, signal, address };
    return traced(
      { name: `${service} ${name}`, kind: 'client', parent: caller.traceparent },
      async (traceparent) => {
        const wantsSpan = wantsSpanOf(operation);
        const body = JSON.stringify({
          caller: { ...caller, traceparent },
          input,
          wantsSpan,
        } satisfies CallRequest);
        return this.#attempt(attempt, async (replica, isAlone) => {
          const response = await replica.send(`/tools/${name}`, { body, signal });
          if (isAlone) onAccepted?.();
          const last = await readReply(operation, response, onProgress);
          relaySpan(operation, traceparent, last);
          return resultOf(last) as OutputOf<O>;
        });
      },
    );
  }

  /** Calls an operation that streams bytes. A stream can be sent only once, so a live service is found first. */
  transfer<O extends Operation>(
    operation: O,
    input: RequestOf<O>,
    options: TransferOptions,
  ): Promise<Required<Transferred<OutputOf<O>>>> {
    const { service, name } = operation;
    const { signal, address } = options;
    return traced(
      { name: `${service} ${name}`, kind: 'client', parent: options.traceparent },
      async (traceparent) => {
        const attempt = { service, call: options, isRepeatable: true, signal, address };
        const live = await this.#attempt(attempt, async (replica) => {
          await json(await replica.send('/healthz', { signal }));
          return replica;
        });
        const answer = await sendTransfer(live, operation, input, { ...options, traceparent });
        return answer as Required<Transferred<OutputOf<O>>>;
      },
    );
  }

  /** Every address of a service. With a call, those that it may go to, the likeliest first. */
  async addresses(service: ServiceName, call?: Routed): Promise<string[]> {
    const set = this.#known(service) ?? (await this.#find(service));
    return (call ? set.orderFor(call) : set.all).map(({ address }) => address);
  }

  /** Every address of a service, starting with the home of the tenant who has this digest. */
  async addressesByDigest(service: ServiceName, digest: string): Promise<string[]> {
    const set = this.#known(service) ?? (await this.#find(service));
    return set.ranked(digest).map(({ address }) => address);
  }

  /** Why the service, or its process at `address`, cannot do its job, or undefined if it is ready. */
  async problem(service: ServiceName, signal?: AbortSignal, address?: string): Promise<string | undefined> {
    try {
      const attempt = { service, call: { tenant: '' }, isRepeatable: true, signal, address };
      const report = await this.#attempt(attempt, async (replica) =>
        json(await replica.send('/readyz', { signal })),
      );
      return (report as { problem?: string }).problem;
    } catch (error) {
      return error instanceof ToolError ? error.message : `The ${service} service did not answer in time.`;
    }
  }

  close(): void {
    for (const set of this.#sets.values()) set.close();
  }

  #known(service: ServiceName): ReplicaSet | undefined {
    return this.#lost.has(service) ? undefined : this.#sets.get(service);
  }

  async #find(service: ServiceName): Promise<ReplicaSet> {
    const endpoint = await this.#locate(service);
    this.#lost.delete(service);
    const known = this.#sets.get(service);
    if (known?.endpoint.address === endpoint.address && known.endpoint.secret === endpoint.secret)
      return known;
    known?.close();
    const set = new ReplicaSet(service, endpoint);
    this.#sets.set(service, set);
    return set;
  }

  /** Runs `exchange` on a replica. It retries only if the call is repeatable or was never delivered. */
  async #attempt<Result>(
    { service, call, isRepeatable, signal, address }: Attempt,
    exchange: (replica: Replica, isAlone: boolean) => Promise<Result>,
  ): Promise<Result> {
    const tried = new Set<Replica>();
    for (let tries = 1; ; tries++) {
      let replica: Replica | undefined;
      let order: Replica[] = [];
      try {
        const set = this.#known(service) ?? (await untilAborted(this.#find(service), signal));
        const chosen = set.find(address);
        order = chosen ? [chosen] : set.orderFor(call);
        replica = order.find((candidate) => !tried.has(candidate)) ?? (order[0] as Replica);
        tried.add(replica);
        return await exchange(replica, set.all.length === 1);
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof ToolError) throw error;
        this.#lost.add(service);
        replica?.suspect();
        if (replica && !isRepeatable && !(error instanceof NeverDelivered)) throw notAnswering(service, true);
        if (tries >= Math.max(TRIES_OF_ONE, order.length))
          throw error instanceof SecretRefused ? secretRefused(service) : notAnswering(service, false);
      }
    }
  }
}
