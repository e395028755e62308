import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres, startRedis, startS3, startStack } from '@scratchwork/testing';
import { afterAll, onTestFinished, test, vi } from 'vitest';
import { succeed } from '../backup/command.ts';
import { expectRecordedAnswers, FLAGS } from './answers.ts';

// Never regenerate these fixtures: they stand for users' disks. Their README says what they hold.

vi.setConfig({ testTimeout: 300_000 });

const fixture = (name) => join(import.meta.dirname, '0.2.0', name);
const folder = mkdtempSync(join(tmpdir(), 'sw-released-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function untilTestEnds(starting) {
  const server = await starting;
  onTestFinished(() => server.stop());
  return server;
}

test('a storage directory of 0.2.0 opens whole', async () => {
  execFileSync('tar', ['-xpzf', fixture('storage.tar.gz'), '-C', folder]);
  const stack = await untilTestEnds(startStack({ storageDir: join(folder, 'storage'), flags: FLAGS }));
  await expectRecordedAnswers(stack, fixture('answers.json'));
});

test('a backup of 0.2.0 is restored whole', async () => {
  const stack = await untilTestEnds(startStack({ flags: FLAGS }));
  await succeed(['restore', fixture('backup.tar'), '--storage-dir', stack.storageDir, ...FLAGS]);
  await expectRecordedAnswers(stack, fixture('answers.json'), { without: ['jobs'] });
});

test("a team's bucket, Redis and PostgreSQL of 0.2.0 open whole", async () => {
  const [s3, redis, postgres] = await Promise.all(
    [startS3(), startRedis(fixture('team/redis.rdb')), startPostgres()].map(untilTestEnds),
  );
  await s3.upload(fixture('team/bucket'), 'team');
  await postgres.load(readFileSync(fixture('team/postgres.sql'), 'utf8'));
  const settings = { ...s3.settings('team'), redis_url: redis.url, database_url: postgres.url };
  const stores = Object.entries(settings).map(
    ([name, value]) => `--${name.replaceAll('_', '-')}=${String(value)}`,
  );
  const stack = await untilTestEnds(startStack({ flags: [...FLAGS, ...stores] }));
  await expectRecordedAnswers(stack, fixture('team/answers.json'));
});
