import { randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startStack } from '@scratchwork/testing';
import { expect, onTestFinished } from 'vitest';
import { succeed } from './command.ts';
import { furnish, holdingsOf, searched, underLoad, userOf } from './holdings.ts';

const embeddings = (records) => records.filter(({ operation }) => operation === 'embed_passages');

export async function serveFrom(storageDir, flags = []) {
  const stack = await startStack({ storageDir, flags });
  onTestFinished(() => stack.stop());
  return stack;
}

export async function visit(stack, name) {
  return userOf(stack, await stack.connect({ token: name && `token-${name}` }), name);
}

/** The log must be able to show an embedding, or its silence so far would prove nothing. */
export async function expectNothingWasEmbedded(user, records) {
  expect(embeddings(records())).toEqual([]);
  await user.mcp.call('scratch_append_cell', {
    scratch_id: 'last',
    cell: { language: 'txt', content: `New: ${randomUUID()}` },
  });
  await searched(user);
  await expect.poll(() => embeddings(records()), { timeout: 30_000 }).toHaveLength(1);
}

/** A new folder with an archive of every kind of data, taken under load with auth off, and what it must hold. */
export async function takeArchive() {
  const folder = mkdtempSync(join(tmpdir(), 'sw-backup-'));
  const archive = join(folder, 'backup.tar');
  const stack = await startStack({ flags: ['--max-scratchpads', '4', '--rate-limit', '1000000'] });
  try {
    const user = await visit(stack);
    const places = await furnish(user);
    const holdings = await holdingsOf(user, places);
    const contextToken = await user.rest.token({ id: places.scene.workspaceId });
    let report;
    const load = await underLoad(user, places, async () => {
      report = await succeed(['backup', archive, '--storage-dir', stack.storageDir]);
    });
    return { folder, archive, places, holdings, contextToken, load, report };
  } finally {
    await stack.stop();
  }
}
