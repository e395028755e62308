import { applyScenePatch } from '@scratchwork/scene';
import { startModel, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { eventually, newWorkspace, restAs } from '../workspaces/helpers.ts';
import { chat, openChat, patchCall, WRITING } from './helpers.ts';

const KEY = 'sk-scripted-4f9a';
const FAILED = { type: 'error', code: 'SCENE_CHAT_FAILED', retryable: true };

describe.each(['anthropic', 'openai', 'openai-compatible'] as const)('a model that speaks %s', (provider) => {
  let model, stack, user, scene, at;
  const stored = () => user.get(`/scenes/${scene.id}`);

  beforeAll(async () => {
    model = await startModel();
    stack = await startStack({ flags: model.flags(provider), env: { SCRATCHWORK_AI_API_KEY: KEY } });
    user = restAs(stack);
  });
  beforeEach(async () => {
    ({ scene, at } = await newWorkspace(user));
  });
  afterAll(() => Promise.all([stack.stop(), model.stop()]));

  test('has its text relayed exactly, whatever is in it', async () => {
    const pieces = ['Line\n\ndata: {"type":"done"}\n\n', '\r\u2028 箱', '😀', '\0 </script>'];
    model.script({ text: pieces });
    const reply = await chat(user, scene);
    expect(reply.events).toEqual([
      ...pieces.map((content) => ({ type: 'token', content })),
      { type: 'done', usage: { inputTokens: 11, outputTokens: 7 } },
    ]);
    const { headers, body } = model.requests[0];
    // OpenAI's current models refuse `max_tokens`, and it keeps conversations unless told not to.
    expect(body).toMatchObject(
      provider === 'openai' ? { max_output_tokens: 8192, store: false } : { max_tokens: 8192 },
    );
    expect('max_tokens' in body).toBe(provider !== 'openai');
    expect(headers['x-api-key'] ?? headers.authorization).toBe(
      provider === 'anthropic' ? KEY : `Bearer ${KEY}`,
    );
  });

  test('has parallel calls, their arguments split over chunks, run in order', async () => {
    const move = { ops: [{ op: 'update_element', id: 'box', changes: { x: 50 } }] };
    const calls = [
      patchCall(scene),
      { name: 'apply_scene_patch', input: { patch: move } },
      { name: 'list_collections', input: {} },
    ];
    model.script({ text: 'Drawing.', calls }, { text: 'All done.' });
    const reply = await chat(user, scene, WRITING);

    const call = ['tool_start', 'tool_result'];
    expect(reply.kinds()).toEqual([...call, 'scene_patch', ...call, 'scene_patch', ...call, 'done']);
    expect(reply.ofType('tool_start').map(({ input }) => input)).toEqual(calls.map(({ input }) => input));
    expect(reply.text()).toBe('Drawing.\n\nAll done.');
    expect(reply.events.at(-1).usage).toEqual({ inputTokens: 22, outputTokens: 14 });
    const replayed = reply
      .ofType('scene_patch')
      .reduce((so, { patch }) => applyScenePatch(so, patch).scene, scene);
    expect(await stored()).toMatchObject({ version: 2, elements: replayed.elements });
    // Each call is repeated to the model once, and answered once.
    const history = JSON.stringify(model.requests[1].messages);
    for (const { callId } of reply.ofType('tool_start')) expect(history.split(`"${callId}"`)).toHaveLength(3);
  });

  test('hears of its broken arguments and unknown tools, and goes on', async () => {
    model.script({
      calls: [
        { name: 'apply_scene_patch', input: '{"patch":{"ops":[' },
        { name: 'constructor', input: {} },
      ],
    });
    const reply = await chat(user, scene, WRITING);
    expect([reply.outcomes(), reply.text()]).toEqual([['VALIDATION_ERROR', 'FORBIDDEN'], 'Done.']);
    const history = JSON.stringify(model.requests[1].messages);
    for (const { callId } of reply.ofType('tool_start')) expect(history.split(`"${callId}"`)).toHaveLength(3);
  });

  test('is asked again after a 429, and given up on after three', async () => {
    model.script({ status: 429 }, { text: 'Here.' });
    expect((await chat(user, scene)).text()).toBe('Here.');
    model.script({ status: 429 }, { status: 429 }, { status: 429 });
    expect((await chat(user, scene)).events).toMatchObject([
      { ...FAILED, message: expect.stringContaining('429') },
      { type: 'done' },
    ]);
    expect(model.requests).toHaveLength(3);
  });

  test.each(['end', 'drop', 'error'])('runs no tool from a stream cut short (%s)', async (cut) => {
    model.script({ text: 'Half a', calls: [patchCall(scene)], cut });
    const reply = await chat(user, scene, WRITING);
    expect(reply.events.filter(({ type }) => type !== 'token')).toMatchObject([FAILED, { type: 'done' }]);
    if (cut === 'end') expect(reply.text()).toBe('Half a');
    expect((await stored()).version).toBe(0);
    await eventually(async () =>
      expect((await user.get(`${at}/logs?action=AI_SCENE_CHAT_FAILED`)).logs).toHaveLength(1),
    );
  });

  test('is hung up on when the client leaves', async () => {
    model.script({ text: 'Thinking', hold: new Promise(() => {}) });
    const reply = await openChat(user, scene);
    await eventually(() => expect(reply.text()).toBe('Thinking'));
    reply.leave();
    expect(await model.requests[0].abandoned).toBe(true);
    expect(await stack.waitForLog('chat.ended', ({ sceneId }) => sceneId === scene.id)).toMatchObject({
      outcome: 'cancelled',
    });
  });

  test("has a refusal's reason logged, less any words of the conversation", async () => {
    model.script({
      status: 400,
      message: "Unsupported parameter: 'top_k'. It came after: Draw Zanzibar 4711",
    });
    const { events } = await chat(user, scene, {
      messages: [{ role: 'user', content: 'Draw Zanzibar 4711' }],
    });
    expect(events[0].message).toContain('refused the request (400)');
    const { reason } = await stack.waitForLog('chat.failed', ({ status }) => status === 400);
    expect(reason).toMatch(/Unsupported parameter: 'top_k'.*: … … …$/);
    expect(JSON.stringify(stack.logs)).not.toMatch(/Zanzibar/);
  });

  test('cannot bring the key into a reply or a log by quoting it', async () => {
    model.script({ status: 401, message: `Incorrect API key: ${KEY}` });
    const { events, response } = await chat(user, scene);
    expect(events[0].message).toBe('The language model refused the API key (401).');
    expect(await stack.waitForLog('chat.failed', ({ status }) => status === 401)).toMatchObject({
      requestId: response.headers.get('x-request-id'),
      sceneId: scene.id,
    });
    expect(JSON.stringify([events, stack.logs, await user.get(`${at}/logs`)])).not.toContain(KEY);
  });
});
