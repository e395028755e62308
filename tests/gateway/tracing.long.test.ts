import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { downloadFile } from '@scratchwork/contracts';
import { commandEnvironment, startStack } from '@scratchwork/testing';
import { expect, onTestFinished, test } from 'vitest';
import { evaluate, startKernel, startNotebookStack } from '../notebooks/kit.ts';
import { eventually } from './rig.ts';

const [TRACE, CLIENT_SPAN] = ['4bf92f3577b34da6a3ce929d0e0e4736', '00f067aa0ba902b7'];

async function startCollector() {
  const spans = [];
  const collect = async (request, response) => {
    for (const { resource, scopeSpans } of (await json(request)).resourceSpans) {
      const service = resource.attributes.find(({ key }) => key === 'service.name').value.stringValue;
      const sent = { service, path: request.url, key: request.headers['x-key'] };
      spans.push(...scopeSpans.flatMap((scope) => scope.spans.map((span) => ({ ...span, ...sent }))));
    }
    response.end('{}');
  };
  const server = createServer((request, response) => void collect(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { spans, url: `http://127.0.0.1:${server.address().port}` };
}

test.each([
  [undefined, false],
  ['http://127.0.0.1:1', true],
])('with the collector %s, the OpenTelemetry SDK is loaded: %s', (otlp_endpoint, isLoaded) => {
  const script = `
    process.getBuiltinModule('module').registerHooks({ load: (url, context, next) => (console.log(url), next(url, context)) });
    await import('@scratchwork/gateway');
    await (await import('@scratchwork/service-kit')).startTracing('gateway', ${JSON.stringify({ otlp_endpoint })});`;
  const options = { cwd: import.meta.dirname, env: commandEnvironment({}), encoding: 'utf8' } as const;
  // The MCP SDK always loads OpenTelemetry's API, which does nothing by itself.
  const loaded = execFileSync(process.execPath, ['--eval', script], options);
  expect(/@opentelemetry\/(?!api\/)/.test(loaded)).toBe(isLoaded);
});

test("a search is one trace, from the client's span through the gateway and the store to embedding", {
  timeout: 600_000,
}, async () => {
  const collector = await startCollector();
  const stack = await startStack({
    flags: ['--otlp-endpoint', collector.url, '--log-level', 'debug'],
    env: { OTEL_BSP_SCHEDULE_DELAY: '50', OTEL_EXPORTER_OTLP_HEADERS: 'x-key=open' },
  });
  onTestFinished(() => stack.stop());
  const client = await stack.connect();
  await client.call('scratch_create', { cells: [{ language: 'txt', content: 'A private remark' }] });
  const search = { query: 'confidential words' };
  await expect
    .poll(async () => (await client.call('scratch_search', search)).mode, { timeout: 500_000, interval: 200 })
    .toBe('hybrid');
  const _meta = { traceparent: `00-${TRACE}-${CLIENT_SPAN}-01` };
  await client.sdk.callTool({
    name: 'scratch_search',
    arguments: { query: 'more confidential words' },
    _meta,
  });

  const lineOf = (span) => {
    if (span.parentSpanId === CLIENT_SPAN) return [span.service];
    return [...lineOf(collector.spans.find(({ spanId }) => spanId === span.parentSpanId)), span.service];
  };
  await eventually(() => {
    const last = collector.spans.find(
      ({ traceId, service }) => traceId === TRACE && service.endsWith('embedding'),
    );
    expect(last).toMatchObject({ path: '/v1/traces', key: 'open' });
    expect(lineOf(last)).toEqual(
      ['gateway', 'gateway', 'scratch-store', 'scratch-store', 'embedding'].map(
        (name) => `scratchwork-${name}`,
      ),
    );
  });
  for (const service of ['gateway', 'scratch-store', 'embedding'])
    await stack.waitForLog(
      service === 'gateway' ? 'call.completed' : 'call.answered',
      (line) => line.service === service && line.trace_id === TRACE,
    );

  await fetch(`${stack.url}/api/tools/scratch_read`, { method: 'POST' });
  await eventually(() => {
    const failed = collector.spans.find(({ name }) => name === 'tools/call scratch_read');
    expect(failed.status.code).toBe(2);
    expect(collector.spans.find(({ spanId }) => spanId === failed.parentSpanId).name).toBe(
      'POST /api/tools/:name',
    );
  });
  expect(JSON.stringify(collector.spans)).not.toMatch(/private|confidential/);
});

test("kernel-runner's spans reach the collector, of which neither it nor a kernel learns", {
  timeout: 600_000,
}, async () => {
  const collector = await startCollector();
  // With no sandbox, a kernel inherits the most.
  const flags = ['--otlp-endpoint', collector.url, '--log-level', 'debug', '--kernel-sandbox', 'none'];
  const env = {
    OTEL_BSP_SCHEDULE_DELAY: '50',
    OTEL_EXPORTER_OTLP_HEADERS: 'x-key=open',
    OTEL_SERVICE_NAME: 'front',
  };
  const stack = await startNotebookStack(flags, { env });
  onTestFinished(() => stack.stop());
  const client = await stack.connect();
  const kernel_id = await startKernel(client);
  const traceparent = `00-${TRACE}-${CLIENT_SPAN}-01`;
  await client.sdk.callTool({
    name: 'execute_code',
    arguments: { kernel_id, code: '"private"' },
    _meta: { traceparent },
  });
  await fetch(`${stack.url}/api/files/private.txt`, { headers: { traceparent } });

  const ofRunner = () =>
    collector.spans.filter(
      ({ traceId, service, name }) =>
        traceId === TRACE &&
        service === 'scratchwork-kernel-runner' &&
        !['read_default_owner', 'locate_space'].includes(name),
    );
  await eventually(() => {
    expect(ofRunner()).toMatchObject([
      { name: 'execute_code', attributes: [] },
      {
        name: downloadFile.name,
        status: { code: 2 },
        attributes: [{ key: 'error.type', value: { stringValue: 'NOT_FOUND' } }],
      },
    ]);
    for (const { name, parentSpanId, startTimeUnixNano, endTimeUnixNano } of ofRunner()) {
      expect(collector.spans.find(({ spanId }) => spanId === parentSpanId)).toMatchObject({
        service: 'front',
        name: `kernel-runner ${name}`,
      });
      expect(BigInt(endTimeUnixNano)).toBeGreaterThan(BigInt(startTimeUnixNano));
    }
  });
  await stack.waitForLog(
    'call.answered',
    (line) => line.service === 'kernel-runner' && line.trace_id === TRACE,
  );
  expect(JSON.stringify(collector.spans)).not.toContain('private');

  for (const environment of [
    readFileSync(`/proc/${stack.pidOf('kernel-runner')}/environ`, 'utf8'),
    await evaluate(client, kernel_id, 'import os; print(dict(os.environ))'),
  ]) {
    expect(environment).toContain('PATH');
    for (const setting of ['OTEL_', 'OTLP_', 'x-key', collector.url])
      expect(environment).not.toContain(setting);
  }
});
