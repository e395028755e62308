import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tenantDigest } from '@scratchwork/service-kit';
import { startStack } from '@scratchwork/testing';
import { TestClient } from '@scratchwork/testing/client';
import { connectV2 } from '@scratchwork/testing/sdks';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startCluster } from '../cluster/cluster.ts';
import { textOf } from '../diagrams/helpers.ts';
import { restAs, tokensFor } from '../workspaces/helpers.ts';
import { refusal, succeed } from './command.ts';
import { expectLoad, furnish, holdingsOf, inheritedBy, searched, underLoad, userOf } from './holdings.ts';

// One archive, taken under load with auth off, goes to a local install and to a team's, and from there back.

// Each test starts every service at least twice.
vi.setConfig({ testTimeout: 300_000 });

const folder = mkdtempSync(join(tmpdir(), 'sw-backup-'));
const archive = join(folder, 'backup.tar');
const at = (name) => ['--storage-dir', join(folder, name)];
const embeddings = (records) => records.filter(({ operation }) => operation === 'embed_passages');

let places, holdings, load, contextToken, report;

async function serve(name, flags = []) {
  const stack = await startStack({ storageDir: join(folder, name), flags });
  onTestFinished(() => stack.stop());
  return stack;
}

async function visit(stack, name) {
  return userOf(stack, await stack.connect({ token: name && `token-${name}` }), name);
}

/** The log must be able to show an embedding, or its silence so far would prove nothing. */
async function expectNothingWasEmbedded(user, records) {
  expect(embeddings(records())).toEqual([]);
  await user.mcp.call('scratch_append_cell', {
    scratch_id: 'last',
    cell: { language: 'txt', content: 'New.' },
  });
  await searched(user);
  await expect.poll(() => embeddings(records()), { timeout: 30_000 }).toHaveLength(1);
}

beforeAll(async () => {
  const stack = await startStack({ flags: ['--max-scratchpads', '4', '--rate-limit', '1000000'] });
  try {
    const user = await visit(stack);
    places = await furnish(user);
    holdings = await holdingsOf(user, places);
    contextToken = await user.rest.token({ id: places.scene.workspaceId });
    load = await underLoad(user, places, async () => {
      report = await succeed(['backup', archive, '--storage-dir', stack.storageDir]);
    });
  } finally {
    await stack.stop();
  }
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('a backup under load is one private file, and says what it holds', () => {
  expect(report.stderr).toBe(
    'Backed up 5 pads, 3 checkpoints, 1 workspace, 2 scenes, 1 share link, 4 files.\n',
  );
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
  // With no model, the restore itself cannot embed anything.
  await succeed(['restore', archive, ...at('local'), '--embedding-model', join(folder, 'no-model')]);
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
  // Checkpoints come after pads, and cannot be written through this.
  const obstacle = join(stack.storageDir, 'checkpoints', tenantDigest('default'), 'kept');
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
  await succeed(['restore', archive, ...at('owing')]);
  // As when auth came on and only pads have been called since.
  const record = join(folder, 'owing', 'pads', 'FORMAT');
  writeFileSync(record, JSON.stringify({ ...JSON.parse(readFileSync(record, 'utf8')), heir: 'ann' }));
  const { stdout: input } = await succeed(['backup', '-', ...at('owing')]);

  await succeed(['restore', '-', ...at('owed'), ...tokensFor('bob')], { input });
  const stack = await serve('owed', tokensFor('bob', 'ann'));
  expect(await restAs(stack, 'bob').get('/workspaces')).toMatchObject({ workspaces: [] });
  expect(await holdingsOf(await visit(stack, 'ann'), places)).toEqual(inheritedBy('ann', holdings));
});

describe("a team's install, with two shards on S3, two runners, Redis and PostgreSQL", () => {
  const TENANTS = ['ann', ...Array.from({ length: 9 }, (_, index) => `t${index}`)];
  let cluster, gateway;

  async function signIn(name) {
    const options = { requestInit: { headers: { authorization: `Bearer token-${name}` } } };
    const mcp = new TestClient(await connectV2({ kind: 'http', url: new URL('/mcp', gateway.url), options }));
    onTestFinished(() => mcp.close());
    return userOf(gateway, mcp, name);
  }

  beforeAll(async () => {
    cluster = await startCluster(TENANTS, { 'scratch-store': 2, 'kernel-runner': 2 }, { log_level: 'debug' });
    gateway = cluster.named('gateway');
  });
  afterAll(() => cluster?.stop());

  test('takes it for its first tenant', async () => {
    const { stderr } = await succeed(['restore', archive, ...gateway.args], { env: gateway.env });
    expect(stderr).toContain('now belongs to the tenant ann.');
    // What is read must come from the bucket, and not from a shard's memory.
    await Promise.all(
      cluster.withRole('scratch-store').map((shard) => shard.kill().then(() => shard.start())),
    );
    const ann = await signIn('ann');
    expect(await holdingsOf(ann, places)).toEqual(inheritedBy('ann', holdings));
    await expectLoad(ann, places, load);
    await expectNothingWasEmbedded(ann, () => cluster.named('embedding').log.records);
    const { mcp, rest } = await signIn('t0');
    expect(await mcp.call('scratch_list')).toMatchObject({ total: 0 });
    expect(await mcp.call('list_notebooks')).toMatchObject({ notebooks: [] });
    expect(await rest.get('/workspaces')).toMatchObject({ workspaces: [] });
  });

  test("gives every tenant's data to a local install that has another first tenant, or none yet", async () => {
    for (const name of TENANTS.slice(1)) {
      const { mcp } = await signIn(name);
      await mcp.call('scratch_create', { scratch_id: name, cells: [] });
      await mcp.call('write_data_file', { path: 'name.txt', content: name });
    }
    const { stdout: input } = await succeed(['backup', '-'], { env: gateway.env });
    for (const [name, flags] of Object.entries({ other: tokensFor('t1'), none: [] })) {
      await succeed(['restore', '-', ...at(name), ...flags], { input });
      const stack = await serve(name, tokensFor(...TENANTS.toReversed()));
      expect(await holdingsOf(await visit(stack, 'ann'), places)).toEqual(inheritedBy('ann', holdings));
      for (const tenant of TENANTS.slice(1)) {
        const { mcp } = await visit(stack, tenant);
        expect((await mcp.call('scratch_list')).scratchpads).toMatchObject([{ scratch_id: tenant }]);
        expect(await mcp.call('read_data_file', { path: 'name.txt' })).toMatchObject({ content: tenant });
      }
      await stack.stop();
    }
  });

  test('gives no backup to a token, and none while a runner is down', async () => {
    const headers = { authorization: 'Bearer token-ann' };
    const answer = await fetch(`${cluster.named('scene-ops').url}/transfers/export_workspaces`, {
      method: 'POST',
      headers,
    });
    expect(answer.status).toBe(401);
    const { mcp } = await signIn('ann');
    await expect(mcp.call('survey_pads')).rejects.toThrow(/survey_pads/);

    await cluster.named('kernel-runner 2').kill();
    const before = statSync(archive);
    expect(await refusal(['backup', archive], { env: gateway.env })).toMatch(
      /^UNAVAILABLE: The kernel-runner/,
    );
    expect(statSync(archive)).toMatchObject({ ino: before.ino, size: before.size });
    expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });
});
