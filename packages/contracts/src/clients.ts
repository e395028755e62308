import type { JsonObject } from './json.ts';

/** A client that starts the command itself. */
export interface Launch {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

/** A client that calls a running server. */
export interface HttpServer {
  url: string;
  headers?: Record<string, string>;
}

interface ClientSetUp {
  instruction: string;
  stdio: (launch: Launch) => string;
  /** How to give a server longer to start, where that is no part of the server's own entry. */
  startTimeAdvice?: string;
  /** Why the client is given the core toolset, unless its user chooses otherwise. */
  coreBecause?: string;
  /** Absent if the client's configuration cannot name a URL and a token; it then starts the relay. */
  http?: (server: HttpServer) => string;
}

const NAME = 'scratchwork';
/** The first start after an upgrade installs and builds. Claude Desktop, Cursor and VS Code have no such setting. */
const START_SECONDS = 300;
const MCP_REMOTE = 'mcp-remote@0.18.3';

function shellLine(words: string[]): string {
  const quoted = (word: string): string =>
    globalThis.process?.platform === 'win32'
      ? `"${word.replaceAll('"', '""')}"`
      : `'${word.replaceAll("'", `'\\''`)}'`;
  return words.map((word) => (/^[\w./:=-]+$/.test(word) ? word : quoted(word))).join(' ');
}

function jsonConfig(section: string, server: object): string {
  return JSON.stringify({ [section]: { [NAME]: server } }, null, 2);
}

/** JSON's strings and arrays are TOML's too. */
function codexTable(fields: JsonObject, inner: Record<string, Record<string, string> | undefined>): string {
  const table = (name: string, entries: JsonObject): string[] => [
    `[${name}]`,
    ...Object.entries(entries).map(([key, value]) => `${key} = ${JSON.stringify(value)}`),
  ];
  const name = `mcp_servers.${NAME}`;
  const tables = Object.entries(inner).flatMap(([key, entries]) =>
    entries ? table(`${name}.${key}`, entries) : [],
  );
  return [...table(name, fields), ...tables].join('\n');
}

const CLAUDE_ADD = ['claude', 'mcp', 'add', '--scope', 'user'];

export const CLIENTS: ReadonlyMap<string, ClientSetUp> = new Map(
  Object.entries<ClientSetUp>({
    'claude-code': {
      instruction: 'Run this:',
      stdio: ({ command, args, env = {} }) => {
        // These follow the name, since --env would take the name for one more variable.
        const flags = Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]);
        return shellLine([...CLAUDE_ADD, NAME, ...flags, '--', command, ...args]);
      },
      startTimeAdvice:
        'The first start after an upgrade is slow. So that Claude Code waits for it, merge ' +
        `{"env": {"MCP_TIMEOUT": "${START_SECONDS * 1000}"}} into ~/.claude/settings.json.`,
      http: ({ url, headers = {} }) => {
        const flags = Object.entries(headers).flatMap(([name, value]) => ['--header', `${name}: ${value}`]);
        return shellLine([...CLAUDE_ADD, '--transport', 'http', NAME, url, ...flags]);
      },
    },
    'claude-desktop': {
      instruction:
        'Merge this into claude_desktop_config.json (Settings, Developer, Edit Config), and restart:',
      stdio: (launch) => jsonConfig('mcpServers', launch),
    },
    cursor: {
      instruction: 'Merge this into ~/.cursor/mcp.json:',
      coreBecause: 'Cursor may keep only 40 tools from all its servers.',
      stdio: (launch) => jsonConfig('mcpServers', launch),
      http: (server) => jsonConfig('mcpServers', server),
    },
    vscode: {
      instruction: 'Merge this into mcp.json (the command "MCP: Open User Configuration" opens it):',
      coreBecause: 'VS Code sends at most 128 tools, its own included.',
      stdio: (launch) => jsonConfig('servers', { type: 'stdio', ...launch }),
      http: (server) => jsonConfig('servers', { type: 'http', ...server }),
    },
    codex: {
      instruction: 'Add this to ~/.codex/config.toml:',
      stdio: ({ command, args, env }) =>
        codexTable({ command, args, startup_timeout_sec: START_SECONDS }, { env }),
      http: ({ url, headers }) => codexTable({ url }, { http_headers: headers }),
    },
  }),
);

/** Lets a client that can only start commands call a server, with nothing installed but Node. */
export function bridgeLaunch({ url, headers }: HttpServer): Launch {
  const args = ['-y', MCP_REMOTE, url, '--transport', 'http-only'];
  if (url.startsWith('http:')) args.push('--allow-http');
  if (!headers?.Authorization) return { command: 'npx', args };
  // mcp-remote fills the variable in. On Windows, a space in an argument would split it in two.
  args.push('--header', `Authorization:\${AUTH_HEADER}`);
  return { command: 'npx', args, env: { AUTH_HEADER: headers.Authorization } };
}
