import { readWidgetFont } from '@scratchwork/contracts';
import type { FastifyInstance } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { Refusal } from '../mcp/messages.ts';
import { FONTS_PATH } from './routes.ts';

const FETCH_MS = 30_000;

/** The widget's CJK fonts. They are public files, asked for by a frame that has no token and no origin of its own. */
export function serveFonts(app: FastifyInstance, { services }: GatewayContext): void {
  app.get<{ Params: { file: string } }>(`${FONTS_PATH}/:file`, async ({ params }, reply) => {
    const { woff2 } = await services.ask(readWidgetFont, AbortSignal.timeout(FETCH_MS), params);
    if (!woff2) throw new Refusal('NOT_FOUND', 'There is no such font.', { status: 404 });
    // A file's name holds a hash of its content.
    reply.headers({
      'access-control-allow-origin': '*',
      'cache-control': 'public, max-age=31536000, immutable',
    });
    reply.type('font/woff2');
    return Buffer.from(woff2, 'base64');
  });
}
