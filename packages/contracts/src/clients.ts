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
  /** Absent if the client's configuration cannot name a URL and a token; it then starts the relay. */
  http?: (server: HttpServer) => string;
}

const NAME = 'scratchwork';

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
function codexTable(fields: JsonObject, headers: Record<string, string> | undefined): string {
  const table = (name: string, entries: JsonObject): string[] => [
    `[${name}]`,
    ...Object.entries(entries).map(([key, value]) => `${key} = ${JSON.stringify(value)}`),
  ];
  const name = `mcp_servers.${NAME}`;
  return [...table(name, fields), ...(headers ? table(`${name}.http_headers`, headers) : [])].join('\n');
}

const CLAUDE_ADD = ['claude', 'mcp', 'add', '--scope', 'user'];

export const CLIENTS: ReadonlyMap<string, ClientSetUp> = new Map(
  Object.entries<ClientSetUp>({
    'claude-code': {
      instruction: 'Run this:',
      stdio: ({ command, args }) => shellLine([...CLAUDE_ADD, NAME, '--', command, ...args]),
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
      stdio: (launch) => jsonConfig('mcpServers', launch),
      http: (server) => jsonConfig('mcpServers', server),
    },
    vscode: {
      instruction: 'Merge this into mcp.json (the command "MCP: Open User Configuration" opens it):',
      stdio: (launch) => jsonConfig('servers', { type: 'stdio', ...launch }),
      http: (server) => jsonConfig('servers', { type: 'http', ...server }),
    },
    codex: {
      instruction: 'Add this to ~/.codex/config.toml:',
      stdio: ({ command, args }) => codexTable({ command, args }, undefined),
      http: ({ url, headers }) => codexTable({ url }, headers),
    },
  }),
);
