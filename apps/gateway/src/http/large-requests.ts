import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { SMALL_REQUEST_BYTES } from '../bytes-in-flight.ts';
import type { GatewayContext } from '../context.ts';
import { requestScopeOf } from './caller.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by a route that answers before the work is done. The request's bytes count until this settles. */
    work?: Promise<unknown>;
  }
  interface FastifyContextConfig {
    /** The body passes through in pieces, and takes no memory to speak of. */
    streamsBody?: boolean;
  }
}

/** The body, of which only the start is read until the request has its turn. TCP holds the sender back meanwhile. */
async function* inTurn(
  { inFlight, settings }: GatewayContext,
  request: FastifyRequest,
  reply: FastifyReply,
  body: Readable,
): AsyncGenerator<Buffer> {
  // A body of unknown length may be the largest allowed.
  const weight = Number(request.headers['content-length'] ?? settings.max_request_bytes);
  let received = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    const wasSmall = received <= SMALL_REQUEST_BYTES;
    received += chunk.length;
    if (wasSmall && received > SMALL_REQUEST_BYTES) {
      const turn = await inFlight.take(
        request.identity.principal,
        requestScopeOf(request, reply).signal,
        weight,
      );
      const end = (): void => void Promise.allSettled([request.work]).then(() => turn[Symbol.dispose]());
      if (reply.raw.closed) end();
      else reply.raw.once('close', end);
    }
    yield chunk;
  }
}

/** Makes large requests in this scope wait while too many bytes are in flight. The scope must authenticate first. */
export function limitBytesInFlight(scope: FastifyInstance, context: GatewayContext): void {
  scope.addHook('preParsing', (request, reply, body, done) => {
    const { 'content-length': length, 'transfer-encoding': chunked } = request.headers;
    const mayBeLarge = chunked !== undefined || Number(length) > SMALL_REQUEST_BYTES;
    if (!mayBeLarge || request.routeOptions.config.streamsBody) return done(null, body);
    // Fastify reports a broken body. It stops listening after a refusal, when a break must not end the process.
    done(
      null,
      Readable.from(inTurn(context, request, reply, body), { objectMode: false }).on('error', () => {}),
    );
  });
}
