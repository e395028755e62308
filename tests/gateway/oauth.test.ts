import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client';
import { freePort } from '@scratchwork/testing';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import Provider from 'oidc-provider';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { bearer, eventually, PING, PROBE, startRig, temporaryFolder, toolCall } from './rig.ts';

/** Only ever read from a Location header. */
const REDIRECT = 'http://127.0.0.1/callback';
const server = createServer();
const { privateKey } = await generateKeyPair('RS256', { extractable: true });
let issuer = '';
let isDown = false;

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = new Provider(issuer, {
    jwks: { keys: [{ ...(await exportJWK(privateKey)), kid: 'one' }] },
    cookies: { keys: ['cookie key'] },
    scopes: ['openid', 'scratchwork'],
    claims: { profile: ['name'], email: ['email'] },
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: () => ({ sub, name: `Dr ${sub}`, email: `${sub}@example.com` }),
    }),
    features: {
      registration: { enabled: true },
      resourceIndicators: {
        useGrantedResource: () => true,
        getResourceServerInfo: (_context, audience) => ({
          scope: 'scratchwork',
          audience,
          accessTokenFormat: 'jwt',
        }),
      },
    },
  });
  const answer = provider.callback();
  server.on('request', (request, response) =>
    isDown ? response.writeHead(503).end() : answer(request, response),
  );
});
afterAll(() => server.close().closeAllConnections());

/** Does what a person does on the provider's pages, and resolves to the query that it sends them back with. */
async function signIn(start: URL, login: string, { back = REDIRECT, cookies = new Map() } = {}) {
  let [url, body] = [start.href, undefined];
  while (!url.startsWith(back)) {
    const headers = { cookie: [...cookies.values()].join('; ') };
    const response = await fetch(url, { method: body ? 'POST' : 'GET', body, headers, redirect: 'manual' });
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    const [location, page] = [response.headers.get('location'), await response.text()];
    const prompt = /name="prompt" value="(\w+)"/.exec(page)?.[1];
    // When someone else signs in, the provider first ends the last one's session, with a form that posts itself.
    const [, action, xsrf] = /action="([^"]+)".*?name="xsrf" value="([\w-]+)"/s.exec(page) ?? [];
    if (!location && !prompt && !xsrf) throw new Error(page);
    body = location
      ? undefined
      : new URLSearchParams(xsrf ? { xsrf, logout: 'yes' } : { prompt, login, password: 'any' });
    url = new URL(location ?? action ?? url, url).href;
  }
  return new URL(url).searchParams;
}

const claimsFor = (rig) => ({
  iss: issuer,
  aud: `${rig.url}/mcp`,
  sub: 'ann',
  exp: Date.now() / 1000 + 600,
  scope: 'scratchwork',
});
const sign = (claims, key = privateKey, alg = 'RS256') =>
  new SignJWT(claims).setProtectedHeader({ alg, kid: 'one' }).sign(key);

test('an SDK client finds the provider, registers, signs in and calls as an OAuth user', async () => {
  const rig = await startRig({ oidc_issuer: issuer, oidc_scope: 'scratchwork', auth_token: ['ann:a'] });
  const kept = {};
  const keep = (name) => (value) => void Object.assign(kept, { [name]: value });
  const authProvider = {
    redirectUrl: REDIRECT,
    clientMetadata: {
      redirect_uris: [REDIRECT],
      token_endpoint_auth_method: 'none',
      grant_types: ['authorization_code'],
    },
    clientInformation: () => kept.client,
    saveClientInformation: keep('client'),
    tokens: () => kept.tokens,
    saveTokens: keep('tokens'),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: keep('verifier'),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: keep('discovery'),
    redirectToAuthorization: keep('url'),
  };
  const transport = () => new StreamableHTTPClientTransport(new URL('/mcp', rig.url), { authProvider });
  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  const first = transport();
  await expect(client.connect(first)).rejects.toBeInstanceOf(UnauthorizedError);
  await first.finishAuth(await signIn(kept.url, 'ann'));
  await client.connect(transport());
  await client.callTool({ name: PROBE, arguments: { scratch_id: 'a' } });
  await rig.send('/mcp', { headers: bearer('a'), body: toolCall(1) });
  expect(rig.probes).toMatchObject([
    { principal: 'oidc:ann', tenant: 'oidc:ann' },
    { principal: 'ann', tenant: 'ann' },
  ]);
});

