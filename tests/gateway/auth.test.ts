import { createHash } from 'node:crypto';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STORING_SERVICES, ToolError } from '@scratchwork/contracts';
import { addToken, listTokens, removeToken } from '@scratchwork/gateway/tokens';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bearer, eventually, PING, PROBE, startRig, temporaryFolder, toolCall } from './rig.ts';

type Rig = Awaited<ReturnType<typeof startRig>>;

const hashed = (token: string) => `sha256:${createHash('sha256').update(token).digest('hex')}`;

function tokenFile(content?: string | object) {
  const path = join(temporaryFolder(), 'tokens.json');
  if (content) writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

/** `principal@tenant` as the service sees it, or the HTTP status of the refusal. */
async function whoIs(rig: Rig, token: string) {
  const { status } = await rig.send('/mcp', { headers: bearer(token), body: toolCall(1) });
  const call = rig.probes.at(-1);
  return status === 200 ? `${call?.principal}@${call?.tenant}` : status;
}

describe('with auth on', () => {
  test('every MCP route and the metrics need a token, and health does not', async () => {
    const socketPath = join(temporaryFolder(), 'http.sock');
    const rig = await startRig({
      auth_token: ['ann:s3cret'],
      enable_metrics: true,
      http_socket_path: socketPath,
    });
    for (const headers of [{}, bearer('s3cre'), { authorization: 's3cret' }, bearer(hashed('s3cret'))]) {
      const posts = ['/http', '/mcp', '/api/mcp', '/sse/messages', '/message'].map((path) =>
        rig.send(path, { headers, body: PING }),
      );
      const gets = ['/sse', '/metrics', '/mcp'].map((path) => rig.send(path, { headers }));
      for (const refused of await Promise.all([
        ...posts,
        ...gets,
        rig.send('/mcp', { headers, body: PING, socketPath }),
      ])) {
        expect(refused.status).toBe(401);
        expect(refused.headers['www-authenticate']).toMatch(/^Bearer/);
        expect(refused.json).toMatchObject({ jsonrpc: '2.0', error: { data: { code: 'UNAUTHENTICATED' } } });
      }
    }
    expect((await rig.send('/healthz')).status).toBe(200);
    expect((await rig.send('/readyz')).status).toBe(200);
    expect((await rig.send('/mcp', { headers: { authorization: 'bearer s3cret' }, body: PING })).status).toBe(
      200,
    );
    expect(rig.logged('request.refused')[0]).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(JSON.stringify(rig.log.records)).not.toContain('s3cre');
  });

  test.for(['http', 'sse'] as const)('the token alone decides the tenant over %s', async (transport) => {
    const auth_token_file = tokenFile({
      tokens: { ann: 'a', bob: hashed('b'), cy: 'c' },
      tenants: { ann: 'team', bob: 'team' },
    });
    const rig = await startRig({ auth_token_file });
    for (const token of ['a', 'b', 'c'])
      await (await rig.connect({ transport, token })).call(PROBE, { scratch_id: 'x' });
    expect(rig.probes.map(({ principal, tenant }) => `${principal}@${tenant}`)).toEqual([
      'ann@team',
      'bob@team',
      'cy@cy',
    ]);
  });

  test('an SSE stream takes posts only from the principal who opened it', async () => {
    const rig = await startRig({
      auth_token_file: tokenFile({ tokens: { ann: 'a', bob: 'b' }, tenants: { bob: 'ann' } }),
    });
    const { endpoint, heard } = await rig.openSse(bearer('a'));
    expect((await rig.send(endpoint, { headers: bearer('b'), body: toolCall('bobs') })).status).toBe(404);
    const alias = endpoint.replace('/sse/messages', '/message');
    expect((await rig.send(alias, { headers: bearer('a'), body: toolCall('anns') })).status).toBe(202);
    await eventually(() => expect(heard()).toContain('anns'));
    expect(rig.probes).toHaveLength(1);
  });

  test('flags add to the file, and win where a principal or a token repeats', async () => {
    const rig = await startRig({
      auth_token_file: tokenFile({
        tokens: { ann: 'old', bob: 'shared', cy: 'c' },
        tenants: { dee: 'team' },
      }),
      auth_token: ['ann:new:with:colons', 'dee:shared'],
      auth_bearer_token: 'plain',
    });
    const answers = [];
    for (const token of ['old', 'new:with:colons', 'shared', 'c', 'plain'])
      answers.push(await whoIs(rig, token));
    expect(answers).toEqual([401, 'ann@ann', 'dee@team', 'cy@cy', 'default@default']);
  });

  test('--auth-bearer-token yields to a token that "default" already has', async () => {
    const rig = await startRig({
      auth_token_file: tokenFile({ tokens: { default: 'own' } }),
      auth_bearer_token: 'plain',
    });
    expect([await whoIs(rig, 'own'), await whoIs(rig, 'plain')]).toEqual(['default@default', 401]);
  });
});

test('--enable-auth false sets tokens aside, with a warning', async () => {
  const rig = await startRig({ auth_token: ['ann:a'], enable_auth: false });
  expect(await whoIs(rig, 'a')).toBe('default@default');
  expect(rig.logged('auth.disabled')).toMatchObject([{ level: 'warn' }]);
  expect(rig.received.map(({ name }) => name)).toEqual([PROBE]);
});

describe('the first tenant', () => {
  // The rig's one service stands in for every store.
  const perStore = (value) => STORING_SERVICES.map(() => value);
  const numeric = '{"tokens":{"zoe":"z","42":"n","7":"s"},"tenants":{"zoe":"team"}}';

  test.for([
    { auth_token: [], tenant: 'team' },
    { auth_token: ['9:x', '1:y'], tenant: '9' },
  ])('is $tenant, and adopts at start', async ({ auth_token, tenant }) => {
    const rig = await startRig({
      auth_token,
      auth_token_file: tokenFile(numeric),
      auth_bearer_token: 'plain',
    });
    await eventually(() =>
      expect(rig.received).toMatchObject(perStore({ name: 'adopt_default_tenant', tenant })),
    );
  });

  test('is who stdio acts as', async () => {
    const rig = await startRig({ auth_token_file: tokenFile(numeric) });
    await (await rig.connect({ transport: 'stdio' })).call(PROBE, { scratch_id: 'a' });
    expect(rig.probes).toMatchObject([{ principal: 'zoe', tenant: 'team' }]);
  });

  test('adopts before anything else is routed, though tools are listed at once', async () => {
    const rig = await startRig({ auth_token: ['ann:a', 'bob:b'] }, (starting) => {
      starting.holds = ({ name }) => name === 'adopt_default_tenant';
    });
    const client = await rig.connect({ token: 'b' });
    const waiting = client.call(PROBE, { scratch_id: 'a' });
    expect(await client.listTools()).not.toEqual([]);
    await eventually(() => expect(rig.received).toHaveLength(STORING_SERVICES.length));
    expect(rig.probes).toEqual([]);
    for (const adoption of rig.received) adoption.release();
    await waiting;
    expect(rig.received.map(({ tenant }) => tenant)).toEqual([...perStore('ann'), 'bob']);
  });

  test('tries again with the next call if adoption failed', async () => {
    const rig = await startRig({ auth_token: ['ann:a'] }, (starting) => {
      starting.script.adopt_default_tenant = () => Promise.reject(new ToolError('UNAVAILABLE', 'Not yet.'));
    });
    await eventually(() =>
      expect(rig.logged('service.not_ready')).toMatchObject(perStore({ message: 'Not yet.' })),
    );
    const client = await rig.connect({ token: 'a' });
    expect((await client.fail(PROBE, { scratch_id: 'a' })).code).toBe('UNAVAILABLE');
    rig.script.adopt_default_tenant = () => ({});
    await client.call(PROBE, { scratch_id: 'a' });
    await client.call(PROBE, { scratch_id: 'a' });
    expect(rig.received.map(({ name }) => name)).toEqual([
      ...Array(STORING_SERVICES.length + 2).fill('adopt_default_tenant'),
      PROBE,
      PROBE,
    ]);
  });
});

describe('the token file', () => {
  test('is created when missing, with hashes, in order, for its owner alone', async () => {
    const path = join(temporaryFolder(), 'new', 'tokens.json');
    await startRig({ auth_token_file: path, auth_token: ['zoe:z', '42:n'], auth_bearer_token: 'plain' });
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect((await listTokens(path)).map(({ principal }) => principal)).toEqual(['zoe', '42', 'default']);
    expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({
      tokens: { zoe: hashed('z'), 42: hashed('n'), default: hashed('plain') },
    });
  });

  test('is never rewritten by the server', async () => {
    const path = tokenFile('{ "tokens": {"ann":"a"} }');
    await startRig({ auth_token_file: path, auth_token: ['bob:b'] });
    expect(readFileSync(path, 'utf8')).toBe('{ "tokens": {"ann":"a"} }');
  });

  test('takes effect with the next request, and an emptied one lets nobody in', async () => {
    const path = tokenFile({ tokens: { ann: 'a' } });
    const rig = await startRig({ auth_token_file: path });
    const token = await addToken(path, 'bob', { tenant: 'ann' });
    expect(await whoIs(rig, token)).toBe('bob@ann');
    await removeToken(path, 'bob');
    expect([await whoIs(rig, token), await whoIs(rig, 'a')]).toEqual([401, 'ann@ann']);
    await removeToken(path, 'ann');
    expect(await whoIs(rig, 'a')).toBe(401);
  });

  test('turns auth on with its first token, and with it the rate limit', async () => {
    const path = tokenFile();
    const rig = await startRig({ auth_token_file: path, rate_limit: 1 });
    expect([await whoIs(rig, 'any'), await whoIs(rig, 'any')]).toEqual(Array(2).fill('default@default'));
    const token = await addToken(path, 'ann');
    expect([await whoIs(rig, 'any'), await whoIs(rig, token), await whoIs(rig, token)]).toEqual([
      401,
      'ann@ann',
      429,
    ]);
    const headers = { ...bearer(token), host: 'pads.test' };
    expect((await rig.send('/mcp', { headers, body: PING })).status).toBe(200);
  });

  test('stays in force through a broken edit, which is logged once and not quoted', async () => {
    const path = tokenFile({ tokens: { ann: 'a' } });
    const rig = await startRig({ auth_token_file: path });
    const edits = [
      '{"tokens":{"bob":s3cret',
      '{"tokens":{"bob":7}}',
      '{"s3cret":"bob"}',
      '{"tokens":{"b":"s3cret","c":"s3cret"}}',
    ];
    for (const edit of [...edits.map((text) => () => writeFileSync(path, text)), () => rmSync(path)]) {
      edit();
      expect([await whoIs(rig, 'a'), await whoIs(rig, 's3cret')]).toEqual(['ann@ann', 401]);
    }
    expect(rig.logged('tokens.reload_failed')).toHaveLength(edits.length + 1);
    expect(JSON.stringify(rig.log.records)).not.toContain('s3cret');
  });

  test("with a principal's name misspelt in tenants, refuses to start and names the principal", async () => {
    const path = tokenFile({ tokens: { robin: 'r' }, tenants: { Robin: 'garden' } });
    await expect(startRig({ auth_token_file: path })).rejects.toMatchObject({
      code: 'CONFIG_ERROR',
      message: expect.stringMatching(/"Robin".*Did you mean "robin"/),
    });
  });

  test('with such an edit, shuts out that principal alone, and still revokes', async () => {
    const path = tokenFile({ tokens: { ann: 'a', bob: 'b' }, tenants: { bob: 'garden' } });
    const rig = await startRig({ auth_token_file: path });
    const tenants = { bob: 'garden', 'robin ': 'garden' };
    writeFileSync(path, JSON.stringify({ tokens: { ann: 'a', robin: 'r' }, tenants }));
    expect([await whoIs(rig, 'a'), await whoIs(rig, 'b'), await whoIs(rig, 'r')]).toEqual([
      'ann@ann',
      401,
      401,
    ]);
    expect(rig.logged('tokens.stray_tenant')).toMatchObject([
      { message: expect.stringContaining('"bob"') },
      { message: expect.stringContaining('Did you mean "robin"') },
    ]);
  });

  test('with two spellings of one tenant, says that they are apart', async () => {
    const path = tokenFile({ tokens: { ann: 'a', bob: 'b' }, tenants: { ann: 'garden', bob: 'Garden ' } });
    const rig = await startRig({ auth_token_file: path });
    expect(rig.logged('tokens.similar_tenants')).toMatchObject([
      { message: expect.stringContaining('"garden" and "Garden "') },
    ]);
  });

  test("ends a revoked token's stream and running call, and nobody else's", async () => {
    const path = tokenFile({ tokens: { ann: 'a', bob: 'b' } });
    const rig = await startRig({ auth_token_file: path });
    const [anns, bobs] = [await rig.openSse(bearer('a')), await rig.openSse(bearer('b'))];
    const running = rig
      .send('/mcp', { headers: bearer('b'), body: toolCall(1, { scratch_id: 'slow' }) })
      .catch(() => 'cut off');
    const call = await rig.probe(0);
    await removeToken(path, 'bob');
    await eventually(() => expect([bobs.stream.destroyed, call.signal.aborted]).toEqual([true, true]));
    expect(await running).toBe('cut off');
    await rig.send(anns.endpoint, { headers: bearer('a'), body: toolCall('still-here') });
    await eventually(() => expect(anns.heard()).toContain('still-here'));
  });
});

describe('the token commands', () => {
  test('keep order and odd names, store no token, and replace one in place', async () => {
    const path = tokenFile();
    const principals = ['zoe', '42', '__proto__', 'a "b": c\\'];
    const tokens = [];
    for (const principal of principals)
      tokens.push(await addToken(path, principal, principal === '42' ? { tenant: 'team' } : {}));
    const renewed = await addToken(path, '42');
    expect(await listTokens(path)).toEqual(
      principals.map((principal) => ({ principal, tenant: principal === '42' ? 'team' : principal })),
    );
    const content = readFileSync(path, 'utf8');
    expect(content).toContain(hashed(renewed));
    expect(content).not.toContain(hashed(tokens[1] ?? ''));
    expect(tokens.filter((token) => content.includes(token))).toEqual([]);
    expect([await removeToken(path, '42'), await removeToken(path, '42')]).toEqual([true, false]);
    expect(readFileSync(path, 'utf8')).not.toContain('team');
  });

  test("keep a file's comments", async () => {
    const path = tokenFile(
      '// Ask Sam first\n{\n  "tokens": {\n    // The boss\n    "ann": "a",\n    "bob": "b", // until May\n  },\n  "tenants": null\n}',
    );
    await addToken(path, 'cy', { tenant: 'ann' });
    await removeToken(path, 'bob');
    expect(await listTokens(path)).toEqual([
      { principal: 'ann', tenant: 'ann' },
      { principal: 'cy', tenant: 'ann' },
    ]);
    await removeToken(path, 'cy');
    await removeToken(path, 'ann');
    expect(readFileSync(path, 'utf8')).toMatch(/Ask Sam first.*The boss.*until May/s);
    expect(await listTokens(path)).toEqual([]);
  });

  test('lose no edit when run at once', async () => {
    const path = tokenFile();
    await Promise.all(['a', 'b', 'c', 'd'].map((principal) => addToken(path, principal)));
    expect(await listTokens(path)).toHaveLength(4);
  });

  test('refuse a blank name and that of an OAuth user, and leave a broken file alone', async () => {
    const path = tokenFile('{"tokens":');
    for (const [principal, tenant] of [[' '], ['oidc:ann'], ['ann', 'oidc:bob']])
      await expect(addToken(path, principal, { tenant })).rejects.toMatchObject({ code: 'VALIDATION_ERROR' });
    await expect(addToken(path, 'ann')).rejects.toMatchObject({ code: 'CONFIG_ERROR' });
    expect(readFileSync(path, 'utf8')).toBe('{"tokens":');
  });
});

describe('the rate limit', () => {
  test('counts pointers apart, so that they leave every call for saving', async () => {
    const rig = await startRig({ auth_token: ['ann:a'], rate_limit: 1 });
    const point = () => rig.send('/api/scenes/any/pointer', { headers: bearer('a'), body: {} });
    expect([(await point()).status, (await point()).status]).toEqual([400, 429]);
    expect(await whoIs(rig, 'a')).toBe('ann@ann');
  });

  test.for(['resources/list', 'resources/read', 'completion/complete'])('counts %s', async (method) => {
    const rig = await startRig({ auth_token: ['ann:a'], rate_limit: 1 });
    expect(await whoIs(rig, 'a')).toBe('ann@ann');
    expect((await rig.send('/mcp', { headers: bearer('a'), body: { ...PING, method } })).status).toBe(429);
  });

  test("counts each principal's tool calls on every route, for a minute", async () => {
    const rig = await startRig({ auth_token: ['ann:a', 'bob:b'], rate_limit: 3 });
    const headers = bearer('a');
    const { endpoint } = await rig.openSse(headers);
    expect((await rig.send('/mcp', { headers, body: [toolCall(1), toolCall(2)] })).status).toBe(200);
    expect((await rig.send(endpoint, { headers, body: toolCall(3) })).status).toBe(202);
    let wait = 0;
    for (const path of ['/http', endpoint]) {
      const refused = await rig.send(path, { headers, body: toolCall(4) });
      expect(refused).toMatchObject({
        status: 429,
        json: { id: 4, error: { data: { code: 'RATE_LIMITED' } } },
      });
      wait = Number(refused.headers['retry-after']);
      expect(wait).toBeGreaterThan(0);
      expect(wait).toBeLessThanOrEqual(60);
    }
    expect((await rig.send('/mcp', { headers, body: PING })).status).toBe(200);
    expect(await whoIs(rig, 'b')).toBe('bob@bob');
    const now = performance.now.bind(performance);
    const later = vi.spyOn(performance, 'now').mockImplementation(() => now() + wait * 1000);
    onTestFinished(() => later.mockRestore());
    expect(await whoIs(rig, 'a')).toBe('ann@ann');
  });

  test.for([{ rate_limit: 1 }, { rate_limit: 0, auth_token: ['ann:a'] }])('is off with %j', async (flags) => {
    const rig = await startRig(flags);
    expect((await rig.send('/mcp', { headers: bearer('a'), body: [toolCall(1), toolCall(2)] })).status).toBe(
      200,
    );
  });
});
