import { mkdirSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { tenantDigest } from '@scratchwork/service-kit';
import { startPostgres } from '@scratchwork/testing';
import { TestClient } from '@scratchwork/testing/client';
import { connectV2 } from '@scratchwork/testing/sdks';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startCluster } from '../cluster/cluster.ts';
import { tokensFor } from '../workspaces/helpers.ts';
import { refusal, run, succeed } from './command.ts';
import { expectNothingWasEmbedded, serveFrom, takeArchive, visit } from './furnished.ts';
import { expectLoad, holdingsOf, inheritedBy, userOf } from './holdings.ts';

// Each test starts every service at least twice.
vi.setConfig({ testTimeout: 300_000 });

let folder, archive, places, holdings, load;
beforeAll(async () => {
  ({ folder, archive, places, holdings, load } = await takeArchive());
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const at = (name) => ['--storage-dir', join(folder, name)];
const serve = (name, flags) => serveFrom(join(folder, name), flags);

describe.each(['lancedb', 'postgres'])('with pads in %s', (engine) => {
  async function storeFlags() {
    if (engine === 'lancedb') return [];
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    return ['--pad-store', 'postgres', '--database-url', postgres.url];
  }

  test('two restores of one archive at once leave it whole', async () => {
    const [name, flags] = [`twice-${engine}`, await storeFlags()];
    const restore = ['restore', archive, ...at(name), ...flags];
    const stack = await serve(name, flags);
    const user = await visit(stack);
    const results = await Promise.all([run(restore), run(restore)]);
    expect(results.map(({ code }) => code)).toContain(0);
    for (const { stderr } of results) expect(stderr).toMatch(/^(Restored 5 pads|CONFLICT: )/m);
    expect(await holdingsOf(user, places)).toEqual(holdings);
    await expectLoad(user, places, load);
    expect(await refusal(restore)).toMatch(/^CONFLICT: This install is not empty/);
  });

  test('two runs that finish one interrupted restore at once leave it whole', async () => {
    const [name, flags] = [`resumed-${engine}`, await storeFlags()];
    const restore = ['restore', archive, ...at(name), ...flags];
    const stack = await serve(name, flags);
    // Files come after pads, and cannot be written through this.
    const obstacle = join(stack.storageDir, 'notebooks', tenantDigest('default'));
    mkdirSync(join(obstacle, '..'), { recursive: true });
    symlinkSync('missing/folder', obstacle);
    expect(await refusal(restore)).toContain('The restore is not complete.');
    rmSync(obstacle);
    const results = await Promise.all([run(restore), run(restore)]);
    expect(results.map(({ code }) => code)).toContain(0);
    for (const { stderr } of results) expect(stderr).toMatch(/^(Restored 5 pads|CONFLICT: )/m);
    expect(await holdingsOf(await visit(stack), places)).toEqual(holdings);
  });

  test('of two archives at once, one is restored whole and the other is refused', async () => {
    const [name, flags] = [`raced-${engine}`, await storeFlags()];
    const small = await serve(`small-${engine}`);
    await (await small.connect()).call('scratch_create', { scratch_id: 'rival', cells: [] });
    const { stdout: input } = await succeed(['backup', '-', ...at(`small-${engine}`)]);
    const user = await visit(await serve(name, flags));
    const [large, rival] = await Promise.all([
      run(['restore', archive, ...at(name), ...flags]),
      run(['restore', '-', ...at(name), ...flags], { input }),
    ]);
    expect(new Set([large.code, rival.code])).toEqual(new Set([0, 1]));
    expect((large.code === 0 ? rival : large).stderr).toMatch(/^CONFLICT: /);
    const ids = (await user.mcp.call('scratch_list')).scratchpads.map(({ scratch_id }) => scratch_id);
    expect(ids.sort()).toEqual(large.code === 0 ? ['empty', 'last', 'load', 'pets'] : ['rival']);
    expect((await user.rest.get('/workspaces')).workspaces).toHaveLength(large.code === 0 ? 1 : 0);
  });
});

describe("a team's install, with two scratch-stores on PostgreSQL, two runners and Redis", () => {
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

  test('takes an archive from LanceDB for its first tenant, with its vectors and history', async () => {
    const { stderr } = await succeed(['restore', archive, ...gateway.args], { env: gateway.env });
    expect(stderr).toContain('now belongs to the tenant ann.');
    // What is read must come from the database, and not from a replica's memory.
    await Promise.all(cluster.withRole('scratch-store').map((store) => store.replace()));
    const ann = await signIn('ann');
    expect(await holdingsOf(ann, places)).toEqual(inheritedBy('ann', holdings));
    await expectLoad(ann, places, load);
    await expectNothingWasEmbedded(ann, () => cluster.named('embedding').log.records);
    const { mcp, rest } = await signIn('t0');
    expect(await mcp.call('scratch_list')).toMatchObject({ total: 0 });
    expect(await mcp.call('list_notebooks')).toMatchObject({ notebooks: [] });
    expect(await rest.get('/workspaces')).toMatchObject({ workspaces: [] });
  });

  test("gives every tenant's data to an install on LanceDB that has another first tenant, or none yet", async () => {
    for (const name of TENANTS.slice(1)) {
      const { mcp } = await signIn(name);
      await mcp.call('scratch_create', { scratch_id: name, cells: [] });
      await mcp.call('write_data_file', { path: 'name.txt', content: name });
    }
    const { stdout: input } = await succeed(['backup', '-'], { env: gateway.env });
    for (const [name, flags] of Object.entries({ other: tokensFor('t1'), none: [] })) {
      await succeed(['restore', '-', ...at(name), ...flags], { input });
      const stack = await serve(name, [...tokensFor(...TENANTS.toReversed()), '--log-level', 'debug']);
      const ann = await visit(stack, 'ann');
      expect(await holdingsOf(ann, places)).toEqual(inheritedBy('ann', holdings));
      await expectLoad(ann, places, load);
      await expectNothingWasEmbedded(ann, () => stack.logs);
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
