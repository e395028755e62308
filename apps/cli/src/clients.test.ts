import { CLIENTS } from '@scratchwork/contracts';
import { expect, test } from 'vitest';

const launch = { command: '/bin/node', args: ['/a "b"/scratchwork', '--stdio'] };
const server = { url: 'https://team.example/mcp?readonly=true', headers: { Authorization: 'Bearer t' } };

test.each([
  ['claude-desktop', { mcpServers: { scratchwork: launch } }, undefined],
  ['cursor', { mcpServers: { scratchwork: launch } }, { mcpServers: { scratchwork: server } }],
  [
    'vscode',
    { servers: { scratchwork: { type: 'stdio', ...launch } } },
    { servers: { scratchwork: { type: 'http', ...server } } },
  ],
])('%s gets JSON', (name, local, remote) => {
  const { stdio, http } = CLIENTS.get(name) ?? expect.unreachable();
  expect(JSON.parse(stdio(launch))).toEqual(local);
  expect(http && JSON.parse(http(server))).toEqual(remote);
});

test('codex gets TOML', () => {
  expect(
    CLIENTS.get('codex')
      ?.stdio({ ...launch, env: { HF_HOME: 'C:\\hub' } })
      .split('\n'),
  ).toEqual([
    '[mcp_servers.scratchwork]',
    'command = "/bin/node"',
    'args = ["/a \\"b\\"/scratchwork","--stdio"]',
    'startup_timeout_sec = 300',
    '[mcp_servers.scratchwork.env]',
    'HF_HOME = "C:\\\\hub"',
  ]);
  expect(CLIENTS.get('codex')?.http?.(server).split('\n')).toEqual([
    '[mcp_servers.scratchwork]',
    `url = "${server.url}"`,
    '[mcp_servers.scratchwork.http_headers]',
    'Authorization = "Bearer t"',
  ]);
});

test('claude-code gets a command', () => {
  expect(CLIENTS.get('claude-code')?.stdio({ command: 'node', args: [], env: { A: '<YOUR_A>' } })).toBe(
    "claude mcp add --scope user scratchwork --env 'A=<YOUR_A>' -- node",
  );
  expect(CLIENTS.get('claude-code')?.http?.(server)).toBe(
    `claude mcp add --scope user --transport http scratchwork '${server.url}' --header 'Authorization: Bearer t'`,
  );
});