test('a token is refused unless the issuer signed it for this server, and it is still good', async () => {
  const rig = await startRig({ oidc_issuer: issuer, oidc_scope: 'scratchwork' });
  const good = claimsFor(rig);
  const send = (token, headers = {}) =>
    rig.send('/mcp', { headers: { ...bearer(token), ...headers }, body: PING });
  expect((await send(await sign(good))).status).toBe(200);
  const bad = {
    expired: await sign({ ...good, exp: Date.now() / 1000 - 60 }),
    endless: await sign({ ...good, exp: undefined }),
    early: await sign({ ...good, nbf: good.exp }),
    'for another server': await sign({ ...good, aud: 'http://other.example/mcp' }),
    'for nobody': await sign({ ...good, aud: undefined }),
    'of another issuer': await sign({ ...good, iss: `${issuer}/other` }),
    'of nobody': await sign({ ...good, sub: '' }),
    'under another key': await sign(good, (await generateKeyPair('RS256')).privateKey),
    'under a shared secret': await sign(good, new Uint8Array(32), 'HS256'),
    unsigned: new UnsecuredJWT(good).encode(),
  };
  for (const [name, token] of Object.entries(bad)) {
    const { status, headers } = await send(token, { host: 'other.example' });
    expect([status, headers['www-authenticate']], name).toEqual([
      401,
      expect.stringContaining(
        `error="invalid_token", scope="scratchwork", resource_metadata="${rig.url}/.well-known/oauth-protected-resource/mcp"`,
      ),
    ]);
  }
  expect(await send(await sign({ ...good, scope: 'openid' }))).toMatchObject({
    status: 403,
    headers: { 'www-authenticate': expect.stringContaining('insufficient_scope') },
  });
});

test("a provider's outage is no verdict on the token, and passes", async () => {
  const rig = await startRig({ oidc_issuer: issuer, oidc_audience: 'api://team' });
  const headers = bearer(await sign({ ...claimsFor(rig), aud: 'api://team' }));
  const status = async () => (await rig.send('/mcp', { headers, body: PING })).status;
  isDown = true;
  const during = await status();
  isDown = false;
  expect(during).toBe(503);
  await expect.poll(status, { timeout: 60_000, interval: 200 }).toBe(200);
});

test('settings that would let one user pose as another are refused', async () => {
  const auth_token_file = join(temporaryFolder(), 'tokens.json');
  writeFileSync(auth_token_file, JSON.stringify({ tokens: { bob: 'b' }, tenants: { bob: 'oidc:ann' } }));
  await expect(startRig({ oidc_issuer: issuer, auth_token_file })).rejects.toThrow('"oidc:ann"');
  await expect(startRig({ oidc_issuer: 'http://provider.example' })).rejects.toThrow('https://');
});

test("Entra's tokens pass: a qualified scope by its short name in scp, for the API's client id", async () => {
  const oidc_audience = '6e74172b-be56-4843-9ff4-e66a39bb12e3';
  const oidc_scope = `api://${oidc_audience}/work`;
  const rig = await startRig({ oidc_issuer: issuer, oidc_audience, oidc_scope });
  const send = async (claims) =>
    rig.send('/mcp', {
      headers: bearer(await sign({ ...claimsFor(rig), aud: oidc_audience, scope: undefined, ...claims })),
      body: PING,
    });
  expect((await send({ scp: 'User.Read work' })).status).toBe(200);
  expect((await send({ scp: 'homework' })).status).toBe(403);
  // An ID token for the same client id has no scope.
  const { status, headers } = await send({ nonce: 'n' });
  expect([status, headers['www-authenticate']]).toEqual([
    403,
    expect.stringContaining(`scope="${oidc_scope}"`),
  ]);
  await expect(
    startRig({ oidc_issuer: issuer, oidc_audience, oidc_client_id: oidc_audience }),
  ).rejects.toThrow('--oidc-scope');
});

