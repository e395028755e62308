import { once } from 'node:events';
import { cpSync, existsSync, globSync, readFileSync, truncateSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { startPostgres, startStack } from '@scratchwork/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../cli/helpers.ts';
import { startRealService } from '../gateway/real-service.ts';
import { expectRecordedAnswers, FLAGS, fixture, untilTestEnds } from '../released/answers.ts';
import { refusal, succeed } from './command.ts';

vi.setConfig({ testTimeout: 300_000 });

const BUCKET = fixture('team/bucket');

/** The settings of a team whose workspaces are in PostgreSQL already, and whose pads are still to come. */
async function teamWithout(padStore) {
  const postgres = await untilTestEnds(startPostgres());
  await postgres.load(readFileSync(fixture('team/postgres.sql'), 'utf8'));
  return {
    SCRATCHWORK_PAD_STORE: padStore,
    SCRATCHWORK_DATABASE_URL: postgres.url,
    SCRATCHWORK_HISTORY_AGE: '876000h',
  };
}

async function expectWhole(storageDir, env) {
  const stack = await untilTestEnds(startStack({ storageDir, env, flags: FLAGS }));
  await expectRecordedAnswers(stack, fixture('team/answers.json'), { without: ['checkpoints'] });
}

test("a bucket's pads join the workspaces of an install, with no tokens given, and only once", async () => {
  const [storageDir, env] = [temporaryFolder(), await teamWithout('lancedb')];
  const restore = ['restore', BUCKET, '--storage-dir', storageDir];
  expect((await succeed(restore, { env })).stderr).toMatch(/^Restored \d+ pads\.$/m);
  expect(await refusal(restore, { env })).toMatch(/^CONFLICT: This install is not empty: it has pads/);
  await expectWhole(storageDir, env);
});

test('a restore that broke off after one tenant is finished from another copy of the folder', async () => {
  const [storageDir, env] = [temporaryFolder(), await teamWithout('postgres')];
  const store = await untilTestEnds(startRealService('scratch-store', env));
  let imports = 0;
  const breaking = createServer((incoming, response) => {
    const { url: path, method, headers } = incoming;
    if (path === '/transfers/import_pads' && ++imports === 2) return void response.destroy();
    const forwarded = request({ socketPath: store.endpoint.address, path, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(forwarded);
  });
  await once(breaking.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void breaking.close());
  const throughIt = {
    SCRATCHWORK_SCRATCH_STORE_ADDRESS: `http://127.0.0.1:${breaking.address().port}`,
    SCRATCHWORK_SCRATCH_STORE_SECRET: store.endpoint.secret,
  };
  const flags = ['--storage-dir', storageDir, ...FLAGS];
  expect(await refusal(['restore', BUCKET, ...flags], { env: { ...env, ...throughIt } })).toContain(
    'The restore is not complete.',
  );
  expect(imports).toBe(2);

  const copy = temporaryFolder();
  cpSync(BUCKET, copy, { recursive: true });
  expect((await succeed(['restore', copy, ...flags], { env })).stderr).toContain('Finishing the restore');
  await expectWhole(storageDir, env);
});

test.each(['FORMAT', '*/bodies/*', '*/base/*'])(
  'a copy whose %s is cut short is refused before the storage is touched',
  async (pattern) => {
    const copy = temporaryFolder();
    cpSync(BUCKET, copy, { recursive: true });
    for (const path of globSync(join(copy, pattern))) truncateSync(path, 12);
    const storageDir = join(temporaryFolder(), 'untouched');
    expect(await refusal(['restore', copy, '--storage-dir', storageDir])).toMatch(/^VALIDATION_ERROR: /);
    expect(existsSync(storageDir)).toBe(false);
  },
);
