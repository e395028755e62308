import type { ServerResponse } from 'node:http';
import {
  classifyInboundRequest,
  type RequestId,
  SERVER_INFO_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server';
import { isJsonObject, type JsonObject, type Progress } from '@scratchwork/contracts';
import type { FastifyRequest } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { clientNameIn } from '../mcp/client-name.ts';
import type { Connection } from '../mcp/connection.ts';
import { serverInfoOf } from '../mcp/server.ts';

/** Proxies and Node's fetch give up on a stream that stays silent. */
export const KEEP_ALIVE_MS = 15_000;
export const KEEP_ALIVE = ': keep-alive\n\n';

const STATELESS_REVISION = '2026-07-28';
const PLAIN_PARAMS = new Set(['name', 'arguments', '_meta']);
const STREAM_HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
};

interface PlainCall {
  id: RequestId;
  params: { name: string; arguments?: unknown; _meta?: JsonObject };
  isStateless: boolean;
}

/**
 * A lone, well-formed `tools/call`, which is nearly every request. Answering it here saves building the SDK's
 * server, transport and web streams, which cost about half a millisecond, nearly as much as the rest of the gateway.
 * Anything unusual is left to the SDK. The `gateway` benchmark tells whether this is still worth its code.
 */
export function plainCallOf({ method, headers, body }: FastifyRequest): PlainCall | undefined {
  if (method !== 'POST' || !isJsonObject(body) || body.method !== 'tools/call') return undefined;
  const { params } = body;
  if (!isJsonObject(params) || typeof params.name !== 'string' || body.id === undefined) return undefined;
  if (!Object.keys(params).every((key) => PLAIN_PARAMS.has(key))) return undefined;
  if (!headers.accept?.includes('application/json') || !headers.accept.includes('text/event-stream'))
    return undefined;
  const revision = headers['mcp-protocol-version']?.toString();
  const { kind } = classifyInboundRequest({ httpMethod: method, protocolVersionHeader: revision, body });
  const isStateless = revision === STATELESS_REVISION;
  const isSound = isStateless
    ? kind === 'modern' && headers['mcp-method'] === body.method && headers['mcp-name'] === params.name
    : kind === 'legacy' && (revision === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(revision));
  return isSound ? ({ id: body.id, params, isStateless } as PlainCall) : undefined;
}

function event(message: object): string {
  return `event: message\ndata: ${JSON.stringify({ jsonrpc: '2.0', ...message })}\n\n`;
}

/** Starts the call, and answers as the SDK would. Returns what cancels it. */
export function answerPlainCall(
  { pipeline, version }: GatewayContext,
  connection: Connection,
  { id, params, isStateless }: PlainCall,
  response: ServerResponse,
): { close(): void } {
  const controller = new AbortController();
  const isOver = (): boolean => response.writableEnded || response.destroyed;
  const stream = (): ServerResponse =>
    response.headersSent ? response : response.writeHead(200, STREAM_HEADERS);
  const keepAlive = setInterval(() => isOver() || stream().write(KEEP_ALIVE), KEEP_ALIVE_MS);
  const close = (): void => {
    controller.abort();
    if (!isOver()) stream().end();
  };
  if (response.destroyed) close();
  response.on('close', () => response.writableEnded || close());

  const progressToken = params._meta?.progressToken;
  const onProgress = (report: Progress): void => {
    if (progressToken !== undefined && !isOver())
      stream().write(event({ method: 'notifications/progress', params: { ...report, progressToken } }));
  };
  const { signal } = controller;
  const call = {
    name: params.name,
    arguments: params.arguments,
    clientName: clientNameIn(params._meta),
    traceparent: params._meta?.traceparent,
    signal,
    onProgress,
  };
  void pipeline.call(connection, call).then((outcome) => {
    clearInterval(keepAlive);
    if (isOver()) return;
    const stamp = isStateless && {
      resultType: 'complete',
      _meta: { [SERVER_INFO_META_KEY]: serverInfoOf(version) },
    };
    const result = { ...outcome, ...stamp };
    if (!isStateless || response.headersSent) stream().end(event({ id, result }));
    else
      response
        .setHeader('content-type', 'application/json')
        .end(JSON.stringify({ jsonrpc: '2.0', id, result }));
  });
  return { close };
}
