import { startModel, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newWorkspace, restAs } from '../workspaces/helpers.ts';
import { chat } from './helpers.ts';

let model, stack, user;
beforeAll(async () => {
  model = await startModel();
  stack = await startStack({ flags: [...model.flags(), '--ai-timeout', '2s'] });
  user = restAs(stack);
});
afterAll(() => Promise.all([stack.stop(), model.stop()]));

test.each([
  ['sends no headers', { isMute: true }],
  ['falls silent', { text: 'So', hold: new Promise(() => {}) }],
])('a model that %s is given up on, once', async (_name, turn) => {
  model.script(turn);
  const reply = await chat(user, (await newWorkspace(user)).scene);
  expect(reply.ofType('error')).toMatchObject([{ message: 'The language model sent nothing for 2 s.' }]);
  expect([model.requests.length, await model.requests[0].abandoned]).toEqual([1, true]);
});
