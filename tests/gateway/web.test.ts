import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { openSceneChat } from '@scratchwork/contracts';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startRealService } from './real-service.ts';
import { bearer, eventually, PING, PROBE, startRig, temporaryFolder, toolCall } from './rig.ts';

const READS = ['get_scene', 'list_collections', 'list_workspace_members', 'search_workspace_scenes'];
const WRITES = ['apply_scene_patch', 'create_collection', 'create_scene', 'move_scene', 'rename_collection'];
const TOKENS = { ann: 'token-of-ann', bob: 'token-of-bob' };
const ann = bearer(TOKENS.ann);
const beside = (token) => ({ 'x-scratchwork-context': token });
const namesOf = async (client) => (await client.listTools()).map(({ name }) => name).sort();
const contextTools = async (client) =>
  (await namesOf(client)).filter((name) => [...READS, ...WRITES].includes(name));

let sceneOps: Awaited<ReturnType<typeof startRealService>>;
let web: typeof sceneOps;
beforeAll(async () => {
  [sceneOps, web] = await Promise.all([startRealService('scene-ops'), startRealService('web')]);
});
afterAll(() => Promise.all([sceneOps.stop(), web.stop()]));

const startGateway = (flags = {}) =>
  startRig(flags, (rig) =>
    Object.assign(rig.elsewhere, { 'scene-ops': sceneOps.endpoint, web: web.endpoint }),
  );

/** A gateway with Ann and Bob, and a scene in a workspace of Ann's in which Bob is a viewer. */
async function startTeam(flags = {}) {
  const file = join(temporaryFolder(), 'tokens.json');
  const setTokens = (tokens) => writeFileSync(file, JSON.stringify({ tokens }));
  setTokens(TOKENS);
  const rig = await startGateway({ auth_token_file: file, ...flags });
  const post = async (path, body, headers = ann) => (await rig.send(`/api${path}`, { headers, body })).json;
  const { id: workspaceId } = await post('/workspaces', { name: 'Studio' });
  await post(`/workspaces/${workspaceId}/members`, { userId: 'bob', role: 'VIEWER' });
  const { id: sceneId } = await post('/scenes', { workspaceId, title: 'Plan' });
  const contextOf = async (user, claims = {}) =>
    (await post(`/workspaces/${workspaceId}/context-token`, claims, bearer(TOKENS[user]))).token;
  const signIn = async (user, headers = {}) => {
    const answer = await rig.send('/api/session', { headers, body: { token: TOKENS[user] } });
    const [setCookie = ''] = answer.headers['set-cookie'] ?? [];
    return { setCookie, cookie: setCookie.split(';')[0] ?? '' };
  };
  return { rig, file, setTokens, post, workspaceId, sceneId, contextOf, signIn };
}

