import { catalogue, OUTPUT_URI_PREFIX } from '@scratchwork/contracts';
import { beforeAll, expect, test } from 'vitest';
import { eventually } from '../workspaces/helpers.ts';
import { TOOL_ROWS } from '../workspaces/matrix-rows.ts';
import { listed, newTeam } from './kit.ts';
import { furnish, PERSONAL_TOOLS, SPACE_ROUTE_ROWS, SPACE_TOOL_ROWS } from './rows.ts';

const nameOf = (row) => row.replace(/, .*/, '');
const all = (code) => ({ read: code, write: code, erase: code, admin: 'FORBIDDEN' });

/** What each right comes to. A member goes last, since their calls change things. */
const VERDICTS = {
  outsider: all('NOT_FOUND'),
  'removed member': all('NOT_FOUND'),
  "member's agent with AI off": all('WORKSPACE_AI_DISABLED'),
  viewer: { ...all('FORBIDDEN'), read: 'ok' },
  member: { ...all('ok'), erase: 'WORKSPACE_ADMIN_REQUIRED' },
};

/** Every tool, route and resource of a space, for every role. `people` gives Ann, who is the admin, and Bob. */
export function testRoles(people) {
  let ann;
  let bob;
  let at;
  let world;
  beforeAll(async () => {
    ({ ann, bob } = people());
    const [team, deleted] = [await newTeam(ann), await newTeam(ann, { bob: 'MEMBER' })];
    await ann.rest.remove(deleted.at);
    at = team.at;
    world = { ...(await furnish(ann, team.workspace)), deleted: deleted.workspace };
  });

  const become = async (role) => {
    await ann.rest.raw('DELETE', `${at}/members`, { userId: 'bob' });
    if (role) await ann.rest.post(`${at}/members`, { userId: 'bob', role });
  };
  const ARRANGE = {
    outsider: () => {},
    async 'removed member'() {
      await become('ADMIN');
      await bob.agent.call('scratch_list', { workspace: world.workspace });
      await become(undefined);
    },
    async "member's agent with AI off"() {
      await become('MEMBER');
      await ann.rest.patch(at, { aiEnabled: false });
    },
    async viewer() {
      await become('MEMBER');
      await bob.agent.call('scratch_list', { workspace: world.workspace });
      await ann.rest.patch(`${at}/members`, { userId: 'bob', role: 'VIEWER' });
    },
    member: () => become('MEMBER'),
  };

  /** As a person, whom the AI switch does not bind. */
  const observe = async () => {
    const { workspace } = world;
    const asked = [
      ['list_work', {}],
      ['list_work', { state: 'trash' }],
      ['manage_async_job', { action: 'list' }],
      ['list_sessions', {}],
    ];
    const answers = await Promise.all(
      asked.map(([name, args]) => ann.web('POST', `/tools/${name as string}`, { ...args, workspace })),
    );
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    return [answers, await ann.web('GET', `/share?workspaceId=${workspace}`)];
  };

  const attemptsOf = (who, w) => [
    ...Object.entries(SPACE_TOOL_ROWS).map(([name, { needs, request }]) => ({
      name,
      needs,
      run: async () => {
        const { isError, content } = await who.agent.callRaw(nameOf(name), {
          ...request(w),
          workspace: w.workspace,
        });
        return { outcome: isError ? JSON.parse(content[0].text).error.code : 'ok', text: content[0].text };
      },
    })),
    ...Object.entries(SPACE_ROUTE_ROWS).map(([name, { needs, request }]) => ({
      name,
      needs,
      run: async () => {
        const response = await who.rest.raw(name.split(' ')[0], ...request(w));
        const isEndless = response.headers.get('content-type') === 'text/event-stream';
        const text = isEndless ? await response.body.cancel().then(() => '') : await response.text();
        const { error } = response.ok ? {} : JSON.parse(text);
        return { outcome: error ? (error.data ?? error).code : 'ok', text };
      },
    })),
  ];

  test('every tool has a row here or among those of scenes, unless it takes no workspace', () => {
    const rows = new Set(Object.keys(SPACE_TOOL_ROWS).map(nameOf));
    expect(rows).toEqual(
      new Set(catalogue.filter(({ input }) => input.shape.workspace).map(({ name }) => name)),
    );
    expect(new Set([...rows, ...Object.keys(TOOL_ROWS), ...PERSONAL_TOOLS])).toEqual(
      new Set(catalogue.map(({ name }) => name)),
    );
  });

  test.each(Object.entries(VERDICTS))('%s', async (role, verdicts) => {
    await ARRANGE[role]();
    const before = await observe();
    const uri = `${OUTPUT_URI_PREFIX}${world.output_id}?workspace=${world.workspace}`;
    const resource = await bob.agent.sdk.readResource({ uri }).catch(() => undefined);
    expect(resource !== undefined).toBe(verdicts.read === 'ok');
    const { resources } = await bob.agent.sdk.listResources();
    for (const item of ['pads/secret', `diagrams/${world.diagramId}`, 'notebooks/secret.ipynb']) {
      const address = `scratchwork://${item}?workspace=${world.workspace}`;
      const read = await bob.agent.sdk.readResource({ uri: address }).catch(String);
      const seen = [
        JSON.stringify(read).includes('classified'),
        resources.some((one) => one.uri === address),
      ];
      expect(seen, item).toEqual(Array(2).fill(verdicts.read === 'ok'));
    }
    const completed = await bob.agent.sdk
      .complete({
        ref: { type: 'ref/resource', uri: 'scratchwork://pads/{id}{?workspace}' },
        argument: { name: 'id', value: 'sec' },
        context: { arguments: { workspace: world.workspace } },
      })
      .catch(() => undefined);
    expect(completed?.completion.values ?? []).toEqual(verdicts.read === 'ok' ? ['secret'] : []);
    const attempts = attemptsOf(bob, { ...world, copyOf: `for-${role}` });
    const outcomes = {};
    for (const { name, run } of attempts) {
      const { outcome, text } = await run();
      outcomes[name] = outcome;
      if (verdicts.read !== 'ok') expect(text, name).not.toContain('classified');
    }
    expect(outcomes).toEqual(Object.fromEntries(attempts.map(({ name, needs }) => [name, verdicts[needs]])));
    if (role !== 'member') expect(await observe()).toEqual(before);
    if (verdicts.read !== 'ok') {
      expect(await listed(bob, { workspace: '*' })).not.toContain('pad secret');
      expect((await bob.agent.call('search_all', { query: 'classified', workspace: '*' })).hits).toEqual([]);
    }
    await ann.rest.patch(at, { aiEnabled: true });
  });

  test('an admin may also erase, and bring a workspace back', async () => {
    await ann.agent.call('read_notebook', { path: 'secret.ipynb', workspace: world.workspace });
    const attempts = attemptsOf(ann, world).filter(({ needs }) => needs === 'erase' || needs === 'admin');
    for (const { name, run } of attempts) expect((await run()).outcome, name).toBe('ok');
    expect(await listed(ann, { workspace: world.workspace, state: 'trash' })).toEqual([]);
  });

  test.each([
    ['a removal', () => become(undefined)],
    ['a demotion', () => ann.rest.patch(`${at}/members`, { userId: 'bob', role: 'VIEWER' })],
  ])("%s ends the member's running call, and stops its code", async (_name, takeAway) => {
    const { workspace } = world;
    await become('MEMBER');
    const { active_kernels: kernels } = await ann.agent.call('list_kernels', { workspace });
    const inKernel = { workspace, kernel_id: kernels[0].kernel_id };
    const stateIs = (state) =>
      eventually(async () =>
        expect((await ann.agent.call('kernel_status', inKernel)).execution_state).toBe(state),
      );
    const running = bob.agent.fail('execute_code', { ...inKernel, code: 'import time; time.sleep(3600)' });
    await stateIs('busy');
    await takeAway();
    expect((await running).code).toBe('FORBIDDEN');
    await stateIs('idle');
  });
}
