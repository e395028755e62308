import { readFileSync } from 'node:fs';
import { startPostgres, startRedis, startS3, startStack } from '@scratchwork/testing';
import { test, vi } from 'vitest';
import { expectRecordedAnswers, FLAGS, fixture, untilTestEnds } from './answers.ts';

vi.setConfig({ testTimeout: 300_000 });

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
