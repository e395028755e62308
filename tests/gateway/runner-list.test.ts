import { existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { endpointVariables } from '@scratchwork/service-kit';
import { runCommand } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startRealService } from './real-service.ts';
import { bearer, eventually, startRig, temporaryFolder } from './rig.ts';

// With this many, the hash gives each of two runners some of them.
const TENANTS = Array.from({ length: 24 }, (_, index) => `t${index}`);

let a;
let b;

beforeAll(async () => {
  [a, b] = await Promise.all([startRealService('kernel-runner'), startRealService('kernel-runner')]);
});
afterAll(() => Promise.all([a.stop(), b.stop()]));

const addressOf = ({ endpoint }) => endpoint.address;
/** Another address of the same runner. */
const aliasOf = (runner) => `${dirname(addressOf(runner))}/./service.sock`;
const recordOf = (runner) => join(dirname(addressOf(runner)), 'notebooks', 'RUNNERS');
const forget = (runner) => rmSync(recordOf(runner));

/** Starts a gateway with this list. The function that it gives makes one call for each tenant. */
async function gatewayOver(addresses) {
  const rig = await startRig(
    { auth_token: TENANTS.map((tenant) => `${tenant}:${tenant}`) },
    ({ elsewhere }) => {
      elsewhere['kernel-runner'] = { address: addresses.join(), secret: 'secret' };
    },
  );
  return (tool, body) =>
    Promise.all(
      TENANTS.map(
        async (tenant) => (await rig.send(`/api/tools/${tool}`, { headers: bearer(tenant), body })).json,
      ),
    );
}

/** What the tenants get when they read their file, each outcome once. */
async function outcomes(addresses) {
  const replies = await (await gatewayOver(addresses))('read_data_file', { path: 'a.txt' });
  for (const { error } of replies)
    if (error?.code === 'CONFIG_ERROR') expect(error.message).toMatch(/put back the old.*backup.*restore/);
  return [...new Set<string>(replies.map(({ content, error }) => content ?? error.code))].sort();
}

const writeAll = async (addresses) =>
  (await gatewayOver(addresses))('write_data_file', { path: 'a.txt', content: 'mine' });

test('a lone runner may change its address, and a runner that is added takes over no files', async () => {
  await writeAll([addressOf(a)]);
  expect(await outcomes([aliasOf(a)])).toEqual(['mine']);
  expect(await outcomes([addressOf(a), addressOf(b)])).toEqual(['CONFIG_ERROR', 'mine']);
  expect(await outcomes([addressOf(a)])).toEqual(['mine']);
});

test('with two runners, one that is left out or renamed is a refusal, and never an empty folder', async () => {
  for (const runner of [a, b]) {
    await runner.kill();
    rmSync(join(dirname(addressOf(runner)), 'notebooks'), { recursive: true });
  }
  await Promise.all([a.start(), b.start()]);
  const both = [addressOf(a), addressOf(b)];
  await writeAll(both);
  expect(await outcomes([addressOf(a)])).toEqual(['CONFIG_ERROR', 'mine']);
  expect(await outcomes([addressOf(b)])).toEqual(['CONFIG_ERROR', 'mine']);
  expect(await outcomes([aliasOf(a), aliasOf(b)])).toEqual(['CONFIG_ERROR', 'mine']);

  const names = endpointVariables('kernel-runner');
  const { code, stderr } = await runCommand(['backup', '-', '--storage-dir', temporaryFolder()], {
    env: { [names.address]: addressOf(a), [names.secret]: 'secret' },
  });
  expect([code, stderr]).toEqual([1, expect.stringContaining('The list of kernel-runners has changed')]);

  // The runners of an earlier release have no record.
  for (const runner of [a, b]) forget(runner);
  expect(await outcomes(both.toReversed())).toEqual(['mine']);
  await eventually(() => expect([a, b].map(recordOf).filter(existsSync)).toHaveLength(2));
  expect(await outcomes([addressOf(a)])).toEqual(['CONFIG_ERROR', 'mine']);

  await b.kill();
  expect(await outcomes(both)).toEqual(['UNAVAILABLE', 'mine']);
  forget(a);
  expect(await outcomes([addressOf(a)])).toEqual(['NOT_FOUND', 'mine']);
});
