import { randomUUID } from 'node:crypto';
import {
  downloadFile,
  type ErrorCode,
  readDataFile,
  ToolError,
  uploadFile,
  writeDataFile,
} from '@scratchwork/contracts';
import type { TransferOptions } from '@scratchwork/service-kit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { Refusal } from '../mcp/messages.ts';
import { connectionOf } from './admission.ts';

type FileRequest = FastifyRequest<{ Params: { '*': string } }>;

const ROUTE = '/api/files/*';
const STATUSES: Partial<Record<ErrorCode, number>> = {
  INVALID_PATH: 400,
  VALIDATION_ERROR: 400,
  NOT_FOUND: 404,
  CAPACITY_LIMIT_REACHED: 413,
  CANCELLED: 499,
  UNAVAILABLE: 503,
};
/** A tenant's file must never become a page of this origin. */
const DOWNLOAD_HEADERS = {
  'content-type': 'application/octet-stream',
  'content-disposition': 'attachment',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

function refuse(thrown: unknown): never {
  const { code, message, hint, details, cause } = ToolError.from(thrown);
  throw new Refusal(code, message, { status: STATUSES[code] ?? 500, hint, details, cause });
}

/** Streams files in and out of the caller's notebook folder, wherever the tool that does the same is on offer. */
export function serveFiles(scope: FastifyInstance, context: GatewayContext): void {
  const admit = (request: FileRequest, reply: FastifyReply, toolName: string): TransferOptions => {
    connectionOf(context, request).tools.find(toolName);
    const controller = new AbortController();
    reply.raw.once(
      'close',
      () =>
        reply.raw.writableFinished ||
        controller.abort(new ToolError('CANCELLED', 'The transfer was cancelled.')),
    );
    return { ...request.identity, requestId: randomUUID(), signal: controller.signal };
  };
  const download = async (request: FileRequest, reply: FastifyReply): Promise<FastifyReply> => {
    const options = admit(request, reply, readDataFile.name);
    const { result, body } = await context.services.transfer(
      downloadFile,
      { path: request.params['*'] },
      options,
    );
    return reply.headers({ ...DOWNLOAD_HEADERS, 'content-length': result.size }).send(body);
  };
  const upload = async (request: FileRequest, reply: FastifyReply): Promise<object> => {
    const options = { ...admit(request, reply, writeDataFile.name), body: request.raw };
    const size = Number(request.headers['content-length']) || undefined;
    const { result, body } = await context.services.transfer(
      uploadFile,
      { path: request.params['*'], size },
      options,
    );
    body.resume();
    return { ok: true, ...result };
  };

  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', (_request, _body, done) => done(null));
  const config = { isCall: true };
  scope.get(ROUTE, { config }, (request: FileRequest, reply) => download(request, reply).catch(refuse));
  scope.put(ROUTE, { config }, (request: FileRequest, reply) => upload(request, reply).catch(refuse));
}
