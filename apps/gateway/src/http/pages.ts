import { webAsset } from '@scratchwork/contracts';
import type { FastifyInstance } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { NO_ROUTE } from './app.ts';
import { callOptionsOf } from './caller.ts';
import { isPagePath } from './routes.ts';

/** For the path and for each header that is passed on. */
const MAX_LENGTH = 1024;
const PAGE_HEADERS = {
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  // A share link's address is its secret.
  'referrer-policy': 'same-origin',
};

/** The web app's pages and files. They hold no data, so they need no token. */
export function servePages(app: FastifyInstance, context: GatewayContext): void {
  const isPage = isPagePath(context.settings);
  app.get('/*', async (request, reply) => {
    const [path = ''] = request.url.split('?');
    if (path.length > MAX_LENGTH || !isPage(path)) throw NO_ROUTE;
    const acceptEncoding = request.headers['accept-encoding']?.toString().slice(0, MAX_LENGTH);
    const ifNoneMatch = request.headers['if-none-match']?.slice(0, MAX_LENGTH);
    const { result, body } = await context.services.transfer(
      webAsset,
      { path, acceptEncoding, ifNoneMatch },
      callOptionsOf(context, request, reply),
    );
    return reply
      .code(result.status)
      .headers({ ...PAGE_HEADERS, ...result.headers })
      .send(body);
  });
}
