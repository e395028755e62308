// npx fetches mcp-remote from the registry, as it does on a member's machine.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { commandEnvironment } from '@scratchwork/testing';
import { expect, onTestFinished, test } from 'vitest';
import { stackForTest, temporaryFolder } from '../cli/helpers.ts';
import { newWorkspace, restAs, tokensFor } from '../workspaces/helpers.ts';
import { launchBrowser, openApp, PATIENCE } from './browser.ts';
import { button } from './pages-kit.ts';

test("Home's set-up for Claude Desktop reaches a member's workspace", { timeout: 300_000 }, async () => {
  const stack = await stackForTest({ flags: tokensFor('ann', 'bob') });
  const { workspaceId } = await newWorkspace(restAs(stack, 'ann'), { bob: 'MEMBER' });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await openApp(browser, stack, { path: `/?workspace=${workspaceId}`, token: 'token-bob' });
  await page.getByText('The agent works in Studio').waitFor();
  await button(page, 'Claude Desktop').click();
  await button(page, 'Copy the set-up').click();
  const copied = () => page.evaluate('navigator.clipboard.readText()');
  await expect.poll(copied, PATIENCE).toContain('mcpServers');
  const { scratchwork } = JSON.parse((await copied()).replace('YOUR_TOKEN', 'token-bob')).mcpServers;

  const env = commandEnvironment({ ...scratchwork.env, MCP_REMOTE_CONFIG_DIR: temporaryFolder() });
  const desktop = new Client({ name: 'claude-ai', version: '1' });
  onTestFinished(() => desktop.close());
  const transport = new StdioClientTransport({
    ...scratchwork,
    env,
    cwd: temporaryFolder(),
    stderr: 'ignore',
  });
  await desktop.connect(transport, { timeout: 240_000 });
  expect((await desktop.listTools()).tools.map(({ name }) => name)).toContain('scratch_create');
  await desktop.callTool({ name: 'scratch_create', arguments: { scratch_id: 'hello' } });
  const ann = await stack.connect({ token: 'token-ann' });
  expect(await ann.call('scratch_list', { workspace: workspaceId })).toMatchObject({
    scratchpads: [{ scratch_id: 'hello' }],
  });
});
