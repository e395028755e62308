import { setTimeout as sleep } from 'node:timers/promises';
import type { SceneChatResponseEvent, SceneRecord } from '@scratchwork/contracts';
import { type Stack, startModel, startStack } from '@scratchwork/testing';
import { processField } from '../harness/processes.ts';
import type { Suite } from '../harness/suite.ts';
import { judged, shown } from '../harness/table.ts';
import { median } from '../harness/timing.ts';

const WAVES = 9;
const TOKENS = 200;
const TOKEN_GAP_MS = 20;
const PROCESSES = ['gateway', 'web', 'scene-ops'] as const;
const PATCH = { ops: [{ op: 'add_element', element: { id: 'box', type: 'rectangle', label: 'Box' } }] };

async function post(stack: Stack, path: string, body: object): Promise<Response> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${stack.url}/api${path}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response;
}

/** Throws unless the reply is whole. */
async function converse(stack: Stack, { id: sceneId, workspaceId }: SceneRecord): Promise<void> {
  const messages = [{ role: 'user', content: 'Draw a box.' }];
  const body = { workspaceId, sceneId, messages, mode: 'mutate', allowMutations: true };
  const lines = (await (await post(stack, '/ai/scene-chat', body)).text()).match(/(?<=^data: ).*/gm) ?? [];
  const types = lines.map((line) => (JSON.parse(line) as SceneChatResponseEvent).type);
  const others = types.filter((type) => type !== 'token').join();
  if (others !== 'tool_start,tool_result,scene_patch,done' || types.length !== TOKENS + 4) {
    throw new Error(`A reply had ${types.length} events: ${others}.`);
  }
}

export const chat: Suite = {
  name: 'chat',
  about: 'Waves of concurrent scene chats with a scripted model. Each patches a scene, then streams text.',
  async *measure(run) {
    const streams = run.scaled(100, 4);
    const model = await startModel();
    run.defer(() => model.stop());
    const stack = await startStack({
      flags: [...model.flags(), '--ai-scene-chat-rate-limit-max', '1000000'],
    });
    run.defer(() => stack.stop());
    const create = async (path: string, body: object): Promise<SceneRecord> =>
      (await post(stack, path, body)).json() as Promise<SceneRecord>;
    const { id: workspaceId } = await create('/workspaces', { name: 'Bench' });
    const scenes = await Promise.all(
      Array.from({ length: streams }, () => create('/scenes', { workspaceId, title: 'S' })),
    );

    const samples: number[][] = [];
    for (let wave = 1; wave <= WAVES; wave++) {
      const allOpen = Promise.withResolvers<void>();
      let open = 0;
      // No reply goes on until all have begun, so that they really are concurrent.
      async function* text(): AsyncGenerator<string> {
        if (++open === streams) allOpen.resolve();
        await allOpen.promise;
        for (let token = 0; token < TOKENS; token++) yield await sleep(TOKEN_GAP_MS, ' word');
      }
      const calls = [{ name: 'apply_scene_patch', input: { patch: PATCH } }];
      model.always(({ messages }) => (messages.length === 1 ? { calls } : { text: text() }));
      await Promise.all(scenes.map((scene) => converse(stack, scene)));
      const sizes = await Promise.all(PROCESSES.map((name) => processField(stack.pidOf(name), 'rss')));
      samples.push(sizes.map((kibibytes) => Number(kibibytes) / 1024));
      run.say(`wave ${wave}: ${samples.at(-1)?.map(Math.round).join(', ')} MiB`);
    }

    yield { measure: `Whole replies, ${streams} at a time`, figure: shown(streams * WAVES) };
    for (const [at, name] of PROCESSES.entries()) {
      // The first third is for the heap to find its size.
      const [middle = 0, last = 0] = [1, 2].map((third) =>
        median(
          samples.slice((third * WAVES) / 3, ((third + 1) * WAVES) / 3).map((sample) => sample[at] ?? 0),
        ),
      );
      const detail = `${Math.round(last)} MiB over ${Math.round(middle)} MiB`;
      yield judged(
        `Memory of ${name}, last third of the waves over the middle third`,
        last / middle,
        ['≤', 1.1, '×'],
        detail,
      );
    }
  },
};