describe('REST', () => {
  test('answers records bare, and failures as failure objects under their status', async () => {
    const { rig, workspaceId } = await startTeam();
    const created = await rig.send('/api/collections', {
      headers: ann,
      body: { workspaceId, name: 'Ideas' },
    });
    expect(created).toMatchObject({ status: 201, json: { id: expect.any(String), name: 'Ideas' } });
    const at = `/api/workspaces/${workspaceId}`;
    const failures = [
      [at, {}, 401, 'UNAUTHENTICATED'],
      [at, { method: 'DELETE', headers: bearer(TOKENS.bob) }, 403, 'WORKSPACE_ADMIN_REQUIRED'],
      [at, { method: 'PATCH', headers: ann, body: { nam: 'x' } }, 400, 'VALIDATION_ERROR'],
      [at, { method: 'PATCH', headers: ann, body: '{"name":' }, 400, 'VALIDATION_ERROR'],
      [at, { method: 'PATCH', headers: ann, body: [] }, 400, 'VALIDATION_ERROR'],
      [at, { method: 'PATCH', headers: ann, body: 'null' }, 400, 'VALIDATION_ERROR'],
      ['/api/nothing', { headers: ann }, 404, 'NOT_FOUND'],
      ['/api/tools/nothing', { headers: ann, body: {} }, 404, 'NOT_FOUND'],
      [`/api/tools/${PROBE}`, { headers: ann, body: {} }, 400, 'VALIDATION_ERROR'],
    ] as const;
    for (const [path, sent, status, code] of failures) {
      expect(await rig.send(path, sent), path).toMatchObject({
        status,
        json: { ok: false, error: { code } },
        headers: { 'x-request-id': expect.stringMatching(/^[\da-f-]{36}$/) },
      });
    }
  });

  test('runs a tool as the caller, under the id of its request, and counts it against the limit', async () => {
    const rig = await startGateway({ auth_token: ['ann:a'], rate_limit: 1 });
    const call = () => rig.send(`/api/tools/${PROBE}`, { headers: bearer('a'), body: { scratch_id: 'p' } });
    const { json, headers } = await call();
    expect(json).toEqual({ ok: true, scratch_id: 'p', schemas: [] });
    expect(rig.probes).toMatchObject([{ tenant: 'ann', requestId: headers['x-request-id'] }]);
    expect(await call()).toMatchObject({ status: 429, headers: { 'retry-after': expect.any(String) } });
  });

  test('serves a share link to anyone, at the public address', async () => {
    const { rig, post, sceneId } = await startTeam({ public_url: 'https://team.example/' });
    const { id, url } = await post('/share', { sceneId });
    expect(url).toBe(`https://team.example/share/${id}`);
    expect((await rig.send(`/api/share/${id}`)).status).toBe(200);
    expect((await rig.send(`/api/share/${id}`, { method: 'DELETE' })).status).toBe(401);
  });

  test('serves an uploaded SVG so that no script runs', async () => {
    const { rig, post, sceneId } = await startTeam();
    const svg = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="1" height="1"/></svg>';
    const { url } = await post('/collab/files', {
      sceneId,
      mimeType: 'image/svg+xml',
      dataBase64: btoa(svg),
    });
    const { body, headers } = await rig.send(url, { headers: ann });
    expect(body).toBe(svg);
    expect(headers).toMatchObject({ 'content-type': 'image/svg+xml', 'x-content-type-options': 'nosniff' });
    expect(headers['content-security-policy']).toMatch(/^default-src 'none';.* sandbox$/);
  });

  test("ends a scene's stream with its token, and at shutdown", async () => {
    const { rig, setTokens, sceneId } = await startTeam({ shutdown_timeout: 600 });
    const listen = (user) => rig.open(`/api/scenes/${sceneId}/events`, { headers: bearer(TOKENS[user]) });
    const [anns, bobs] = [await listen('ann'), await listen('bob')];
    setTokens({ ann: TOKENS.ann });
    await expect(text(bobs)).rejects.toThrow('aborted');
    const [heard] = await Promise.all([text(anns), rig.gateway.close()]);
    expect(heard).toContain('"ready"');
  });

  test('counts patches, denials and the checkpoint store for the alerts', async () => {
    const { rig, post, sceneId, contextOf } = await startTeam({ enable_metrics: true });
    const patch = (x, baseVersion) => ({
      baseVersion,
      ops: [{ op: 'add_element', element: { id: 'a', type: 'ellipse', x } }],
    });
    await post('/tools/apply_scene_patch', { sceneId, patch: patch(1, 0) }, bearer(await contextOf('ann')));
    await post(`/scenes/${sceneId}/patch`, patch(2, 0));
    await post(`/scenes/${sceneId}/patch`, patch(3, 1), bearer(TOKENS.bob));
    expect((await rig.send('/metrics', { headers: ann })).body.split('\n')).toEqual(
      expect.arrayContaining([
        ...['applied', 'conflict', 'failed'].map(
          (outcome) => `scratchwork_scene_patches_total{outcome="${outcome}"} 1`,
        ),
        'scratchwork_denials_total{code="SCENE_MUTATION_DENIED"} 1',
        'scratchwork_tool_failures_total{op="apply_scene_patch"} 0',
        'scratchwork_checkpoint_backend_up 1',
      ]),
    );
  });
});

test("the web app's pages need no token, and stand in for no other route", async () => {
  const rig = await startGateway({ auth_token: ['ann:a'], enable_sse: false });
  expect(rig.logged('gateway.listening')).toMatchObject([{ web_app: `${rig.url}/` }]);
  for (const path of ['/', '/share/abc?x=1', '/workspaces/a/scenes/b']) {
    const { status, headers } = await rig.send(path);
    expect([status, headers['content-type'], headers['x-frame-options']]).toEqual([
      200,
      expect.stringContaining('text/html'),
      'DENY',
    ]);
  }
  for (const path of ['/sse', '/metrics', '/.well-known/oauth-protected-resource', `/${'x'.repeat(9000)}`])
    expect((await rig.send(path)).status).toBe(404);
});