describe("the web app's sign-in", () => {
  const cookiesOf = ({ headers }) =>
    headers['set-cookie']
      .map((cookie) => cookie.split(';')[0])
      .filter((cookie) => !cookie.endsWith('='))
      .join('; ');
  const begin = async (rig, next = '/pads/plan?workspace=w', cookie = '') => {
    const answer = await rig.send(`/api/session/provider?${new URLSearchParams({ next })}`, {
      headers: { cookie },
    });
    return { url: new URL(answer.headers.location), cookie: cookiesOf(answer) };
  };
  const atProvider = (rig, url, login, cookies) =>
    signIn(url, login, { back: `${rig.url}/api/session/callback`, cookies });
  const comeBack = (rig, query, cookie) =>
    rig.send(`/api/session/callback?${query}`, { headers: { cookie } });
  const sessionOf = async (rig, cookie) => (await rig.send('/api/session', { headers: { cookie } })).json;

  test('uses PKCE, gives the principal of an MCP client and a name, and asks again after a sign-out', async () => {
    const rig = await startRig({ oidc_issuer: issuer, oidc_scope: 'scratchwork' });
    expect(await sessionOf(rig, '')).toMatchObject({
      authenticated: false,
      signInUrl: '/api/session/provider',
    });
    const providersCookies = new Map();
    const first = await begin(rig);
    expect(first.url.searchParams.get('code_challenge_method')).toBe('S256');
    const back = await comeBack(rig, await atProvider(rig, first.url, 'ann', providersCookies), first.cookie);
    expect(back.headers.location).toBe(`${rig.url}/pads/plan?workspace=w`);
    const cookie = cookiesOf(back);
    expect(await sessionOf(rig, cookie)).toMatchObject({ principal: 'oidc:ann', name: 'Dr ann' });
    await rig.send(`/api/tools/${PROBE}`, { headers: { cookie }, body: { scratch_id: 'a' } });
    expect(rig.probes).toMatchObject([{ principal: 'oidc:ann', tenant: 'oidc:ann', via: 'web' }]);
    await eventually(() =>
      expect(rig.received.find(({ name }) => name === 'note_person')).toMatchObject({
        input: { name: 'Dr ann', email: 'ann@example.com' },
      }),
    );

    const elsewhere = await rig.send(`/api/tools/${PROBE}`, {
      headers: { cookie, 'sec-fetch-site': 'same-site' },
      body: {},
    });
    const overMcp = await rig.send('/mcp', { headers: { cookie }, body: PING });
    expect([elsewhere.status, overMcp.status]).toEqual([401, 401]);
    const attemptAsSession = first.cookie.replace('scratchwork_sign_in', 'scratchwork_session');
    expect(await sessionOf(rig, attemptAsSession)).toMatchObject({ authenticated: false });

    const signedOut = cookiesOf(await rig.send('/api/session', { method: 'DELETE', headers: { cookie } }));
    const second = await begin(rig, '/', signedOut);
    const next = await comeBack(
      rig,
      await atProvider(rig, second.url, 'bob', providersCookies),
      second.cookie,
    );
    expect(await sessionOf(rig, cookiesOf(next))).toMatchObject({ principal: 'oidc:bob' });
  });

  test("takes no code from another browser's attempt, leads nowhere else, and reports a refusal", async () => {
    const rig = await startRig({ oidc_issuer: issuer, oidc_scope: 'scratchwork' });
    const [own, other] = [await begin(rig, 'https://elsewhere.example/'), await begin(rig)];
    const foreign = await comeBack(rig, await atProvider(rig, other.url, 'eve'), own.cookie);
    expect(foreign.headers.location).toBe(`${rig.url}/?sign_in_error=expired`);
    expect(foreign.headers['set-cookie']).toBeUndefined();
    const refusal = new URLSearchParams({
      error: 'access_denied',
      state: own.url.searchParams.get('state'),
      iss: issuer,
    });
    expect((await comeBack(rig, refusal, own.cookie)).headers.location).toBe(
      `${rig.url}/?sign_in_error=denied`,
    );
  });

  test('works as a client that the operator registered, with a secret', async () => {
    const port = await freePort();
    const redirect_uris = [`http://127.0.0.1:${port}/api/session/callback`];
    const registration = await fetch(`${issuer}/reg`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ redirect_uris }),
    });
    const { client_id: oidc_client_id, client_secret: oidc_client_secret } = await registration.json();
    const rig = await startRig({
      oidc_issuer: issuer,
      oidc_scope: 'scratchwork',
      oidc_client_id,
      oidc_client_secret,
      http_port: port,
    });
    const { url, cookie } = await begin(rig);
    expect(url.searchParams.get('client_id')).toBe(oidc_client_id);
    const back = await comeBack(rig, await atProvider(rig, url, 'cy'), cookie);
    expect(await sessionOf(rig, cookiesOf(back))).toMatchObject({ principal: 'oidc:cy' });
  });
});
