import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ENGINES, startStack, TestEngines } from '@scratchwork/testing';
import { afterAll, test, vi } from 'vitest';
import { succeed } from '../backup/command.ts';
import { temporaryFolder } from '../cli/helpers.ts';
import { expectRecordedAnswers, FLAGS, fixture, untilTestEnds } from './answers.ts';

// Never regenerate these fixtures: they stand for users' disks. Their README says what they hold.

vi.setConfig({ testTimeout: 300_000 });

const engines = new TestEngines();
afterAll(() => engines.stop());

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
