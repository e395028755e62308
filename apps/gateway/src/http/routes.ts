import type { Settings } from '@scratchwork/contracts';

interface Route {
  /** What decides these paths, as an error message names it. */
  source: string;
  paths: string[];
}

export const FONTS_PATH = '/widget/fonts';

type RouteName = 'streamable' | 'sseStream' | 'sseMessages' | 'metrics' | 'health';

/** Every path of the gateway, whether it is switched on or not. */
export function routesOf({ http_path, sse_path, metrics_path }: Settings): Record<RouteName, Route> {
  return {
    streamable: { source: '--http-path', paths: [...new Set([http_path, '/mcp', '/api/mcp'])] },
    sseStream: { source: '--sse-path', paths: [sse_path] },
    sseMessages: { source: 'the posts of --sse-path', paths: [`${sse_path}/messages`, '/message'] },
    metrics: { source: '--metrics-path', paths: [metrics_path] },
    health: { source: 'the health checks', paths: ['/healthz', '/readyz'] },
  };
}

export function opensPort({ enable_http, enable_sse }: Settings): boolean {
  return enable_http || enable_sse;
}
