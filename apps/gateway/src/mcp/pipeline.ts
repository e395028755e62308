import { randomUUID } from 'node:crypto';
import { INVALID_PARAMS, ProtocolError } from '@modelcontextprotocol/server';
import {
  type ErrorCode,
  type JsonObject,
  keepReply,
  type Progress,
  parseArguments,
  type Settings,
  type Tool,
  ToolError,
  viaOfClient,
} from '@scratchwork/contracts';
import {
  type CallOptions,
  failSpan,
  KeyedQueue,
  type Logger,
  timerDelay,
  traced,
  untilAborted,
} from '@scratchwork/service-kit';
import type { CallParts, ComposedCall } from './composed.ts';
import type { Connection } from './connection.ts';
import { dispatch } from './dispatch.ts';
import { spaceToName } from './in-space.ts';
import { failureOf, type Outcome, type Success, successOf } from './replies.ts';

interface ToolCall {
  name: string;
  arguments: unknown;
  clientName?: string;
  /** Aborts when the client cancels or goes away. */
  signal: AbortSignal;
  requestId?: string;
  traceparent?: unknown;
  onProgress?: (report: Progress) => void;
}

interface Counters {
  /** `failure` is undefined for a success, here and below. */
  countCall(tool: Tool, seconds: number, failure: ErrorCode | undefined): void;
  countPatch(failure: ErrorCode | undefined): void;
  countError(code: ErrorCode): void;
  countChat(outcome: 'completed' | 'failed' | 'cancelled', seconds: number): void;
}

type CallResult = Success | { error: ToolError };

/** The time that a call has, on top of what validation may take. */
const CALL_MS = 120_000;
const TRACEPARENT = /^[\da-f]{2}-[\da-f]{32}-[\da-f]{16}-[\da-f]{2}$/;
const MAY_HAVE_APPLIED = 'A change was applied either whole or not at all. Check which before trying again.';

export function isTraceparent(value: unknown): value is string {
  return typeof value === 'string' && TRACEPARENT.test(value);
}

/** The one path of every tool call, whatever its transport: find, parse, route, shape, record. */
export class Pipeline {
  counters: Counters | undefined;
  /** For one call, in milliseconds. */
  readonly timeAllowed: number;
  readonly #parts: CallParts;
  readonly #log: Logger;
  readonly #order = new KeyedQueue();
  readonly #running = new Map<AbortController, Promise<unknown>>();
  #isDraining = false;

  constructor(parts: CallParts, settings: Settings, log: Logger) {
    this.#parts = parts;
    this.#log = log;
    // A write may check its schemas and then its cells.
    this.timeAllowed = timerDelay(CALL_MS + 2 * settings.validation_request_timeout);
  }

  get isDraining(): boolean {
    return this.#isDraining;
  }

  /** A failure is a result too. Only a tool that the connection lacks is an error of the protocol, as MCP asks. */
  async call(connection: Connection, call: ToolCall): Promise<Outcome> {
    const performed = await this.perform(connection, call);
    if ('error' in performed) {
      const { error } = performed;
      if (connection.tools.has(call.name)) return failureOf(error, connection);
      throw new ProtocolError(INVALID_PARAMS, `${error.message} ${error.hint}`, error.toJSON());
    }
    try {
      return await successOf(performed, connection);
    } catch (thrown) {
      const error = ToolError.from(thrown);
      this.recordFailure('call.failed', error, { tool: performed.tool.name });
      return failureOf(error, connection);
    }
  }

  /** Runs a call, without shaping its result for MCP. Never rejects. */
  perform(connection: Connection, call: ToolCall): Promise<CallResult> {
    const parent = [call.traceparent, connection.traceparent].find(isTraceparent);
    const name = connection.tools.has(call.name) ? `tools/call ${call.name}` : 'tools/call';
    const attributes = { 'enduser.id': connection.identity.principal };
    return traced({ name, kind: 'server', parent, mayStartTrace: true, attributes }, (traceparent) =>
      this.#perform(connection, call, traceparent),
    );
  }

