import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { succeed } from './command.ts';
import { holdingsOf, userOf } from './holdings.ts';

// Never regenerate this archive: it stands for users' disks. It holds the storage directory that `furnish` left
// in version 0.2, a backup of it, and the answers that the server then gave.
const ARCHIVE = join(import.meta.dirname, 'version-0.2.tar.gz');
const NO_AGEING = ['--history-age', '876000h'];

const folder = mkdtempSync(join(tmpdir(), 'sw-released-'));
beforeAll(() => execFileSync('tar', ['-xzf', ARCHIVE, '-C', folder]));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function expectSameAnswers(storageDir) {
  const { places, holdings } = JSON.parse(readFileSync(join(folder, 'answers.json'), 'utf8'));
  const stack = await startStack({ storageDir, flags: NO_AGEING });
  onTestFinished(() => stack.stop());
  expect(await holdingsOf(userOf(stack, await stack.connect()), places)).toMatchObject({
    ...holdings,
    hits: expect.arrayContaining([expect.objectContaining({ snippet: 'The kitten sleeps in the sun.' })]),
  });
}

test('a storage directory of version 0.2 opens whole', () => expectSameAnswers(join(folder, 'storage')));

test('a backup of version 0.2 is restored whole', async () => {
  const restored = join(folder, 'restored');
  await succeed(['restore', join(folder, 'backup.tar'), '--storage-dir', restored, ...NO_AGEING]);
  await expectSameAnswers(restored);
});
