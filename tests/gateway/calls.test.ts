import { ToolError } from '@scratchwork/contracts';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { eventually, LISTED, PROBE, startRig, toolCall, WAYS } from './rig.ts';

const TRACE = '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01';
const ODD_KEYS = '{"__proto__":{"a":1},"constructor":{"prototype":{"b":2}},"in":[{"__proto__":null}]}';

// One client goes through all of it, since a stdio client costs a process.
test.for(WAYS)('a $sdk client over $transport', async (way) => {
  const rig = await startRig();
  const client = await rig.connect(way);
  const complaints: Error[] = [];
  client.sdk.onerror = (error) => complaints.push(error);

  // Listing needs no service.
  expect((await client.listTools()).map(({ name }) => name).toSorted()).toEqual(
    LISTED.map(({ name }) => name).toSorted(),
  );
  expect(client.sdk.getServerVersion()).toMatchObject({ name: 'scratchwork', version: '1.2.3' });
  expect(client.sdk.getInstructions()).toContain('pads');
  expect(rig.received).toEqual([]);

  const body = { ok: true, scratch_id: 'a', schemas: [] };
  const success = await client.callRaw(PROBE, { scratch_id: 'a' });
  expect(success.structuredContent).toEqual(body);
  expect(success.content).toEqual([{ type: 'text', text: JSON.stringify(body) }]);
  expect(await client.fail(PROBE, { scratchid: 'a' })).toMatchObject({
    code: 'VALIDATION_ERROR',
    details: { argument: 'scratchid' },
  });
  await expect(client.sdk.callTool({ name: 'scratch_raed' })).rejects.toMatchObject({
    code: -32602,
    message: expect.stringContaining('There is no tool "scratch_raed". Did you mean scratch_read?'),
    data: { code: 'NOT_FOUND', hint: 'Did you mean scratch_read?' },
  });
  await expect(client.sdk.callTool({ name: 'create_scene' })).rejects.toMatchObject({
    code: -32602,
    data: { code: 'NOT_FOUND', message: expect.stringContaining('not offered') },
  });

  // Keys that JavaScript treats specially go there and back as data.
  rig.script.scratch_upsert_schema = ({ input }) => ({
    schema: { id: 'i', name: 'n', ...(input.schema as object) },
  });
  const echo = await client.callRaw('scratch_upsert_schema', {
    scratch_id: 'a',
    schema: { schema: JSON.parse(ODD_KEYS) },
  });
  expect(JSON.stringify(rig.received.at(-1)?.input)).toContain(ODD_KEYS);
  expect(echo.content[0]).toMatchObject({ text: expect.stringContaining(ODD_KEYS) });
  expect(JSON.stringify(echo.structuredContent)).toContain(ODD_KEYS);

  // Progress arrives while the call runs.
  const reports: unknown[] = [];
  const reporting = client.callRaw(
    PROBE,
    { scratch_id: 'slow' },
    { onProgress: (report) => reports.push(report) },
  );
  const reporter = await rig.probe(1);
  reporter.progress({ progress: 1, total: 2, message: 'half' });
  await eventually(() => expect(reports).toEqual([{ progress: 1, total: 2, message: 'half' }]));
  reporter.release();
  expect((await reporting).isError).toBeFalsy();

  // Cancelling stops the work of that call alone.
  const controller = new AbortController();
  const cancelled = client.callRaw(PROBE, { scratch_id: 'slow' }, { signal: controller.signal });
  const victim = await rig.probe(2);
  const spared = client.call(PROBE, { scratch_id: 'slow' });
  const bystander = await rig.probe(3);
  controller.abort();
  await expect(cancelled).rejects.toThrow();
  await eventually(() => expect(victim.signal.aborted).toBe(true));
  await eventually(() => expect(rig.logged('call.failed').at(-1)).toMatchObject({ code: 'CANCELLED' }));
  bystander.release();
  expect(await spared).toMatchObject({ ok: true });
  expect(complaints).toEqual([]);
});

describe('the service is told', () => {
  test('who calls, a deadline, a fresh request id and the trace', async () => {
    const rig = await startRig();
    const inMeta = toolCall(2);
    Object.assign(inMeta.params, { _meta: { traceparent: TRACE } });
    await rig.send('/mcp', { body: toolCall(1), headers: { traceparent: TRACE } });
    await rig.send('/mcp', { body: inMeta });
    await rig.send('/mcp', { body: toolCall(3), headers: { traceparent: 'nonsense' } });
    expect(rig.probes.map(({ traceparent }) => traceparent)).toEqual([TRACE, TRACE, undefined]);
    expect(new Set(rig.probes.map(({ requestId }) => requestId)).size).toBe(3);
    expect(rig.probes[0]).toMatchObject({ principal: 'default', tenant: 'default' });
    expect(rig.probes[0]?.deadline).toBeGreaterThan(Date.now());
  });

  test('arguments that came as JSON text, or as null', async () => {
    const rig = await startRig();
    rig.script.scratch_namespace_list = () => ({ namespaces: [] });
    for (const body of [toolCall(1, '{"scratch_id":"a"}'), toolCall(2, null, 'scratch_namespace_list')]) {
      expect((await rig.send('/mcp', { body })).json.result.structuredContent.ok).toBe(true);
    }
  });
});

