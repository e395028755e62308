// The real command and its services, as judged by the protocol's own tools.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { commandEnvironment, type Stack, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LISTED } from './rig.ts';

function programOf(manifestUrl: string, name: string) {
  const { bin } = JSON.parse(readFileSync(new URL(manifestUrl), 'utf8'));
  return fileURLToPath(new URL(bin[name], manifestUrl));
}

const INSPECTOR = programOf(
  import.meta.resolve('@modelcontextprotocol/inspector/package.json'),
  'mcp-inspector',
);
const CONFORMANCE = programOf(
  import.meta.resolve('@modelcontextprotocol/conformance/package.json'),
  'conformance',
);

let stack: Stack;
beforeAll(async () => {
  stack = await startStack({ flags: ['--enable-semantic-search', 'false', '--enable-metrics'] });
});
afterAll(() => stack.stop());

/** Rejects unless the program exits with 0. Whatever it writes goes into the stack's own folder. */
async function run(program: string, ...args: string[]) {
  const folder = dirname(stack.socketPath);
  const env = commandEnvironment({ HOME: folder, MCP_CATALOG_PATH: join(folder, 'catalog.json') });
  return (await promisify(execFile)(process.execPath, [program, ...args], { cwd: folder, env })).stdout;
}

const inspect = async (path: string, ...args: string[]) =>
  JSON.parse(await run(INSPECTOR, '--cli', stack.url + path, ...args));

test('the Inspector lists the tools, and finds their schemas portable', async () => {
  const { tools } = await inspect('/mcp', '--method', 'tools/list', '--strict');
  expect(tools.map(({ name }: { name: string }) => name).toSorted()).toEqual(
    LISTED.map(({ name }) => name).toSorted(),
  );
});

test('the Inspector writes a pad over HTTP and reads it over SSE', async () => {
  const call = (path: string, name: string, ...pairs: string[]) =>
    inspect(path, '--method', 'tools/call', '--tool-name', name, '--tool-arg', 'scratch_id=plan', ...pairs);
  await call('/mcp', 'scratch_create', 'cells=[{"language":"md","content":"# Plan"}]');
  const { structuredContent } = await call('/sse', 'scratch_read');
  expect(structuredContent.scratchpad.cells).toMatchObject([{ content: '# Plan' }]);

  const metrics = await (await fetch(`${stack.url}/metrics`)).text();
  expect(metrics).toContain('scratchwork_ops_total{op="create"} 1\n');
  expect(metrics).toContain('scratchwork_scratchpads_current 1\n');
  expect(await (await fetch(`${stack.url}/readyz`)).json()).toMatchObject({ ok: true });
  expect(stack.logs.filter(({ event }) => event === 'unparsed')).toEqual([]);
});

// The other scenarios ask for tools, prompts and resources that only the suite's own server has.
test.for([
  'server-initialize',
  'ping',
  'logging-set-level',
  'tools-list',
  'resources-list',
  'prompts-list',
  'server-sse-multiple-streams',
  'dns-rebinding-protection',
])('conformance: %s', async (scenario) => {
  const report = await run(CONFORMANCE, 'server', '--url', `${stack.url}/mcp`, '--scenario', scenario);
  expect(report).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
});
