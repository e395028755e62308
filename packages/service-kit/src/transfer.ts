import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  type Caller,
  type InputOf,
  type Operation,
  type OutputOf,
  parseInput,
  ToolError,
} from '@scratchwork/contracts';
import type { FastifyInstance } from 'fastify';
import { explainFullDisk } from './disk-full.ts';
import type { Logger } from './log.ts';
import type { Replica } from './replica.ts';
import { relaySpan, timeSpan, tracedAnswer, wantsSpanOf } from './tracing.ts';
import { type CallRequest, type ReplyLine, resultOf, type SpaceCaller, withSpace } from './wire.ts';

/** A transfer's bodies are raw bytes, so its call and its reply travel in this header, as base64 JSON. */
const HEADER = 'scratchwork-transfer';

export interface Transferred<Result> {
  result: Result;
  body?: Readable;
}

/** Answers an operation that streams bytes in, out, or both. */
export interface Transfer {
  operation: Operation;
  run: (input: unknown, caller: SpaceCaller, body: AsyncIterable<Buffer>) => Promise<Transferred<unknown>>;
}

export function implementTransfer<O extends Operation>(
  operation: O,
  run: (
    input: InputOf<O>,
    caller: SpaceCaller,
    body: AsyncIterable<Buffer>,
  ) => Promise<Transferred<OutputOf<O>>>,
): Transfer {
  return { operation, run: (input, caller, body) => run(parseInput(operation, input), caller, body) };
}

function encode(value: CallRequest | ReplyLine): Record<string, string> {
  return { [HEADER]: Buffer.from(JSON.stringify(value)).toString('base64') };
}

function decode({ headers }: IncomingMessage): unknown {
  return JSON.parse(Buffer.from(String(headers[HEADER]), 'base64').toString());
}

async function answer(
  transfer: Transfer,
  incoming: IncomingMessage,
  response: ServerResponse,
  log: Logger,
): Promise<void> {
  let spanSoFar: ReturnType<typeof timeSpan> | undefined;
  try {
    const request = decode(incoming) as CallRequest;
    const { caller, input } = request;
    spanSoFar = timeSpan(request);
    // If the handler refuses the body part way, the connection must stay open so that the caller gets the error.
    const { result, body } = await tracedAnswer(transfer.operation, request, (traceparent) =>
      transfer.run(
        input,
        { ...withSpace(caller), traceparent },
        incoming.iterator({ destroyOnReturn: false }),
      ),
    );
    response.writeHead(200, encode({ result, span: spanSoFar() }));
    if (body) await pipeline(body, response).catch(() => {});
    else response.end();
  } catch (thrown) {
    const error = ToolError.from(explainFullDisk(thrown));
    if (error.cause && !incoming.errored)
      log.error({ err: error.cause, operation: transfer.operation.name }, 'call.fault');
    response.writeHead(200, encode({ error: error.toJSON(), span: spanSoFar?.() })).end();
  } finally {
    incoming.resume();
  }
}

export function serveTransfers(app: FastifyInstance, transfers: readonly Transfer[], log: Logger): void {
  app.addContentTypeParser('application/octet-stream', (_request, _body, done) => done(null));
  for (const transfer of transfers) {
    app.post(`/transfers/${transfer.operation.name}`, ({ raw }, reply) => {
      reply.hijack();
      void answer(transfer, raw, reply.raw, log);
    });
  }
}

export interface TransferOptions extends Caller {
  body?: Readable;
  signal?: AbortSignal;
  /** One of the service's addresses, and the only one to ask. */
  address?: string;
}

/** Resolves once the service has answered. The caller must read or destroy the body of the answer. */
export async function sendTransfer(
  replica: Replica,
  operation: Operation,
  input: unknown,
  { body, signal, address, ...caller }: TransferOptions,
): Promise<Required<Transferred<unknown>>> {
  const headers = {
    'content-type': 'application/octet-stream',
    ...encode({ caller, input, wantsSpan: wantsSpanOf(operation) }),
  };
  const unfinished = new AbortController();
  const stop = (): void => unfinished.abort(signal?.reason);
  try {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', stop);
    const response = await replica.send(`/transfers/${operation.name}`, {
      body: body ?? '',
      headers,
      signal: unfinished.signal,
    });
    response.once('close', () => signal?.removeEventListener('abort', stop));
    const reply = decode(response) as ReplyLine;
    relaySpan(operation, caller.traceparent, reply);
    return { result: resultOf(reply), body: response };
  } catch (error) {
    body?.unpipe().resume();
    unfinished.abort();
    signal?.throwIfAborted();
    throw error instanceof ToolError
      ? error
      : new ToolError('UNAVAILABLE', 'The transfer broke off.', { hint: 'Try again in a moment.' });
  }
}