describe('a failure', () => {
  test.for([[[1]], [7], [JSON.parse('{"scratch_id":"a","__proto__":1}')]])(
    'answers the arguments %j',
    async ([args]) => {
      const rig = await startRig();
      const { result } = (await rig.send('/mcp', { body: toolCall(1, args) })).json;
      expect(JSON.parse(result.content[0].text).error.code).toBe('VALIDATION_ERROR');
      expect(rig.received).toEqual([]);
    },
  );

  test('keeps all that the service said, and is logged without its details', async () => {
    const rig = await startRig();
    const error = {
      code: 'NOT_FOUND',
      message: 'No pad.',
      hint: 'List them.',
      details: { text: 'private' },
    } as const;
    rig.script[PROBE] = () => {
      throw new ToolError(error.code, error.message, error);
    };
    expect(await (await rig.connect()).fail(PROBE, { scratch_id: 'a' })).toEqual(error);
    expect(rig.logged('call.failed')).toMatchObject([
      {
        tool: PROBE,
        code: 'NOT_FOUND',
        message: 'No pad.',
        principal: 'default',
        request_id: rig.probes[0]?.requestId,
      },
    ]);
    expect(JSON.stringify(rig.log.records)).not.toContain('private');
  });

  test('hides the cause of a fault', async () => {
    const rig = await startRig();
    rig.script[PROBE] = () => {
      throw new Error('/var/data/table.lance is corrupt');
    };
    const error = await (await rig.connect()).fail(PROBE, { scratch_id: 'a' });
    expect(error.code).toBe('INTERNAL_ERROR');
    expect(JSON.stringify(error)).not.toContain('table.lance');
  });

  test('ends a call that the service never answers', async () => {
    const rig = await startRig();
    const started = Date.now();
    const arrived = Promise.withResolvers<number>();
    rig.script[PROBE] = ({ deadline = 0 }) => new Promise(() => arrived.resolve(deadline));
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const sent = rig.send('/mcp', { body: toolCall(1) });
    const deadline = await arrived.promise;
    vi.advanceTimersByTime(deadline - started + 1);
    expect(JSON.parse((await sent).json.result.content[0].text).error).toMatchObject({
      code: 'UNAVAILABLE',
      message: expect.stringContaining('deadline'),
    });
  });

  test('is UNAVAILABLE while the service is down, and no longer', async () => {
    const rig = await startRig();
    const client = await rig.connect();
    rig.down.add('scratch-store');
    expect((await client.fail(PROBE, { scratch_id: 'a' })).code).toBe('UNAVAILABLE');
    rig.down.clear();
    expect(await client.call(PROBE, { scratch_id: 'a' })).toMatchObject({ ok: true });
  });
});

test('calls on one pad reach the service in order, none waiting for a result', async () => {
  const rig = await startRig();
  rig.script.scratch_append_cell = () => ({});
  // A large call takes longer to reach the service than the small one behind it.
  const contents = Array.from({ length: 30 }, (_, index) =>
    `${index}`.padEnd(index % 3 === 0 ? 1_000_000 : 2),
  );
  const batch = contents.map((content, id) =>
    toolCall(id, { scratch_id: 'slow', cell: { language: 'txt', content } }, 'scratch_append_cell'),
  );
  const answered = rig.send('/mcp', { body: batch });
  await eventually(() => expect(rig.received.length).toBe(contents.length));
  const arrived = rig.received.map(({ input }) => Number((input.cell as { content: string }).content));
  expect(arrived).toEqual([...contents.keys()]);
  for (const call of rig.received) call.release();
  expect((await answered).messages).toHaveLength(contents.length);
});

describe('over stateless HTTP', () => {
  test('a dropped socket cancels the call', async () => {
    const rig = await startRig();
    const controller = new AbortController();
    const sent = rig.send('/mcp', { body: toolCall(1, { scratch_id: 'slow' }), signal: controller.signal });
    const call = await rig.probe(0);
    controller.abort();
    await expect(sent).rejects.toThrow();
    await eventually(() => expect(call.signal.aborted).toBe(true));
  });

  test('a cancellation needs the same principal, label and id', async () => {
    const rig = await startRig({ auth_token: ['ann:a', 'bob:b'] });
    const as = (token: string, label: string) => ({
      authorization: `Bearer ${token}`,
      'mcp-session-id': label,
    });
    const cancel = (headers: Record<string, string>, requestId: unknown) =>
      rig.send('/mcp', {
        headers,
        body: { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } },
      });
    const start = () =>
      rig.send('/mcp', { headers: as('a', 'one'), body: toolCall(7, { scratch_id: 'slow' }) });

    const survivor = start();
    const call = await rig.probe(0);
    await cancel(as('b', 'one'), 7);
    await cancel(as('a', 'two'), 7);
    await cancel(as('a', 'one'), '7');
    call.release();
    expect((await survivor).json.result.structuredContent.ok).toBe(true);

    const victim = start();
    const second = await rig.probe(1);
    expect((await cancel(as('a', 'one'), 7)).status).toBe(202);
    expect((await victim).messages).toEqual([]);
    await eventually(() => expect(second.signal.aborted).toBe(true));
  });

  test.for(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])(
    'revision %s is served',
    async (protocolVersion) => {
      const rig = await startRig();
      const params = { protocolVersion, capabilities: {}, clientInfo: { name: 'test', version: '1' } };
      const opened = await rig.send('/http', {
        body: { jsonrpc: '2.0', id: 1, method: 'initialize', params },
      });
      expect(opened.json.result.protocolVersion).toBe(protocolVersion);
      expect(opened.headers['mcp-session-id']).toMatch(/^[\da-f-]{36}\./);
      // The label is no state, so one from before a restart does as well.
      const headers = { 'mcp-protocol-version': protocolVersion, 'mcp-session-id': 'from-an-earlier-run' };
      expect((await rig.send('/http', { headers, body: toolCall(2) })).json.result.structuredContent.ok).toBe(
        true,
      );
    },
  );
});