  async #perform(
    connection: Connection,
    call: ToolCall,
    traceparent: string | undefined,
  ): Promise<CallResult> {
    const { identity, baseUrl, isConfined, isReadonly } = connection;
    const { signal, onProgress, requestId = randomUUID() } = call;
    const started = performance.now();
    let tool: Tool | undefined;
    let error: ToolError | undefined;
    try {
      const found = connection.tools.find(call.name);
      tool = found;
      const input = parseArguments(tool, call.arguments);
      const via = connection.via ?? viaOfClient(call.clientName ?? connection.clientName);
      const caller = { ...identity, via, isConfined, isReadonly, requestId, traceparent, baseUrl };
      const options = { ...caller, signal, onProgress };
      let inside: ComposedCall | undefined;
      const onEntered = (entered: ComposedCall): void => {
        inside = entered;
      };
      const output = await this.run(options, (limited) =>
        this.#route(found, input, { ...this.#parts, connection, options: limited, onEntered }),
      );
      const keep: Success['keep'] = async (text) => ({
        ...(await this.#parts.services.call(
          keepReply,
          { text },
          { ...options, space: inside?.options.space },
        )),
        workspace: inside && spaceToName(inside),
      });
      return { tool, input, output, keep };
    } catch (thrown) {
      error = ToolError.from(thrown);
      failSpan(error);
      return { error };
    } finally {
      const elapsed = performance.now() - started;
      const fields = {
        tool: tool?.name,
        ...identity,
        request_id: requestId,
        traceparent,
        duration_ms: Math.round(elapsed),
      };
      if (tool) this.counters?.countCall(tool, elapsed / 1000, error?.code);
      if (error) this.recordFailure('call.failed', error, fields);
      else this.#log.debug(fields, 'call.completed');
    }
  }

  /** Logs and counts a failure. Its details stay out, since they may quote a user's content. */
  recordFailure(event: 'call.failed' | 'request.refused', error: ToolError, fields: object): void {
    const { code, message, cause } = error;
    this.counters?.countError(code);
    this.#log[code === 'INTERNAL_ERROR' ? 'error' : 'warn']({ ...fields, code, message, err: cause }, event);
  }

  /** Refuses new calls, gives the running ones this long to finish, and aborts the rest. */
  async drain(milliseconds: number): Promise<void> {
    this.#isDraining = true;
    const finished = Promise.allSettled(this.#running.values());
    const timer = setTimeout(() => {
      const reason = new ToolError('UNAVAILABLE', 'The server shut down before the request finished.', {
        hint: MAY_HAVE_APPLIED,
      });
      for (const controller of this.#running.keys()) controller.abort(reason);
    }, timerDelay(milliseconds));
    await finished;
    clearTimeout(timer);
  }

  /** Runs a call until it ends, is cancelled, passes its deadline, or is cut off by shutdown. */
  async run(
    options: CallOptions & { signal: AbortSignal },
    work: (limited: CallOptions) => Promise<unknown>,
  ): Promise<unknown> {
    if (this.#isDraining) {
      throw new ToolError('UNAVAILABLE', 'The server is shutting down.', { hint: 'Try again in a moment.' });
    }
    const controller = new AbortController();
    const cancel = (): void => controller.abort(new ToolError('CANCELLED', 'The request was cancelled.'));
    const expire = (): void =>
      controller.abort(
        new ToolError('UNAVAILABLE', 'The request ran past its deadline.', { hint: MAY_HAVE_APPLIED }),
      );
    if (options.signal.aborted) cancel();
    options.signal.addEventListener('abort', cancel);
    const timer = setTimeout(expire, this.timeAllowed);
    const deadline = Date.now() + this.timeAllowed;
    const result = work({ ...options, deadline, signal: controller.signal });
    this.#running.set(controller, result);
    try {
      return await result;
    } finally {
      this.#running.delete(controller);
      clearTimeout(timer);
      options.signal.removeEventListener('abort', cancel);
    }
  }

  #route(tool: Tool, input: unknown, call: ComposedCall): Promise<unknown> {
    const { options } = call;
    const subject = tool.orderedBy && (input as JsonObject)[tool.orderedBy];
    if (subject === undefined) return dispatch(tool, input, call);
    // The key leaves out the space, since a call must take its place in the queue before its space is looked up.
    const key = JSON.stringify([tool.service, options.tenant, subject]);
    const result = this.#order.run(key, (onAccepted) => {
      options.signal?.throwIfAborted();
      // A composed tool makes several calls, and keeps its place until the last.
      return dispatch(tool, input, tool.isComposed ? call : { ...call, options: { ...options, onAccepted } });
    });
    return untilAborted(result, options.signal);
  }
}
