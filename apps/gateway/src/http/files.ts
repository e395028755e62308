import { finished } from 'node:stream';
import {
  downloadFile,
  kindOfPath,
  readDataFile,
  readNotebook,
  type Tool,
  uploadFile,
  watchNotebook,
  writeDataFile,
} from '@scratchwork/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { answerOnce } from '../idempotency/answer-once.ts';
import { placeOf, type Visit } from '../spaces/spaces.ts';
import { connectionOf } from './admission.ts';
import { callOptionsOf } from './caller.ts';
import { relayEvents } from './rest.ts';
import { FILES_PATH } from './routes.ts';

type FileRequest = FastifyRequest<{
  Params: { '*': string };
  Querystring: { workspace?: string | string[]; revision?: string };
}>;

const ROUTE = `${FILES_PATH}/*`;
/** These headers force a download, so that a user's file is never rendered as a page of this origin. */
const DOWNLOAD_HEADERS = {
  'content-type': 'application/octet-stream',
  'content-disposition': 'attachment',
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** Streams files in and out of a space's folder, wherever the tool that does the same is on offer. */
export function serveFiles(scope: FastifyInstance, context: GatewayContext): void {
  /** The visit lasts as long as the answer, so that a member who is removed loses a download too. */
  const admit = async (request: FileRequest, reply: FastifyReply, tool: Tool): Promise<Visit> => {
    const { tools, defaultWorkspace } = connectionOf(context, request);
    tools.find(tool.name);
    const named = [request.query.workspace ?? []].flat().join() || defaultWorkspace;
    const right = tool.effect === 'read' ? 'read' : 'write';
    const visit = await context.spaces.enter(callOptionsOf(context, request, reply), named, right);
    finished(reply.raw, () => setImmediate(visit[Symbol.dispose]));
    return visit;
  };
  const download = async (request: FileRequest, reply: FastifyReply): Promise<FastifyReply> => {
    const { options } = await admit(request, reply, readDataFile);
    const { result, body } = await context.services.transfer(
      downloadFile,
      { path: request.params['*'] },
      options,
    );
    return reply
      .headers({ ...DOWNLOAD_HEADERS, 'content-length': result.size, etag: `"${result.revision}"` })
      .send(body);
  };
  const store = async (request: FileRequest, reply: FastifyReply): Promise<object> => {
    const visit = await admit(request, reply, writeDataFile);
    const options = { ...visit.options, body: request.raw };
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
    const { url } = placeOf(visit, { kind: kindOfPath(result.path), id: result.path });
    return { ok: true, path: result.path, size: result.size, url };
  };
  // Unlike other writes with an Idempotency-Key, an upload ends with its connection, which carries its bytes. Repeating
  // it is harmless.
  const upload = (request: FileRequest, reply: FastifyReply): Promise<FastifyReply> =>
    answerOnce(request, reply, async () => ({ status: 200, body: await store(request, reply) }));
  const watch = async (request: FileRequest, reply: FastifyReply): Promise<void> => {
    const { options } = await admit(request, reply, readNotebook);
    const input = { path: request.params['*'], revision: request.query.revision };
    const { body } = await context.services.transfer(watchNotebook, input, options);
    relayEvents(reply.header('cache-control', 'no-store'), body);
  };

  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', (_request, _body, done) => done(null));
  const config = { isCall: true, streamsBody: true };
  scope.get(ROUTE, { config }, download);
  scope.put(ROUTE, { config }, upload);
  scope.get('/api/notebook-events/*', { config: { isCall: true }, exposeHeadRoute: false }, watch);
}
