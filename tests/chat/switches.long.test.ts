import { startModel, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { add, eventually, newWorkspace, restAs } from '../workspaces/helpers.ts';
import { bodyFor, chat, openChat, patchCall, WRITING } from './helpers.ts';

let model, stack, user, space, scene;

beforeAll(async () => {
  model = await startModel();
  stack = await startStack({ flags: ['--ai-scene-chat-rate-limit-max', '1'] });
  user = restAs(stack);
  space = await newWorkspace(user);
  scene = space.scene;
});
afterAll(() => Promise.all([stack.stop(), model.stop()]));

async function askToDraw(where = scene) {
  model.script({ calls: [patchCall(where)] }, { text: 'In words, then.' });
  const reply = await chat(user, where, WRITING);
  return {
    tools: model.requests[0].tools,
    warning: reply.ofType('warning')[0]?.code,
    outcomes: reply.outcomes(),
    text: reply.text(),
  };
}

test('with no model, chat says what to set, and that is the last gate', async () => {
  expect(await user.get('/ai/status')).toEqual({ configured: false });
  const ask = () => user.fail('POST', '/ai/scene-chat', bodyFor(scene));
  expect(await ask()).toMatchObject({
    status: 503,
    code: 'AI_NOT_CONFIGURED',
    hint: expect.stringContaining('--ai-model'),
  });
  expect(await ask()).toMatchObject({ status: 429 });
});

test('the rollback switch stops the model writing, and leaves reading, hand edits and the log', async () => {
  await stack.restart([...model.flags(), '--ai-mcp-mutations-enabled', 'false']);
  const { tools, ...rest } = await askToDraw();
  expect(rest).toEqual({
    warning: 'AI_MCP_MUTATIONS_DISABLED',
    outcomes: ['FORBIDDEN'],
    text: 'In words, then.',
  });
  expect([tools.includes('get_scene'), tools.includes('apply_scene_patch')]).toEqual([true, false]);
  expect((await user.commit(scene, [add('hand')])).sceneVersion).toBe(1);
  await eventually(async () =>
    expect((await user.get(`${space.at}/logs?action=AI_SCENE_CHAT_COMPLETED`)).logs).toHaveLength(1),
  );
});

test('a rollout gives tools to its workspaces, and text to the others', async () => {
  await stack.restart([
    ...model.flags(),
    '--ai-mcp-rollout',
    'internal',
    '--ai-mcp-internal-workspaces',
    space.workspaceId,
  ]);
  expect(await askToDraw()).toMatchObject({ warning: undefined, outcomes: ['ok'] });
  expect(await askToDraw((await newWorkspace(user)).scene)).toMatchObject({
    tools: [],
    warning: 'AI_MCP_DISABLED',
  });
});

test('a shutdown ends an open reply with `done`; with MCP off, chat is text only', async () => {
  model.script({ text: 'Wait', hold: new Promise(() => {}) });
  const open = await openChat(user, scene);
  await eventually(() => expect(open.text()).toBe('Wait'));
  await stack.restart([...model.flags(), '--ai-mcp-enabled', 'false']);
  await open.ended;
  expect(open.kinds()).toEqual(['error', 'done']);
  expect(await askToDraw()).toEqual({
    tools: [],
    warning: 'AI_MCP_DISABLED',
    outcomes: ['FORBIDDEN'],
    text: 'In words, then.',
  });
});
