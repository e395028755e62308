import { downloadFile, readDataFile, uploadFile, writeDataFile } from '@scratchwork/contracts';
import type { TransferOptions } from '@scratchwork/service-kit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { connectionOf } from './admission.ts';
import { callOptionsOf } from './caller.ts';
import { FILES_PATH } from './routes.ts';

type FileRequest = FastifyRequest<{ Params: { '*': string } }>;

const ROUTE = `${FILES_PATH}/*`;
/** A tenant's file must never become a page of this origin. */
const DOWNLOAD_HEADERS = {
  'content-type': 'application/octet-stream',
  'content-disposition': 'attachment',
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** Streams files in and out of the caller's notebook folder, wherever the tool that does the same is on offer. */
export function serveFiles(scope: FastifyInstance, context: GatewayContext): void {
  const admit = (request: FileRequest, reply: FastifyReply, toolName: string): TransferOptions => {
    connectionOf(context, request).tools.find(toolName);
    return callOptionsOf(context, request, reply);
  };
  const download = async (request: FileRequest, reply: FastifyReply): Promise<FastifyReply> => {
    const options = admit(request, reply, readDataFile.name);
    const { result, body } = await context.services.transfer(
      downloadFile,
      { path: request.params['*'] },
      options,
    );
    return reply
      .headers({ ...DOWNLOAD_HEADERS, 'content-length': result.size, etag: `"${result.revision}"` })
      .send(body);
  };
  const upload = async (request: FileRequest, reply: FastifyReply): Promise<object> => {
    const options = { ...admit(request, reply, writeDataFile.name), body: request.raw };
    const size = Number(request.headers['content-length']) || undefined;
    // A proxy that compresses a download marks its ETag as weak.
    const expected_revision = /^(?:W\/)?"?(\w+)/.exec(request.headers['if-match'] ?? '')?.[1];
    const { result, body } = await context.services.transfer(
      uploadFile,
      { path: request.params['*'], size, expected_revision },
      options,
    );
    body.resume();
    if (result.revision) reply.header('etag', `"${result.revision}"`);
    return { ok: true, path: result.path, size: result.size };
  };

  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', (_request, _body, done) => done(null));
  const config = { isCall: true, streamsBody: true };
  scope.get(ROUTE, { config }, download);
  scope.put(ROUTE, { config }, upload);
}