describe('a session', () => {
  test('is not needed with auth off', async () => {
    const rig = await startGateway({ toolsets: 'scratch', enable_auth: false });
    const session = {
      authenticated: true,
      authRequired: false,
      principal: 'default',
      name: 'default',
      version: '1.2.3',
      toolsets: ['scratch'],
    };
    expect((await rig.send('/api/session')).json).toEqual(session);
    expect((await rig.send('/api/workspaces')).status).toBe(200);
  });

  test('holds on every gateway, hides its token, and dies with it', async () => {
    const { rig, file, setTokens, signIn } = await startTeam();
    expect((await rig.send('/api/session')).json).toEqual({
      authenticated: false,
      authRequired: true,
      version: '1.2.3',
    });
    expect((await rig.send('/api/session', { body: { token: 'wrong' } })).status).toBe(401);
    const { cookie, setCookie } = await signIn('ann');
    expect(setCookie).toMatch(/; HttpOnly; SameSite=Strict$/);
    const parts = cookie.split(/[=~]/).map((part) => Buffer.from(part, 'base64url').toString());
    expect([cookie, ...parts].join()).not.toContain(TOKENS.ann);

    const other = await startGateway({ auth_token_file: file });
    const statusOf = async (path, sent = cookie) =>
      (await other.send(path, { headers: { cookie: sent } })).status;
    expect((await other.send('/api/session', { headers: { cookie: `a=b; ${cookie}` } })).json.principal).toBe(
      'ann',
    );
    expect(await statusOf('/api/workspaces')).toBe(200);
    expect(await statusOf('/api/files/a.txt')).not.toBe(401);
    expect(await statusOf('/mcp')).toBe(401);
    expect(await statusOf('/api/workspaces', cookie.replace(btoa('ann'), btoa('bob')))).toBe(401);
    expect(await statusOf('/api/workspaces', `scratchwork_session=${TOKENS.ann}`)).toBe(401);
    expect((await rig.send('/api/session', { method: 'DELETE' })).headers['set-cookie']?.[0]).toContain(
      'Max-Age=0',
    );
    setTokens({ ...TOKENS, ann: 'a-new-token' });
    expect(await statusOf('/api/workspaces')).toBe(401);
  });

  test('is Secure under https', async () => {
    const { signIn } = await startTeam({ public_url: 'https://team.example' });
    expect((await signIn('ann')).setCookie).toMatch(/; Secure$/);
  });

  test('is of no use to a page of another origin', async () => {
    const { rig, signIn } = await startTeam({ allowed_origins: 'https://friend.example' });
    const { cookie } = await signIn('ann', { origin: rig.url });
    const cases = [
      [{ origin: rig.url, 'sec-fetch-site': 'same-origin' }, 200],
      [{ referer: `${rig.url}/pads` }, 200],
      [{ origin: 'http://127.0.0.1:1' }, 403],
      [{ origin: 'null' }, 403],
      [{ origin: 'https://friend.example' }, 401],
      [{ 'sec-fetch-site': 'same-site' }, 401],
      [{ 'sec-fetch-site': 'cross-site' }, 401],
      [{ referer: 'http://127.0.0.1:1/' }, 401],
    ] as const;
    for (const [headers, status] of cases)
      expect(
        (await rig.send('/api/workspaces', { headers: { cookie, ...headers } })).status,
        JSON.stringify(headers),
      ).toBe(status);
  });
});

