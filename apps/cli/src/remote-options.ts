import { isIPv6 } from 'node:net';
import { ToolError, variableOf } from '@scratchwork/contracts';
import { bypassProxyFor, loadSettings } from '@scratchwork/service-kit';
import type { CommandLine, Option } from './command-line.ts';

export const TOKEN_VARIABLE = variableOf('token');

/** The options of every command that is a client of a running server. */
export const REMOTE_OPTIONS: Record<string, Option> = {
  url: { value: 'URL', description: "The server's URL. Without a path, /mcp is added." },
  token: { value: 'TOKEN', description: `Its bearer token. Also ${TOKEN_VARIABLE}.` },
};

/** The settings that a client of a running server passes on in the URL, and their names there. */
const URL_PARAMETERS = [
  ['workspace', 'workspace'],
  ['default_workspace', 'default_workspace'],
  ['max_result_chars', 'max_chars'],
  ['toolsets', 'toolsets'],
  ['brief_replies', 'brief'],
] as const;

export interface Remote {
  url: URL;
  token: string | undefined;
}

function remoteAt(address: string, line: CommandLine): Remote {
  const url = URL.parse(address);
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password) {
    throw new ToolError('CONFIG_ERROR', '--url: expected an http:// or https:// URL with no password in it.');
  }
  if (url.pathname === '/') url.pathname = '/mcp';
  for (const [setting, parameter] of URL_PARAMETERS) {
    const value = line.flags[setting] ?? (process.env[variableOf(setting)] || undefined);
    if (typeof value === 'string') url.searchParams.set(parameter, value);
  }
  const token = line.value('token') ?? (process.env[TOKEN_VARIABLE] || undefined);
  if (token !== undefined && !/^[ -~]+$/.test(token)) {
    throw new ToolError('CONFIG_ERROR', '--token: expected printable ASCII text.');
  }
  return { url, token };
}

/** The server that `--url` names, if it is given. */
export function remoteOf(line: CommandLine): Remote | undefined {
  const address = line.value('url');
  if (address !== undefined) return remoteAt(address, line);
  if (line.value('token') === undefined) return undefined;
  throw new ToolError('CONFIG_ERROR', '--token needs --url.', {
    hint: 'To make this server ask for a token, use --auth-token.',
  });
}

/** Where a server started with the same settings listens. */
function localUrl(line: CommandLine): string {
  const { http_host: host, http_port: port } = loadSettings({ flags: line.flags, env: process.env }).settings;
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

/** The server that `--url` names, or else the one on this machine. */
export function runningServer(line: CommandLine): Remote {
  const given = line.value('url');
  const remote = remoteAt(given ?? localUrl(line), line);
  if (given === undefined) bypassProxyFor(remote.url);
  return remote;
}
