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

test.each(ENGINES)('a storage directory of 0.2.0 opens whole, with pads in %s', async (engine) => {
  const folder = temporaryFolder();
  execFileSync('tar', ['-xpzf', fixture('storage.tar.gz'), '-C', folder]);
  const flags = [...FLAGS, ...(await engines.flags(engine))];
  const stack = await untilTestEnds(startStack({ storageDir: join(folder, 'storage'), flags }));
  // With a database of their own, workspaces are not looked for in the directory.
  await expectRecordedAnswers(stack, fixture('answers.json'), {
    without: engine === 'postgres' ? ['workspaces'] : [],
  });
});

test.each(ENGINES)('a backup of 0.2.0 is restored whole, with pads in %s', async (engine) => {
  const flags = [...FLAGS, ...(await engines.flags(engine))];
  const stack = await untilTestEnds(startStack({ flags }));
  await succeed(['restore', fixture('backup.tar'), '--storage-dir', stack.storageDir, ...flags]);
  await expectRecordedAnswers(stack, fixture('answers.json'), { without: ['jobs'] });
});
