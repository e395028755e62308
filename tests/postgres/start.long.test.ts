import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand, startPostgres } from '@scratchwork/testing';
import { expect, onTestFinished, test } from 'vitest';
import { NO_SEARCH, stackForTest, temporaryFolder } from '../cli/helpers.ts';

test('a database without pgvector is named at the start and by doctor, and serves once it is mended', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  // Only a superuser may add the extension.
  await postgres.load('create role plain login; create database own owner plain;');
  const asSuperuser = new URL('own', postgres.url);
  const url = Object.assign(new URL(asSuperuser), { username: 'plain' }).href;
  const flags = ['--pad-store', 'postgres', '--database-url', url, '--toolsets', 'scratch'];

  // With auth off and no call made, nothing but the setting starts the store.
  const stack = await stackForTest({ flags });
  const { code, message, hint } = await stack.waitForLog('service.failed');
  expect([code, message, hint]).toEqual([
    'CONFIG_ERROR',
    expect.stringContaining('vector'),
    expect.any(String),
  ]);
  const doctor = await runCommand(['doctor', ...flags, ...NO_SEARCH], { cwd: temporaryFolder() });
  expect(doctor.code).toBe(1);
  expect(doctor.stdout).toContain(`${String(message)}\n      Fix: ${String(hint)}\n`);

  await postgres.load('create extension vector', asSuperuser.href);
  await stack.waitForLog('service.started', ({ name }) => name === 'scratch-store');
  expect(await (await stack.connect()).call('scratch_list')).toMatchObject({ total: 0 });
});

test('doctor names a database that is down, and moves no pads', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const storageDir = temporaryFolder();
  const stack = await stackForTest({ storageDir });
  await (await stack.connect()).call('scratch_create', { scratch_id: 'kept' });
  await stack.stop();
  const flags = ['--pad-store', 'postgres', '--database-url', postgres.url, '--storage-dir', storageDir];
  const doctor = async () =>
    (await runCommand(['doctor', ...flags, '--toolsets', 'scratch', ...NO_SEARCH])).stdout;

  expect(await doctor()).toMatch(/will move to PostgreSQL.*ok +scratch-store/s);
  expect([existsSync(join(storageDir, 'pads')), await postgres.load('select count(*) from pads')]).toEqual([
    true,
    '0',
  ]);
  await postgres.halt();
  expect(await doctor()).toContain('Fix: Check that PostgreSQL is running');
});
