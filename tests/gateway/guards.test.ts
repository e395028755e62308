import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bearer, eventually, PING, PROBE, startRig, toolCall } from './rig.ts';

type Rig = Awaited<ReturnType<typeof startRig>>;

/** The status for each value of a header. Every request goes to the rig's own port. */
async function statuses(rig: Rig, header: string, values: string[], others = {}) {
  const send = (value: string) =>
    rig.send('/mcp', {
      headers: { ...others, [header]: value.replace('PORT', new URL(rig.url).port) },
      body: PING,
    });
  return (await Promise.all(values.map(send))).map(({ status }) => status);
}

describe('with auth off', () => {
  test('only the loopback names of this port are taken as Host', async () => {
    const rig = await startRig();
    expect(
      await statuses(rig, 'host', ['localhost:PORT', '127.0.0.1:PORT', '[::1]:PORT', 'LOCALHOST']),
    ).toEqual(Array(4).fill(200));
    const foreign = [
      'other.test',
      'other.test:PORT',
      'localhost.other.test:PORT',
      '127.0.0.1.other.test',
      'localhost:1',
      'a@localhost',
    ];
    expect(await statuses(rig, 'host', foreign)).toEqual(foreign.map(() => 403));
  });

  test("only the server's own Origin is taken", async () => {
    const rig = await startRig();
    expect(await statuses(rig, 'origin', ['http://localhost:PORT', 'http://127.0.0.1:PORT'])).toEqual([
      200, 200,
    ]);
    const foreign = [
      'http://other.test',
      'http://other.test:PORT',
      'http://localhost:1',
      'http://localhost',
      'null',
      '',
    ];
    expect(await statuses(rig, 'origin', foreign)).toEqual(foreign.map(() => 403));
  });

  test.for(['/sse', '/message', '/metrics', '/healthz', '/readyz', '/nowhere'])(
    '%s is guarded too',
    async (path) => {
      const rig = await startRig({ enable_metrics: true });
      const refused = await rig.send(path, { headers: { origin: 'http://other.test' } });
      expect(refused).toMatchObject({ status: 403, json: { error: { data: { code: 'FORBIDDEN' } } } });
      expect(refused.headers).not.toHaveProperty('access-control-allow-origin');
    },
  );

  test('--allowed-hosts and --public-url let more in', async () => {
    const rig = await startRig({
      allowed_hosts: 'Box.test,exact.test:8',
      public_url: 'https://pads.test/base/',
    });
    expect(await statuses(rig, 'host', ['box.test:5', 'exact.test:8', 'pads.test', 'exact.test:9'])).toEqual([
      200, 200, 200, 403,
    ]);
    expect(await statuses(rig, 'origin', ['https://pads.test', 'http://pads.test'])).toEqual([200, 403]);
    expect((await rig.openSse()).endpoint).toMatch(/^\/base\/sse\/messages\?/);
  });
});

test('with auth on any Host is taken, unless a list is given', async () => {
  const open = await startRig({ auth_token: ['ann:a'] });
  expect(await statuses(open, 'host', ['other.test'], bearer('a'))).toEqual([200]);
  const viaName = { ...bearer('a'), host: 'pads.test' };
  expect(await statuses(open, 'origin', ['https://pads.test', 'https://other.test'], viaName)).toEqual([
    200, 403,
  ]);
  const listed = await startRig({ auth_token: ['ann:a'], allowed_hosts: 'box.test' });
  expect(await statuses(listed, 'host', ['box.test', 'other.test'], bearer('a'))).toEqual([200, 403]);
});

test('CORS is for --allowed-origins alone', async () => {
  const rig = await startRig({ auth_token: ['ann:a'], allowed_origins: 'https://App.test/' });
  const origin = 'https://app.test';
  const preflight = await rig.send('/mcp', { method: 'OPTIONS', headers: { origin } });
  expect(preflight.status).toBe(204);
  expect(preflight.headers['access-control-allow-methods']).toBe('GET, POST, PUT, PATCH, DELETE, OPTIONS');
  expect(preflight.headers['access-control-allow-headers']?.split(', ')).toEqual(
    expect.arrayContaining([
      'Authorization',
      'X-Scratchwork-Context',
      'traceparent',
      'Mcp-Session-Id',
      'Mcp-Method',
    ]),
  );
  const answers = [
    preflight,
    await rig.send('/mcp', { headers: { origin, ...bearer('a') }, body: PING }),
    await rig.send('/mcp', { headers: { origin }, body: PING }),
    (await rig.openSse({ origin, ...bearer('a') })).stream,
  ];
  for (const { headers } of answers)
    expect(headers).toMatchObject({ 'access-control-allow-origin': origin, vary: 'Origin' });
  expect(
    (await rig.send('/mcp', { method: 'OPTIONS', headers: { origin: 'https://other.test' } })).status,
  ).toBe(403);
});

