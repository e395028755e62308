import { SceneChatResponseEventSchema } from '@scratchwork/contracts';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { expect } from 'vitest';
import { add } from '../workspaces/helpers.ts';

export const WRITING = { mode: 'mutate', allowMutations: true };

export const bodyFor = (scene, more = {}) => ({
  workspaceId: scene.workspaceId,
  sceneId: scene.id,
  messages: [{ role: 'user', content: 'Draw a box.' }],
  ...more,
});

export const patchCall = (scene, id = 'box', more = {}) => ({
  name: 'apply_scene_patch',
  input: { sceneId: scene.id, patch: { ops: [add(id, { label: { text: 'Größe 箱 "x"' } })], ...more } },
});

/** Starts a chat. `events` grows as they come, read by an SSE parser that is not ours. */
export async function openChat(user, scene, more = {}) {
  const hangUp = new AbortController();
  const response = await user.raw('POST', '/ai/scene-chat', bodyFor(scene, more), hangUp.signal);
  if (!response.ok) throw new Error(await response.text());
  const events = [];
  const read = async () => {
    const frames = response.body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream());
    for await (const { data } of frames) events.push(SceneChatResponseEventSchema.parse(JSON.parse(data)));
  };
  const ofType = (type) => events.filter((event) => event.type === type);
  return {
    response,
    events,
    ofType,
    text: () =>
      ofType('token')
        .map(({ content }) => content)
        .join(''),
    /** The kinds of event, less tokens. */
    kinds: () => events.map(({ type }) => type).filter((type) => type !== 'token'),
    outcomes: () => ofType('tool_result').map(({ output }) => output.error?.code ?? 'ok'),
    ended: read().catch((error) => expect(hangUp.signal.aborted, String(error)).toBe(true)),
    leave: () => hangUp.abort(),
  };
}

/** A whole chat, which must end in one `done`. */
export async function chat(...request: Parameters<typeof openChat>) {
  const reply = await openChat(...request);
  await reply.ended;
  expect(reply.events.findIndex(({ type }) => type === 'done')).toBe(reply.events.length - 1);
  return reply;
}
