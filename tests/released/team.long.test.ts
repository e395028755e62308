import { readFileSync } from 'node:fs';
import { ENGINES, startPostgres, startRedis, startStack } from '@scratchwork/testing';
import { test, vi } from 'vitest';
import { succeed } from '../backup/command.ts';
import { expectRecordedAnswers, FLAGS, fixture, untilTestEnds } from './answers.ts';

vi.setConfig({ testTimeout: 300_000 });

test.each(ENGINES)(
  "a team's bucket, Redis and PostgreSQL of 0.2.0 open whole, with pads in %s",
  async (engine) => {
    const [redis, postgres] = await Promise.all(
      [startRedis(fixture('team/redis.rdb')), startPostgres()].map(untilTestEnds),
    );
    await postgres.load(readFileSync(fixture('team/postgres.sql'), 'utf8'));
    const flags = [...FLAGS, '--pad-store', engine, '--redis-url', redis.url, '--database-url', postgres.url];
    const stack = await untilTestEnds(startStack({ flags }));
    await succeed(['restore', fixture('team/bucket'), '--storage-dir', stack.storageDir, ...flags]);
    await expectRecordedAnswers(stack, fixture('team/answers.json'));
  },
);
