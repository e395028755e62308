import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tenantDigest } from '@scratchwork/service-kit';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { textOf } from '../diagrams/helpers.ts';
import { restAs, tokensFor } from '../workspaces/helpers.ts';
import { refusal, succeed } from './command.ts';
import { expectNothingWasEmbedded, serveFrom, takeArchive, visit } from './furnished.ts';
import { expectLoad, holdingsOf, inheritedBy } from './holdings.ts';

// Each test starts every service at least twice.
vi.setConfig({ testTimeout: 300_000 });

let folder, archive, places, holdings, load, contextToken, report;
beforeAll(async () => {
  ({ folder, archive, places, holdings, load, contextToken, report } = await takeArchive());
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const at = (name) => ['--storage-dir', join(folder, name)];
const serve = (name, flags) => serveFrom(join(folder, name), flags);

let restoring;
/** Gives `name` a copy of one restore, which is made while nothing runs. */
async function restoreInto(name) {
  // With no model, the restore itself cannot embed anything.
  restoring ??= succeed([
    'restore',
    archive,
    ...at('restored'),
    '--embedding-model',
    join(folder, 'no-model'),
  ]);
  await restoring;
  execFileSync('cp', ['-a', join(folder, 'restored'), join(folder, name)]);
}

test('a backup under load is one private file, and says what it holds', () => {
  expect(report.stderr).toBe('Backed up 5 pads, 5 diagrams, 1 workspace, 1 share link, 4 files.\n');
  expect(readdirSync(folder)).toEqual(['backup.tar']);
  expect(statSync(archive).mode & 0o777).toBe(0o600);
  for (const [kind, count] of Object.entries(load.before)) expect(load.after[kind]).toBeGreaterThan(count);
  expect(holdings).toMatchObject({
    hits: expect.arrayContaining([expect.objectContaining({ snippet: 'The kitten sleeps in the sun.' })]),
    history: { revisions: [{ change: 'updated' }, { change: 'replaced', updated_by: 'default' }] },
    evicted: { evicted: [{ scratch_id: 'old' }] },
    activity: { logs: [{ actorUserId: 'default' }] },
    image: [200, expect.any(String)],
    large: [200, expect.any(String)],
  });
});

test('it is restored into a local install while nothing runs, and only once', async () => {
  await restoreInto('local');
  const stack = await serve('local', ['--log-level', 'debug']);
  const user = await visit(stack);
  expect(await holdingsOf(user, places)).toEqual(holdings);
  await expectLoad(user, places, load);
  await expectNothingWasEmbedded(user, () => stack.logs);
  expect((await restAs(stack, undefined, contextToken).fail('GET', '/scenes')).code).toBe(
    'INVALID_CONTEXT_TOKEN',
  );

  const [, { revision }] = holdings.history.revisions;
  await user.mcp.call('scratch_restore', { scratch_id: 'pets', revision });
  await user.mcp.call('scratch_restore', { scratch_id: 'old' });
  expect(await textOf(user.mcp, 'scratch_read', { scratch_id: 'pets' })).toContain(
    'first draft'.padEnd(20_000),
  );
  expect(await textOf(user.mcp, 'scratch_read', { scratch_id: 'old' })).toContain('still restorable');
  expect(await refusal(['restore', archive, ...at('local')])).toMatch(/^CONFLICT: This install is not empty/);
});

test('an interrupted restore is finished by the same archive alone, and keeps what was written meanwhile', async () => {
  const stack = await serve('interrupted', tokensFor('ann'));
  const user = await visit(stack, 'ann');
  // Files come after pads, and cannot be written through this.
  const obstacle = join(stack.storageDir, 'notebooks', tenantDigest('default'));
  mkdirSync(join(obstacle, '..'), { recursive: true });
  symlinkSync('missing/folder', obstacle);
  const restore = ['restore', archive, ...at('interrupted'), ...tokensFor('ann')];
  expect(await refusal(restore)).toContain('The restore is not complete.');
  rmSync(obstacle);
  const cell = { language: 'txt', content: 'Written meanwhile.' };
  await user.mcp.call('scratch_append_cell', { scratch_id: 'last', cell });

  const other = await succeed(['backup', '-', ...at('interrupted')]);
  expect(other.stderr).toContain('A restore into this install has not been finished.');
  expect(await refusal(['restore', '-', ...at('interrupted')], { input: other.stdout })).toContain(
    'another archive',
  );
  expect((await succeed(restore)).stderr).toContain('Finishing the restore');
  expect(await holdingsOf(user, places)).toEqual(inheritedBy('ann', holdings));
  await expectLoad(user, places, load);
  expect(await textOf(user.mcp, 'scratch_read', { scratch_id: 'last' })).toContain(cell.content);
});

test("what the services still owed the first tenant goes to that tenant, and not to the new install's first", async () => {
  await restoreInto('owing');
  // As when auth came on and only pads have been called since.
  const record = join(folder, 'owing', 'pads', 'FORMAT');
  writeFileSync(record, JSON.stringify({ ...JSON.parse(readFileSync(record, 'utf8')), heir: 'ann' }));
  const { stdout: input } = await succeed(['backup', '-', ...at('owing')]);

  const stack = await serve('owed', tokensFor('bob', 'ann'));
  await succeed(['restore', '-', ...at('owed'), ...tokensFor('bob')], { input });
  expect(await restAs(stack, 'bob').get('/workspaces')).toMatchObject({ workspaces: [] });
  expect(await holdingsOf(await visit(stack, 'ann'), places)).toEqual(inheritedBy('ann', holdings));
});
