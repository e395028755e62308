import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkCells, checkSchemas } from '@scratchwork/contracts';
import { endpointVariables, ServiceClient } from '@scratchwork/service-kit';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';

const PATIENCE = { timeout: 60_000, interval: 200 };
const DEPTH = 50_000;
const nested = (open, inner, close) => open.repeat(DEPTH) + inner + close.repeat(DEPTH);
const SOUND = { language: 'json', content: '1', json_schema: { type: 'integer' } };
const RUNAWAY = { language: 'json', content: `"${'a'.repeat(60)}!"`, json_schema: { pattern: '^(a+)+$' } };

const folder = mkdtempSync(join(tmpdir(), 'validation-'));
const endpoint = { address: join(folder, 'socket'), secret: 'secret' };
const client = new ServiceClient(async () => endpoint);
let service;
let logs = '';

async function check(cells, { timeout_ms = 100_000, tenant = 'a', signal } = {}) {
  const input = {
    cells: cells.map((cell, index) => ({ cell_id: `c${index}`, cell_index: index, ...cell })),
    schemas: [],
    timeout_ms,
  };
  return (await client.call(checkCells, input, { tenant, principal: tenant, requestId: 'r', signal }))
    .results;
}

/** Processes that have not ended, as `ps` sees them. */
function processes() {
  return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith('Z'))
    .map(([pid, parent, state]) => ({
      pid: Number(pid),
      parent: Number(parent),
      isRunning: state.startsWith('R'),
    }));
}
const checkers = () => processes().filter(({ parent }) => parent === service.pid);

/** Starts a check that never ends, and finds the process that spins on it. */
async function startRunaway(signal) {
  await check([SOUND]);
  await expect.poll(() => checkers().filter(({ isRunning }) => isRunning), PATIENCE).toEqual([]);
  const outcome = check([RUNAWAY], { signal }).catch((error) => error);
  let sightings = [];
  await expect
    .poll(() => {
      const pid = checkers().find(({ isRunning }) => isRunning)?.pid;
      sightings = pid === undefined ? [] : [...sightings.filter((seen) => seen === pid), pid];
      return sightings.length;
    }, PATIENCE)
    .toBeGreaterThan(2);
  return { outcome, pid: sightings[0] };
}

