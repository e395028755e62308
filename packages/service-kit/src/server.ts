import type { ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import {
  type InputOf,
  type Operation,
  type OutputOf,
  type Progress,
  parseInput,
  parseJsonFor,
  ToolError,
} from '@scratchwork/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { explainFullDisk } from './disk-full.ts';
import type { Logger } from './log.ts';
import { matchesDigest, sha256 } from './secrets.ts';
import { timerDelay } from './time.ts';
import { failSpan, timeSpan, tracedAnswer } from './tracing.ts';
import { serveTransfers, type Transfer } from './transfer.ts';
import { type CallRequest, type ReplyLine, type SpaceCaller, withSpace } from './wire.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** What a service's route answers. */
    operation?: Operation;
  }
}

export interface CallContext extends SpaceCaller {
  /** Aborts, with a `ToolError` as its reason, when the caller leaves or the deadline passes. */
  signal: AbortSignal;
  progress: (report: Progress) => void;
  /** Disposes of something once the reply has left, or the caller has. */
  holdUntilSent: (held: Disposable) => void;
}

export interface Handler {
  operation: Operation;
  run: (input: unknown, context: CallContext) => unknown;
}

/** A handler starts in the order in which calls arrive, and runs in that order until its first `await`. */
export function implement<O extends Operation>(
  operation: O,
  run: (input: InputOf<O>, context: CallContext) => OutputOf<O> | Promise<OutputOf<O>>,
): Handler {
  return { operation, run: (input, context) => run(parseInput(operation, input), context) };
}

// Gateways enforce the operator's limit; this is the longest string that V8 can parse.
const MAX_BODY_BYTES = 512 * 1024 * 1024 - 24;

async function answer(
  handler: Handler,
  request: CallRequest,
  response: ServerResponse,
  log: Logger,
): Promise<void> {
  const { caller, input } = request;
  const spanSoFar = timeSpan(request);
  const controller = new AbortController();
  const cancel = (): void => controller.abort(new ToolError('CANCELLED', 'The request was cancelled.'));
  const expire = (): void =>
    controller.abort(new ToolError('UNAVAILABLE', 'The request ran past its deadline.'));
  const timer = caller.deadline ? setTimeout(expire, timerDelay(caller.deadline - Date.now())) : undefined;
  const encode = (line: ReplyLine): string => `${JSON.stringify(line)}\n`;
  const progress = (report: Progress): void => {
    if (!response.writableEnded) response.write(encode({ progress: report }));
  };
  const holdUntilSent = (held: Disposable): void => void finished(response, () => held[Symbol.dispose]());
  response.once('close', cancel);
  response.setHeader('content-type', 'application/x-ndjson');
  // The headers tell the caller that this call has its place in line, so the next one may be sent.
  const acknowledgement = setImmediate(() => response.flushHeaders());
  try {
    const result = await handler.run(input, {
      ...withSpace(caller),
      signal: controller.signal,
      progress,
      holdUntilSent,
    });
    response.end(encode({ result, span: spanSoFar() }));
    log.debug({ operation: handler.operation.name, request_id: caller.requestId }, 'call.answered');
  } catch (thrown) {
    const error = ToolError.from(
      controller.signal.aborted && !(thrown instanceof ToolError)
        ? controller.signal.reason
        : explainFullDisk(thrown),
    );
    failSpan(error);
    if (error.cause) {
      log.error(
        { err: error.cause, operation: handler.operation.name, request_id: caller.requestId },
        'call.fault',
      );
    }
    response.end(encode({ error: error.toJSON(), span: spanSoFar() }));
  } finally {
    response.off('close', cancel);
    clearImmediate(acknowledgement);
    clearTimeout(timer);
  }
}

export interface ServerOptions {
  secret: string;
  handlers: readonly Handler[];
  transfers?: readonly Transfer[];
  /** Resolves to why the service cannot do its job, or to undefined. */
  problem?: () => Promise<string | undefined>;
  log: Logger;
}

/** Builds a service's HTTP server. Every route but `/healthz` needs the secret. */
export async function createServiceServer({
  secret,
  handlers,
  transfers,
  problem,
  log,
}: ServerOptions): Promise<FastifyInstance> {
  // Loaded here, so that commands which only call a service start without it.
  const { default: fastify } = await import('fastify');
  const app = fastify({ bodyLimit: MAX_BODY_BYTES });
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'string' },
    async ({ routeOptions: { config } }: FastifyRequest, body: string) =>
      config.operation && parseJsonFor(config.operation, body),
  );
  const digest = sha256(`Bearer ${secret}`);
  app.addHook('onRequest', (request, reply, done) => {
    if (request.url === '/healthz' || matchesDigest(request.headers.authorization ?? '', digest)) done();
    else reply.code(401).send();
  });
  app.get('/healthz', () => ({ ok: true }));
  app.get('/readyz', async () => ({ problem: await problem?.() }));
  for (const handler of handlers) {
    const config = { operation: handler.operation };
    app.post<{ Body: CallRequest }>(`/tools/${handler.operation.name}`, { config }, ({ body }, reply) => {
      reply.hijack();
      void tracedAnswer(handler.operation, body, (traceparent) =>
        answer(handler, { ...body, caller: { ...body.caller, traceparent } }, reply.raw, log),
      );
    });
  }
  if (transfers) serveTransfers(app, transfers, log);
  return app;
}