describe('a context token', () => {
  test.each(['http', 'sse'] as const)(
    'offers over %s what its member may do at that moment',
    async (transport) => {
      const { rig, workspaceId, sceneId, contextOf } = await startTeam();
      const change = (method, path, body) =>
        rig.send(`/api/workspaces/${workspaceId}${path}`, { method, headers: ann, body });
      expect(await contextTools(await rig.connect({ transport, token: TOKENS.bob }))).toEqual([]);
      const bob = await rig.connect({
        transport,
        token: TOKENS.bob,
        headers: beside(await contextOf('bob', { write: false })),
      });
      const writer = await rig.connect({
        transport,
        token: TOKENS.ann,
        headers: beside(await contextOf('ann')),
      });
      expect(await contextTools(writer)).toEqual([...READS, ...WRITES].sort());
      expect(await contextTools(bob)).toEqual(READS);
      expect(await bob.call('get_scene', { sceneId })).toMatchObject({ workspaceId });
      expect((await bob.fail('create_scene', { title: 'x' })).code).toBe('SCENE_MUTATION_DENIED');

      await change('PATCH', '', { aiEnabled: false });
      expect(await contextTools(writer)).toEqual([]);
      expect((await writer.fail('get_scene', { sceneId })).code).toBe('WORKSPACE_AI_DISABLED');
      await change('DELETE', '/members?userId=bob', undefined);
      expect((await bob.fail('get_scene', { sceneId })).code).toBe('INVALID_CONTEXT_TOKEN');
      expect(await bob.call(PROBE, { scratch_id: 'a' })).toMatchObject({ ok: true });
    },
  );

  test('opens nothing beside the bearer token of someone else', async () => {
    const { rig, sceneId, contextOf } = await startTeam();
    const headers = { ...bearer(TOKENS.bob), ...beside(await contextOf('ann')) };
    const client = await rig.connect({ headers });
    expect(await contextTools(client)).toEqual([]);
    expect((await client.fail('get_scene', { sceneId })).code).toBe('INVALID_CONTEXT_TOKEN');
    expect(await rig.send('/api/workspaces', { headers })).toMatchObject({
      status: 401,
      json: { error: { code: 'INVALID_CONTEXT_TOKEN' } },
    });
  });

  test.each(['http', 'sse'] as const)(
    'alone opens three toolsets over %s, and dies with its principal',
    async (transport) => {
      const { rig, setTokens, sceneId, contextOf } = await startTeam({ enable_metrics: true });
      const token = await contextOf('bob');
      const client = await rig.connect({ transport, token });
      expect(await namesOf(client)).toEqual(
        [
          ...READS,
          'create_view',
          'diagram_from_mermaid',
          'import_diagram',
          'read_me',
          'render_diagram',
        ].sort(),
      );
      expect((await client.fail(PROBE, { scratch_id: 'a' })).code).toBe('NOT_FOUND');
      const headers = bearer(token);
      expect((await rig.send('/api/tools/get_scene', { headers, body: { sceneId } })).status).toBe(200);
      for (const path of ['/api/workspaces', '/api/files/a.txt', '/api/ai/status', '/metrics'])
        expect((await rig.send(path, { headers })).status, path).toBe(403);
      expect((await rig.send('/api/session', { body: { token } })).status).toBe(401);
      expect((await rig.send('/mcp', { headers: bearer(`${token}x`), body: PING })).status).toBe(401);

      const wider = await rig.openSse(bearer(TOKENS.bob));
      expect((await rig.send(wider.endpoint, { headers, body: toolCall(1) })).status).toBe(404);
      setTokens({ ann: TOKENS.ann });
      expect((await rig.send('/mcp', { headers, body: PING })).json.error.data.code).toBe(
        'INVALID_CONTEXT_TOKEN',
      );
      expect(rig.probes).toEqual([]);
    },
  );

  test('of scene chat opens only read_me and the tools for models, however it is sent', async () => {
    const { rig, workspaceId, sceneId } = await startTeam();
    const caller = { principal: 'ann', tenant: 'ann', requestId: 'test' };
    const { token } = await sceneOps.client.call(
      openSceneChat,
      { workspaceId, sceneId, wantsWrite: true },
      caller,
    );
    for (const headers of [bearer(token), { ...ann, ...beside(token) }]) {
      const client = await rig.connect({ headers });
      expect(await namesOf(client)).toEqual([...READS, ...WRITES, 'read_me'].sort());
      for (const name of [
        PROBE,
        'read_checkpoint',
        'render_diagram',
        'export_to_notedraw_share',
        'search_all',
      ])
        expect((await client.fail(name)).code, name).toBe('NOT_FOUND');
      expect((await client.sdk.listResources()).resources).toEqual([]);
      expect((await rig.send('/api/tools/get_scene', { headers, body: { sceneId } })).status).toBe(403);
      expect((await rig.send(`/api/scenes/${sceneId}`, { headers })).status).toBe(403);
    }
  });

  test('confines its sender with auth off too', async () => {
    const rig = await startGateway({ enable_auth: false });
    const { id } = (await rig.send('/api/workspaces', { body: { name: 'Mine' } })).json;
    const { token } = (await rig.send(`/api/workspaces/${id}/context-token`, { body: {} })).json;
    expect(await namesOf(await rig.connect({ token }))).not.toContain(PROBE);
    await rig.send(`/api/workspaces/${id}`, { method: 'DELETE' });
    await eventually(async () =>
      expect((await rig.send('/mcp', { headers: bearer(token), body: PING })).status).toBe(401),
    );
  });
});
