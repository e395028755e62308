import type { Settings } from '@scratchwork/contracts';

interface Route {
  /** What decides these paths, as an error message names it. */
  source: string;
  paths: string[];
}

export const FONTS_PATH = '/widget/fonts';
export const RESOURCE_METADATA_PATH = '/.well-known/oauth-protected-resource';
export const TOOL_ROUTE = '/api/tools/:name';
export const FILES_PATH = '/api/files';

/** MCP takes callers whose only credential is a context token. */
export const MCP_ROUTE = { config: { admits: ['external', 'internal'] } } as const;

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

function pathsOf(settings: Settings): Set<string> {
  return new Set(Object.values(routesOf(settings)).flatMap(({ paths }) => paths));
}

/** Makes a test for the paths that report failures as plain objects, and not in JSON-RPC form. */
export function isRestPath(settings: Settings): (path: string) => boolean {
  const own = pathsOf(settings);
  return (path) => path.startsWith('/api/') && !own.has(path) && !path.startsWith(`${FILES_PATH}/`);
}

/**
 * Makes a test for the paths that belong to the web app. A route that is off or has moved must give 404, and not a
 * page.
 */
export function isPagePath(settings: Settings): (path: string) => boolean {
  const usual = { http_path: '/http', sse_path: '/sse', metrics_path: '/metrics' };
  const own = pathsOf(settings).union(pathsOf({ ...settings, ...usual }));
  return (path) => !own.has(path.replace(/\/$/, '')) && !/^\/(api|widget|\.well-known)(\/|$)/.test(path);
}

export function opensPort({ enable_http, enable_sse }: Settings): boolean {
  return enable_http || enable_sse;
}
