import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import Provider from 'oidc-provider';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { bearer, PING, PROBE, startRig, temporaryFolder, toolCall } from './rig.ts';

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
async function signIn(start: URL, login: string) {
  const cookies = new Map();
  let [url, body] = [start.href, undefined];
  while (!url.startsWith(REDIRECT)) {
    const headers = { cookie: [...cookies.values()].join('; ') };
    const response = await fetch(url, { method: body ? 'POST' : 'GET', body, headers, redirect: 'manual' });
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    const [location, page] = [response.headers.get('location'), await response.text()];
    const prompt = /name="prompt" value="(\w+)"/.exec(page)?.[1];
    if (!location && !prompt) throw new Error(page);
    body = location ? undefined : new URLSearchParams({ prompt, login, password: 'any' });
    url = new URL(location ?? url, url).href;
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