beforeAll(async () => {
  const names = endpointVariables('validation');
  service = spawn(process.execPath, [fileURLToPath(new URL('../src/main.ts', import.meta.url))], {
    env: {
      NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
      [names.address]: endpoint.address,
      [names.secret]: endpoint.secret,
    },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  service.stderr.on('data', (chunk) => {
    logs += chunk;
  });
  await vi.waitFor(async () => expect(await client.problem('validation')).toBeUndefined(), PATIENCE);
});

afterAll(() => {
  service.kill('SIGKILL');
  client.close();
  rmSync(folder, { recursive: true });
});

test('gives one result for each cell in order, and says which it skipped', async () => {
  const cells = [
    { language: 'txt', content: '{' },
    SOUND,
    { language: 'constructor', content: '' },
    { language: 'yml', content: '[' },
  ];
  const skipped = {
    valid: true,
    warnings: [{ code: 'VALIDATION_SKIPPED' }],
    details: { reason: expect.any(String) },
  };
  expect(await check(cells)).toMatchObject([
    { cell_id: 'c0', ...skipped },
    { cell_id: 'c1', cell_index: 1, valid: true, details: { schema_valid: true } },
    { cell_id: 'c2', ...skipped },
    { cell_id: 'c3', language: 'yml', valid: false },
  ]);
});

test('judges definitions, and fails when it has no time to', async () => {
  const ask = (schemas, timeout_ms) =>
    client.call(checkSchemas, { schemas, timeout_ms }, { tenant: 'a', principal: 'a', requestId: 'r' });
  expect((await ask([{}, { type: 'text' }], 100_000)).problems).toEqual([
    null,
    expect.stringContaining('/type'),
  ]);
  await expect(ask(Array(100_000).fill({}), 1)).rejects.toMatchObject({ code: 'VALIDATION_TIMEOUT' });
});

test('refuses documents 50,000 deep, and checks the cell after them', async () => {
  const code = `secret = ${nested('(', '1', ')')};`;
  const documents = {
    json: nested('[', '', ']'),
    yaml: nested('[', '', ']'),
    toml: `a = ${nested('[', '', ']')}`,
    md: nested('>', ' a', ''),
    html: nested('<div>', '', '</div>'),
    css: nested('a{', '', '}'),
    sh: nested('( ', 'a', ' )'),
    ...Object.fromEntries(['js', 'py', 'rb', 'go', 'c'].map((language) => [language, code])),
  };
  const results = await check([
    ...Object.entries(documents).map(([language, content]) => ({ language, content })),
    SOUND,
  ]);
  expect(results.pop().details.schema_valid).toBe(true);
  expect(results).toMatchObject(
    Object.keys(documents).map((language) => ({
      language,
      valid: false,
      errors: expect.arrayContaining([
        expect.objectContaining({ code: 'SYNTAX_ERROR', message: expect.stringMatching(/nest/i) }),
      ]),
    })),
  );
  await expect.poll(() => logs, PATIENCE).toContain('checker.died');
  expect(logs).not.toContain('secret');
});

test('refuses an alias bomb, but not aliases in ordinary use', async () => {
  const levels = (count) =>
    [
      'a0: &a0 x',
      ...Array.from(
        { length: count },
        (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join(', ')}]`,
      ),
    ].join('\n');
  const cells = [9, 3].map((count) => ({ language: 'yaml', content: levels(count), json_schema: {} }));
  expect(await check(cells)).toMatchObject([
    { valid: false, errors: [{ message: expect.stringContaining('alias expansion') }] },
    { valid: true, details: { schema_valid: true } },
  ]);
});

test('stops a runaway pattern at the timeout, keeps earlier verdicts, and works again', async () => {
  await check([SOUND]);
  const timedOut = { valid: true, warnings: [{ code: 'VALIDATION_TIMEOUT' }], details: { timeout: true } };
  expect(await check([SOUND, RUNAWAY, SOUND], { timeout_ms: 3000 })).toMatchObject([
    { details: { schema_valid: true } },
    timedOut,
    timedOut,
  ]);
  expect((await check([SOUND]))[0].details.schema_valid).toBe(true);
});

test('kills a check whose caller has left', async () => {
  const controller = new AbortController();
  const { pid } = await startRunaway(controller.signal);
  controller.abort();
  await expect.poll(() => checkers().map((checker) => checker.pid), PATIENCE).not.toContain(pid);
});

test("serves one tenant while another's runaway checks outnumber the processes", async () => {
  const controller = new AbortController();
  const flood = Promise.allSettled(
    Array.from({ length: 20 }, () => check([RUNAWAY], { signal: controller.signal })),
  );
  await expect.poll(() => checkers().length, PATIENCE).toBeGreaterThanOrEqual(3);
  expect((await check([SOUND], { tenant: 'b' }))[0].details.schema_valid).toBe(true);
  controller.abort();
  expect((await flood).map(({ status }) => status)).toEqual(Array(20).fill('rejected'));
});

test('replaces checkers that are killed', async () => {
  await check([SOUND]);
  // Those of the last test's flood are still being ended, and may go between being listed and being killed.
  for (const { pid } of checkers()) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch (error) {
      expect(error.code).toBe('ESRCH');
    }
  }
  expect((await check([SOUND]))[0].details.schema_valid).toBe(true);
});

test('leaves no checker behind when it is killed, not even a busy one', async () => {
  const { outcome } = await startRunaway();
  const pids = checkers().map(({ pid }) => pid);
  service.kill('SIGKILL');
  await once(service, 'exit');
  expect(await outcome).toMatchObject({ code: 'UNAVAILABLE' });
  await expect.poll(() => processes().filter(({ pid }) => pids.includes(pid)), PATIENCE).toEqual([]);
});
