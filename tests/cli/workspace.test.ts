import { runCommand } from '@scratchwork/testing';
import { expect, test } from 'vitest';
import { stackForTest, temporaryFolder } from './helpers.ts';

const NAME = 'Q3 & "plans"';

test('--workspace gives one workspace to a local client, a relayed one and the URL that connect prints', async () => {
  const stack = await stackForTest({ flags: ['--auth-token', 'ann:a'] });
  const local = await stack.connect({ transport: 'stdio', workspace: NAME });
  const { sceneId } = await local.call('create_scene', { title: 'Plan' });
  const relayed = await stack.connect({ transport: 'relay', token: 'a', workspace: NAME });
  expect(await relayed.call('search_workspace_scenes', { query: '' })).toMatchObject({
    scenes: [{ sceneId }],
  });

  const setUp = async (...flags) =>
    JSON.parse(
      (await runCommand(['connect', 'cursor', '--workspace', NAME, ...flags], { cwd: temporaryFolder() }))
        .stdout,
    ).mcpServers.scratchwork;
  expect((await setUp()).args.join('|')).toContain(`|--workspace|${NAME}`);
  const { url } = await setUp('--url', stack.url);
  const remote = await stack.connect({ token: 'a', query: new URL(url).search });
  const { workspaceId } = await remote.call('get_scene', { sceneId });

  const rest = (path, method = 'GET') =>
    fetch(`${stack.url}/api/workspaces${path}`, { method, headers: { authorization: 'Bearer a' } });
  expect(await (await rest('')).json()).toMatchObject({ workspaces: [{ id: workspaceId, name: NAME }] });
  await rest(`/${String(workspaceId)}`, 'DELETE');
  expect(await local.call('search_workspace_scenes', { query: '' })).toMatchObject({ scenes: [] });
});
