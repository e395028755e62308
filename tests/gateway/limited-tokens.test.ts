import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addToken, listTokens } from '@scratchwork/gateway/tokens';
import { describe, expect, test } from 'vitest';
import { bearer, eventually, PING, PROBE, startRig, temporaryFolder } from './rig.ts';

const newFile = () => join(temporaryFolder(), 'tokens.json');
const ping = async (rig, token, headers = {}) =>
  (await rig.send('/mcp', { headers: { ...bearer(token), ...headers }, body: PING })).status;
const signIn = (rig, token) => rig.send('/api/session', { body: { token } });

test('a token that expires stops working, with its session and its stream, and auth stays on', async () => {
  const path = newFile();
  const rig = await startRig({ auth_token_file: path });
  const token = await addToken(path, 'ann', { expires: new Date(Date.now() + 3_600_000).toISOString() });
  const cookie = (await signIn(rig, token)).headers['set-cookie'][0].split(';')[0];
  const { stream } = await rig.openSse(bearer(token));
  writeFileSync(
    path,
    JSON.stringify({ tokens: { ann: { token, expires: new Date(Date.now() + 200).toISOString() } } }),
  );
  await eventually(() => expect(stream.destroyed).toBe(true));
  expect(await ping(rig, token)).toBe(401);
  expect((await rig.send('/api/session', { headers: { cookie } })).json).toMatchObject({
    authenticated: false,
    authRequired: true,
  });
});

test('a read-only token changes nothing by any way in, and stays read-only when it is replaced', async () => {
  const path = newFile();
  await addToken(path, 'ann', { readonly: true, expires: '2999-01-01' });
  const token = await addToken(path, 'ann');
  expect(await listTokens(path)).toEqual([
    { principal: 'ann', tenant: 'ann', readonly: true, expires: '2999-01-01' },
  ]);
  const rig = await startRig({ auth_token_file: path });
  const client = await rig.connect({ token, path: '/mcp?readonly=false' });
  expect((await client.listTools()).filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
  await client.call(PROBE, { scratch_id: 'a' });
  const { json, headers: answer } = await signIn(rig, token);
  expect(json.readonly).toBe(true);
  const chat = {
    workspaceId: 'w',
    sceneId: 's',
    messages: [{ role: 'user', content: 'Hi' }],
    mode: 'mutate',
    allowMutations: true,
  };
  for (const headers of [bearer(token), { cookie: answer['set-cookie'][0].split(';')[0] }]) {
    const statuses = [
      await rig.send('/api/tools/scratch_create', { headers, body: {} }),
      await rig.send('/api/files/a.txt', { headers, method: 'PUT', body: 'a' }),
      await rig.send('/api/workspaces', { headers, body: { name: 'Mine' } }),
      await rig.send('/api/workspaces/w/context-token', { headers, body: {} }),
      await rig.send('/api/trash', { headers, method: 'DELETE' }),
      await rig.send('/api/ai/scene-chat', { headers, body: chat }),
    ].map(({ status }) => status);
    expect(statuses).toEqual([404, 404, 403, 403, 403, 403]);
  }
});

test.for([{ read_only: true }, { readonly: 'yes' }, { expires: '30d' }, { expires: '2999-02-30' }])(
  'the limit %j is refused rather than ignored',
  async (limit) => {
    const path = newFile();
    writeFileSync(path, JSON.stringify({ tokens: { ann: { token: 'a', ...limit } } }));
    await expect(startRig({ auth_token_file: path })).rejects.toThrow('"expires"');
  },
);

describe('guessing', () => {
  const from = (address) => ({ 'x-forwarded-for': address });
  const guess = async (rig, headers) => {
    for (let count = 0; count < 4; count++) expect(await ping(rig, `wrong-${count}`, headers)).toBe(401);
  };

  test('shuts an address out, even with a right guess, but not those who were in or cannot be guessed', async () => {
    const path = newFile();
    const long = await addToken(path, 'cy');
    const rig = await startRig({ auth_token: ['ann:a', 'bob:b'], auth_token_file: path, failure_limit: 3 });
    expect(await ping(rig, 'a')).toBe(200);
    await guess(rig);
    expect([await ping(rig, 'b'), await ping(rig, 'a'), await ping(rig, long)]).toEqual([429, 200, 200]);
    const others = [
      await signIn(rig, 'b'),
      await rig.send('/api/session', { headers: bearer('b') }),
      await rig.send('/readyz', { headers: bearer('b') }),
    ];
    for (const { status, headers } of others)
      expect([status, Number(headers['retry-after']) > 0]).toEqual([429, true]);
    expect(await ping(rig, 'b', from('192.0.2.7'))).toBe(200);
  });

  test('counts forged cookies, and a whole IPv6 network as one', async () => {
    const rig = await startRig({ auth_token: ['ann:a'], failure_limit: 3 });
    for (let count = 1; count <= 4; count++) {
      const headers = {
        cookie: `scratchwork_session=YW5u~${count}~b~c`,
        ...from(`2001:db8::${count}:0:0:1`),
      };
      expect((await rig.send('/api/workspaces', { headers })).status).toBe(401);
    }
    expect([
      await ping(rig, 'a', from('2001:db8::9')),
      await ping(rig, 'a', from('2001:db8:0:1::9')),
    ]).toEqual([429, 200]);
  });

  test('cannot be hidden by a header that no trusted proxy sent', async () => {
    const rig = await startRig({ auth_token: ['ann:a'], failure_limit: 3, trusted_proxies: '10.0.0.0/8' });
    await guess(rig, from('192.0.2.7'));
    expect(await ping(rig, 'a', from('192.0.2.8'))).toBe(429);
  });
});
