import { z } from 'zod';
import { TOOLSETS } from '../operation.ts';
import { LEAST_MAX_CHARS, SUGGESTED_MAX_CHARS } from '../replies/shorten.ts';
import { TOOLSET_CHOICES } from '../toolsets.ts';
import {
  boolean,
  choice,
  duration,
  integer,
  list,
  path,
  route,
  type Setting,
  text,
  unset,
  url,
} from './kinds.ts';

const authToken: Setting<string[]> = {
  kind: 'text',
  description:
    '`principal:token`, split at the first colon. Repeatable. The first one names the first tenant.',
  schema: z.array(z.string().regex(/^[^:]+:.+$/, 'expected principal:token')).default([]),
  flagOnly: true,
  secret: true,
};

/** Settings of one process. Gateways that share a storage directory may differ in these. */
export const gatewaySettings = {
  config_file: unset(path('', 'JSON file of settings. Created from the effective values if missing.')),
  enable_stdio: boolean(true, 'Serve MCP on stdin and stdout.'),
  enable_http: boolean(true, 'Serve Streamable HTTP.'),
  enable_sse: boolean(true, 'Serve the older HTTP+SSE transport.'),
  http_host: text('127.0.0.1', 'Address to listen on. Anything but loopback needs auth.'),
  http_port: { ...integer(8765, 'Port for HTTP and SSE; 0 picks a free one.', 0, 65535), aliases: ['PORT'] },
  http_socket_path: unset(path('', 'A Unix socket that serves the same paths, beside TCP.')),
  http_path: route('/http', 'Path of Streamable HTTP, which is also at /mcp and /api/mcp.'),
  sse_path: route('/sse', 'Path of the SSE stream. Clients post to its /messages.'),
  metrics_path: route('/metrics', 'Path of the Prometheus metrics.'),
  enable_metrics: boolean(false, 'Serve metrics. Needs HTTP, and a token when auth is on.'),
  enable_auth: unset(boolean(false, 'Require bearer tokens. On by itself once there are tokens.')),
  auth_token: authToken,
  auth_bearer_token: {
    ...unset(text('', 'Token for the principal "default", unless it has one.')),
    secret: true,
  },
  auth_token_file: unset(path('', 'JSON file of tokens, reread when it changes. Created if missing.')),
  oidc_issuer: unset(
    url('', 'An OpenID Connect provider whose JWT access tokens are taken too. Turns auth on.'),
  ),
  oidc_audience: unset(text('', "The audience that those tokens must name, if not this server's URL.")),
  oidc_scope: unset(text('', 'A scope that those tokens must have.')),
  oidc_client_id: unset(
    text('', "The web app's client id at that provider. Without one, it tries to register itself there."),
  ),
  oidc_client_secret: { ...unset(text('', "That client's secret, if it has one.")), secret: true },
  allowed_hosts: list(
    z.string(),
    '',
    'Host headers to accept, beside loopback. With auth on and none given, any.',
  ),
  allowed_origins: list(z.string(), '', "Browser origins to accept, beside the server's own."),
  public_url: unset(url('', 'The URL at which clients reach the server. Its host and origin are accepted.')),
  internal_url: unset(
    url(
      '',
      'The URL at which the web service reaches this gateway, if not where it listens. Its host is accepted.',
    ),
  ),
  toolsets: list(
    z.enum(TOOLSET_CHOICES),
    'all',
    `The toolsets on offer: all, or any of ${TOOLSETS.join(', ')} and core, a short list that does the main jobs.`,
  ),
  brief_replies: unset(
    boolean(
      false,
      'Leave out of replies what the caller has just sent or would read twice, and the url of each search hit and listed item; ?brief=true on the URL does the same. On by default with the core toolset, and in connect.',
    ),
  ),
  workspace: unset(
    text(
      '',
      'Over stdio, and in connect: the workspace whose scenes the agent gets, by name. With auth off, created if need be.',
    ),
  ),
  default_workspace: unset(
    text('', 'Over stdio, and in connect: the workspace, by name or id, of the calls that name none.'),
  ),
  max_request_bytes: integer(41_943_040, 'Largest request body.', 1),
  max_inflight_bytes: integer(
    125_829_120,
    'Bytes of large requests that are handled at once, a third of them for each principal. The rest wait.',
    1,
  ),
  max_result_chars: unset(
    integer(
      SUGGESTED_MAX_CHARS,
      "The most characters in a reply's text; ?max_chars=N on the URL lowers it. A longer reply is cut, and says how to get the rest.",
      LEAST_MAX_CHARS,
    ),
  ),
  rate_limit: integer(1200, 'Calls a minute for each principal, when auth is on; 0 is unlimited.'),
  failure_limit: integer(
    30,
    'Wrong tokens, and wrong share links, a minute from each address; 0 is unlimited.',
  ),
  trusted_proxies: list(
    z.union([z.enum(['loopback', 'uniquelocal']), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], {
      error: 'expected an address, a range such as 10.0.0.0/8, loopback or uniquelocal',
    }),
    'loopback',
    "The proxies whose X-Forwarded-For gives a caller's address. uniquelocal stands for all private ranges.",
  ),
  otlp_endpoint: unset(
    url(
      '',
      'An OpenTelemetry collector to send traces to, over OTLP/HTTP. OTEL_EXPORTER_OTLP_ENDPOINT does the same.',
    ),
  ),
  shutdown_timeout: duration('5s', 's', 'How long running calls may finish at shutdown.'),
  log_level: choice(['debug', 'info', 'warn', 'error'], 'info', 'The least severe log lines to write.'),
};
