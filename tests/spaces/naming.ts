import { expect, test } from 'vitest';
import { refusal, succeed } from '../backup/command.ts';
import { listed, newTeam } from './kit.ts';

export function testNaming(people) {
  test("a shared name is refused with both ids, and another's workspace looks like none", async () => {
    const { ann, cy } = people();
    const twins = [await newTeam(ann, { cy: 'MEMBER' }, 'Twin'), await newTeam(cy, {}, 'twin')];
    const { code, message } = await cy.agent.fail('scratch_list', { workspace: 'TWIN' });
    expect([code, ...twins.map(({ workspace }) => message.includes(workspace))]).toEqual([
      'VALIDATION_ERROR',
      true,
      true,
    ]);
    const answerTo = async (workspace) =>
      JSON.stringify(await ann.agent.fail('scratch_list', { workspace })).replace(workspace, '');
    expect(await answerTo(twins[1].workspace)).toBe(await answerTo(crypto.randomUUID()));
    expect(await answerTo('Nowhere')).toContain(twins[0].workspace);
  });

  test.each(['http', 'sse', 'stdio', 'relay'])(
    'a default workspace takes the calls over %s that name none',
    async (transport) => {
      const { stack, ann } = people();
      const { name, workspace } = await newTeam(ann);
      const client = await stack.connect({ transport, token: 'token-ann', defaultWorkspace: name });
      await client.call('scratch_create', { scratch_id: 'shared' });
      await client.call('scratch_create', { scratch_id: `own-${transport}`, workspace: 'personal' });
      expect(await listed({ agent: client }, {})).toEqual(['pad shared']);
      expect(await listed(ann, { workspace })).toEqual(['pad shared']);
      expect(await listed(ann, {})).toContain(`pad own-${transport}`);
      expect(client.sdk.getInstructions()).toContain(`in the workspace "${name}", where colleagues see`);
      await client.close();
    },
  );

  test('a context token opens no pad or file of its workspace, and ?workspace= creates none', async () => {
    const { stack, ann } = people();
    const { workspace } = await newTeam(ann);
    const token = await ann.rest.token({ id: workspace });
    const confined = await stack.connect({ token, defaultWorkspace: workspace });
    for (const tool of ['scratch_list', 'list_work', 'list_notebooks'])
      expect((await confined.fail(tool, { workspace })).code).toBe('NOT_FOUND');
    for (const path of ['files/a?', 'versions?kind=pad&id=a&'])
      expect(
        (
          await fetch(`${stack.url}/api/${path}workspace=${workspace}`, {
            headers: { authorization: `Bearer ${token}` },
          })
        ).status,
      ).toBe(403);
    const mistyped = await stack.connect({ token: 'token-ann', workspace: 'Mistyped' });
    expect((await mistyped.fail('list_collections')).code).toBe('NOT_FOUND');
    expect((await ann.rest.get('/workspaces?q=Mistyped')).workspaces).toEqual([]);
  });

  test('a team is set up from a shell', async () => {
    const { stack, dee } = people();
    const as = (...words) => ['workspace', ...words, '--url', `${stack.url}/mcp`, '--token', 'token-cy'];
    const id = String((await succeed(as('create', 'Shell'))).stdout).trim();
    expect(await refusal(as('add', 'shell', 'Dee', '--invite'))).toContain('Did you mean "dee"?');
    await succeed(as('add', 'shell', 'dee', '--role', 'viewer'));
    await succeed(as('add', id, 'eve', '--role', 'admin', '--invite'));
    expect((await dee.agent.call('list_workspaces')).workspaces).toContainEqual({
      id,
      name: 'Shell',
      role: 'VIEWER',
      members: 3,
    });
    expect(await refusal(as('remove', 'Shell', 'cy'))).toContain('only invited');
    const connect = [
      'connect',
      'cursor',
      '--default-workspace',
      'shell',
      '--url',
      stack.url,
      '--token',
      'token-cy',
    ];
    expect(String((await succeed(connect)).stdout)).toContain(`default_workspace=${id}`);
    await succeed(as('remove', 'Shell', 'dee'));
    expect(String((await succeed(as('list', 'Shell'))).stdout)).toBe(
      'cy\tcy\tADMIN\neve\teve\tADMIN\tinvited\n',
    );
  });
}