describe('a bad body', () => {
  const LIMIT = 20_000;
  const sized = (id: number, bytes: number) => JSON.stringify({ ...PING, id }).padEnd(bytes);
  /** The message, its params and its `_meta` are three of the levels. */
  const nested = (id: number, depth: number) =>
    `{"jsonrpc":"2.0","id":${id},"method":"ping","params":{"_meta":{"x":${'['.repeat(depth - 3)}${']'.repeat(depth - 3)}}}}`;
  const GOOD = [
    sized(1, LIMIT),
    nested(2, 256),
    JSON.stringify(toolCall(3, { scratch_id: `\\"${'['.repeat(300)}` })),
  ];
  const BAD = [
    { body: sized(4, LIMIT + 1), status: 413, rpc: -32600, code: 'CAPACITY_LIMIT_REACHED' },
    { body: nested(5, 257), status: 400, rpc: -32600, code: 'VALIDATION_ERROR' },
    { body: '{"id":6,"jsonrpc":', status: 400, rpc: -32700, code: 'VALIDATION_ERROR' },
    {
      body: Buffer.from('{"id":7,"jsonrpc":"2.0","method":"\xff"}', 'latin1'),
      status: 400,
      rpc: -32700,
      code: 'VALIDATION_ERROR',
    },
  ];

  test.for(['http', 'sse'])('is refused in JSON-RPC form over %s', async (transport) => {
    const rig = await startRig({ max_request_bytes: LIMIT });
    const path = transport === 'sse' ? (await rig.openSse()).endpoint : '/mcp';
    for (const { body, status, rpc, code } of BAD) {
      for (const headers of [{}, { 'transfer-encoding': 'chunked' }]) {
        expect(await rig.send(path, { body, headers })).toMatchObject({
          status,
          json: { jsonrpc: '2.0', error: { code: rpc, data: { code } } },
        });
      }
    }
    for (const body of ['{"id":8}', 'null', '[]']) {
      expect(await rig.send(path, { body })).toMatchObject({
        status: 400,
        json: { error: { code: -32600 } },
      });
    }
    expect((await rig.send(path, { body: PING, headers: { 'content-type': 'text/plain' } })).status).toBe(
      415,
    );
    expect(rig.logged('request.refused')).toHaveLength(2 * BAD.length + 4);
    for (const body of GOOD) expect((await rig.send(path, { body })).status).toBeLessThan(300);
  });

  test('is answered by id over stdio, which carries on and answers all before it stops', async () => {
    const rig = await startRig({ max_request_bytes: LIMIT });
    const { args, env } = rig.stdioCommand();
    const child = spawn(process.execPath, args, { env, stdio: ['pipe', 'pipe', 'ignore'] });
    for (const line of [...BAD.map(({ body }) => body), '{"id":8}', '\r', ...GOOD]) {
      child.stdin.write(line);
      child.stdin.write('\n');
    }
    child.stdin.end(JSON.stringify(toolCall(9)));
    const [output, [exitCode]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    const answers = output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .toSorted((a, b) => a.id - b.id);
    expect(answers.map(({ id, error }) => [id, error?.code])).toEqual(
      [undefined, undefined, undefined, ...BAD.map(({ rpc }) => rpc), -32600, undefined].map(
        (code, index) => [index + 1, code],
      ),
    );
    expect(answers.at(-1).result.structuredContent.ok).toBe(true);
    expect(exitCode).toBe(0);
  });

  test.for(['http', 'sse', 'stdio'] as const)(
    'far past the limit tells a client over %s why',
    async (transport) => {
      const client = await (await startRig({ max_request_bytes: LIMIT })).connect({ transport, sdk: 'v1' });
      await expect(client.call(PROBE, { scratch_id: 'x'.repeat(8_000_000) })).rejects.toThrow(
        `larger than ${LIMIT} bytes`,
      );
      expect(await client.call(PROBE, { scratch_id: 'a' })).toMatchObject({ ok: true });
    },
  );
});

test.for(['http', 'sse', 'stdio'] as const)(
  "a call past the SDK's own limits passes over %s",
  async (transport) => {
    const rig = await startRig();
    rig.script.scratch_append_cell = ({ input }) => ({
      length: (input.cell as { content: string }).content.length,
    });
    const cell = { language: 'txt', content: 'é'.repeat(6_000_000) };
    const client = await rig.connect({ transport, sdk: 'v1' });
    expect(await client.call('scratch_append_cell', { scratch_id: 'a', cell })).toEqual({
      ok: true,
      length: 6_000_000,
    });
  },
);

test('the end of a stdin on which no client spoke leaves the port serving', async () => {
  const rig = await startRig();
  const { args, env } = rig.stdioCommand({ enable_http: true, http_port: 0 });
  const child = spawn(process.execPath, args, { env });
  onTestFinished(() => void child.kill());
  rig.log.records.length = 0;
  rig.log.follow(child.stderr);
  // With no line break, this is refused only once the end has been seen.
  child.stdin.end('hello');
  await eventually(() => expect(rig.logged('request.refused')).toHaveLength(1));
  rig.url = String(rig.logged('gateway.listening')[0]?.url);
  expect((await rig.send('/mcp', { body: toolCall(1) })).json.result.structuredContent.ok).toBe(true);
});
