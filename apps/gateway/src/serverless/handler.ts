// The gateway as a fetch-style handler, for a serverless host in front of services that run elsewhere.
import { type Settings, ToolError } from '@scratchwork/contracts';
import {
  applyProxySettings,
  createLogger,
  endpointFromEnvironment,
  loadSettings,
} from '@scratchwork/service-kit';
import manifest from '../../../../package.json' with { type: 'json' };
import { startGateway } from '../gateway.ts';
import { Refusal } from '../mcp/messages.ts';
import { forward } from './forward.ts';

const log = createLogger('gateway');
let starting: Promise<URL> | undefined;

/** The ordinary gateway on a private port, so that no guard or route exists twice. */
async function start(): Promise<URL> {
  const loaded = loadSettings({ env: process.env }).settings;
  const settings: Settings = {
    ...loaded,
    // It listens on loopback, yet the whole internet reaches it.
    enable_auth: true,
    enable_stdio: false,
    enable_http: true,
    // SSE needs Redis here, since a post may reach a different instance than its stream did.
    enable_sse: loaded.enable_sse && loaded.redis_url !== undefined,
    http_host: '127.0.0.1',
    http_port: 0,
    http_socket_path: undefined,
  };
  log.level = settings.log_level;
  applyProxySettings();
  const { urls } = await startGateway({
    settings,
    log,
    version: manifest.version,
    locate: async (service) => endpointFromEnvironment(service),
  });
  return new URL(urls[0] ?? '');
}

async function handle(request: Request): Promise<Response> {
  try {
    starting ??= start().catch((error: unknown) => {
      starting = undefined;
      throw error;
    });
    return await forward(request, await starting);
  } catch (thrown) {
    const error = ToolError.from(thrown);
    if (!request.signal.aborted) log.error({ ...error.toJSON(), err: error.cause }, 'serverless.failed');
    // The caller may be anyone, so what is wrong with the settings goes only to the log.
    const refusal = Refusal.from(
      new ToolError('INTERNAL_ERROR', 'The gateway failed. Its log has the reason.'),
    );
    return Response.json(refusal.toMessage(), { status: refusal.status });
  }
}

export {
  handle as DELETE,
  handle as GET,
  handle as HEAD,
  handle as OPTIONS,
  handle as PATCH,
  handle as POST,
  handle as PUT,
};
