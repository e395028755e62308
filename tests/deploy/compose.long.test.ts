import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { SERVICES } from '@scratchwork/contracts';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { SERVICE_TABLE } from '../../apps/cli/src/supervisor/services.ts';
import root from '../../package.json' with { type: 'json' };
import { PATIENCE } from '../cli/helpers.ts';
import { textOf } from '../diagrams/helpers.ts';
import { evaluate, startKernel } from '../notebooks/kit.ts';
import { places, search, untilIndexed } from '../search/searching.ts';
import { Deployment } from './deployment.ts';
import { type Engine, startEngine } from './engine.ts';
import { promtool, TELEMETRY } from './promtool.ts';
import { connect, rest, useLazyParts, useTools, useWebApp } from './tour.ts';

/** Long enough to build the images with nothing cached. */
const BUILD_MS = 1_800_000;
const RELEASE_0_2_0 = '9212e0d';
const RUNNING = ['gateway', ...SERVICES, 'redis', 'postgres'];
const TLS = { COMPOSE_PROFILES: 'tls', SCRATCHWORK_PUBLIC_URL: 'https://localhost' };
/** The tour starts nine parsers at once, which on a busy machine outlasts the default. */
const PATIENT_CHECKS = 'SCRATCHWORK_VALIDATION_REQUEST_TIMEOUT=100s\n';

let engine: Engine, deployment: Deployment, url: string, secureUrl: string, token: string, stored;

beforeAll(async () => {
  engine = await startEngine();
  url = `http://127.0.0.1:${await engine.reach(8765)}`;
  secureUrl = `https://localhost:${await engine.reach(443)}`;
}, BUILD_MS);
afterAll(() => engine?.stop());

async function clientOf(bearer = token, base = url) {
  const client = await connect(base, bearer);
  onTestFinished(() => client.close());
  return client;
}

async function untilReady(): Promise<void> {
  const services = Object.fromEntries(SERVICES.map((name) => [name, { status: 'ready' }]));
  await expect.poll(() => rest(url, token, '/readyz'), PATIENCE).toEqual({ ok: true, services });
}

async function expectStored(base = url): Promise<void> {
  const client = await clientOf(token, base);
  expect(await textOf(client, 'scratch_read', { scratch_id: stored.scratch_id })).toContain('kitten');
  await untilIndexed(client);
  expect(places(await search(client, 'a napping cat', { mode: 'semantic' }))).toContain(
    `${stored.scratch_id}/note`,
  );
  expect(await textOf(client, 'read_checkpoint', { id: stored.checkpointId })).toContain('Hello');
  const { outputs } = await client.call('execute_cell', { path: stored.path, cell_index: 0 });
  expect(outputs[0].text).toBe('42 sandbox\n');
  expect(await rest(base, token, `/api/scenes/${stored.sceneId}`)).toMatchObject({ title: 'First' });
}

/** For `localhost`, Caddy signs with an authority of its own. This test trusts that one until it ends. */
async function trustProxy(): Promise<string> {
  const authority = await deployment.exec('proxy', 'cat /data/caddy/pki/authorities/local/root.crt');
  const usual = getCACertificates();
  setDefaultCACertificates([...usual, authority]);
  onTestFinished(() => setDefaultCACertificates(usual));
  await expect.poll(async () => (await fetch(`${secureUrl}/healthz`)).status, PATIENCE).toBe(200);
  return authority;
}

describe('a new deployment', { timeout: 600_000 }, () => {
  beforeAll(async () => {
    deployment = new Deployment(engine);
    await deployment.checkOut();
    deployment.write('infra/settings/all.env', PATIENT_CHECKS);
    deployment.write(
      'infra/settings/web.env',
      'SCRATCHWORK_AI_BASE_URL=http://model:8000/v1\nSCRATCHWORK_AI_MODEL=scripted\n',
    );
    // An image from an earlier run would hide this run's source.
    await deployment.up('--build');
    token = await deployment.exec('gateway', 'cat /tokens/first-token');
  }, BUILD_MS);
  afterAll(() => deployment.remove());

  test('the first token uses every service through the gateway, and nobody else gets in', async () => {
    expect((await fetch(`${url}/mcp`, { method: 'POST' })).status).toBe(401);
    stored = { ...(await useTools(await clientOf())), ...(await useWebApp(url, token)) };
    await untilReady();
    expect(await deployment.exec('scene-ops', "find /data -name '*.db' -o -name '*.sqlite'")).toBe('');
    expect(await deployment.exec('scratch-store', 'find /data -type f')).toBe('');
  });

  test('the plain port is published on loopback only', async () => {
    expect(await deployment.sh('docker compose port gateway 8765')).toBe('127.0.0.1:8765');
  });

  test('a token that is added works at once, for a tenant of its own', async () => {
    await deployment.exec('gateway', 'rm /tokens/first-token');
    const ann = await deployment.exec('gateway', 'scratchwork token add ann');
    await expect.poll(() => rest(url, ann, '/api/workspaces'), PATIENCE).toMatchObject({ workspaces: [] });
    expect(await textOf(await clientOf(ann), 'scratch_list', {})).not.toContain(stored.scratch_id);
  });

  test('scene chat finds its way from web back to the gateway', async () => {
    await deployment.sh(`docker run --detach --name scratchwork-test-model --no-healthcheck --user 0 \\
      --network scratchwork-test_services --network-alias model --volume "$PWD:/source:ro" \\
      scratchwork-test-server:${root.version} node /source/tests/deploy/model-main.ts`);
    onTestFinished(async () => {
      await deployment.sh('docker rm --force scratchwork-test-model');
    });
    const { workspaceId, sceneId } = stored;
    const chat = async () => {
      const response = await fetch(`${url}/api/ai/scene-chat`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify({ workspaceId, sceneId, messages: [{ role: 'user', content: 'Hi' }] }),
      });
      return response.text();
    };
    await expect.poll(chat, { ...PATIENCE, interval: 3000 }).toMatch(/get_scene.*"type":"done"/s);
  });

  test("doctor passes in the gateway's container, which has no storage", async () => {
    expect(await deployment.exec('gateway', 'scratchwork doctor')).toMatch(/^ok +storage +not needed/m);
  });

  test('each container has only its own secrets, and no log or description has any', async () => {
    const listing = await deployment.sh('docker compose run --rm -T init grep -r . /vault/all');
    const secrets = listing.split('\n').map((line) => line.replace('/vault/all/', '').split(':'));
    const seen = {};
    for (const name of RUNNING) {
      const files = await deployment.exec(name, 'grep -r . /secrets');
      seen[name] = secrets.flatMap(([secret, value]) => (files.includes(value) ? secret : [])).toSorted();
    }
    expect(seen).toEqual({
      ...Object.fromEntries(RUNNING.map((name) => [name, [name]])),
      gateway: [...SERVICES, 'redis'].toSorted(),
      'scratch-store': ['embedding', 'postgres', 'scratch-store', 'validation'],
      'scene-ops': ['postgres', 'redis', 'scene-ops'],
    });
    const shown = (await deployment.sh('docker compose logs')) + JSON.stringify(await deployment.inspect());
    expect(shown).toContain('gateway.listening');
    for (const value of [token, ...secrets.map(([, text]) => text)]) expect(shown).not.toContain(value);
  });

  test.for(RUNNING)('%s has no privileges, and limits on its memory and processes', async (name) => {
    // The first of each pair is the file of cgroups v2, and the second that of v1.
    const report = await deployment.exec(
      name,
      `sh -c 'cat /proc/self/status /proc/mounts; cd /sys/fs/cgroup
      echo memory=$(cat memory.max memory/memory.limit_in_bytes) pids=$(cat pids.max pids/pids.max)'`,
    );
    expect(report).toMatch(/^Uid:\t[1-9]/m);
    expect(report).toMatch(/^CapBnd:\t0+$/m);
    expect(report).toMatch(/^NoNewPrivs:\t1$/m);
    expect(report).toMatch(/^\S+ \/ \S+ ro,/m);
    expect(report).toMatch(/^memory=\d{10} pids=\d{4}$/m);
  });

  test("tenants' processes count neither against each other nor against the services", async () => {
    // The lowest RLIMIT_NPROC under which a fork succeeds is the count that Linux keeps for that user.
    const servicesCount = async () => {
      const probe =
        'for n in $(seq 10 10 4000); do prlimit --nproc=$n sh -c "/bin/true & wait" && break; done';
      return Number(await deployment.exec('gateway', `sh -c '${probe}; echo $n'`));
    };
    const before = await servicesCount();
    expect(before).toBeGreaterThan(10);
    const bob = await deployment.exec('gateway', 'scratchwork token add bob');
    await expect.poll(() => rest(url, bob, '/api/workspaces'), PATIENCE).toHaveProperty('workspaces');
    // Together these are more than the 256 that each tenant may have.
    const hold = "import subprocess; print(len([subprocess.Popen(['sleep', '120']) for _ in range(180)]))";
    const kernels = [];
    for (const client of [await clientOf(), await clientOf(bob)]) {
      const kernel_id = await startKernel(client);
      kernels.push({ client, kernel_id });
      expect(await evaluate(client, kernel_id, hold)).toBe('180');
    }
    expect(await servicesCount()).toBeLessThan(before + 100);
    for (const { client, kernel_id } of kernels) await client.call('stop_kernel', { kernel_id });
  });

  test('kernel-runner reaches the gateway and none of the stores', async () => {
    const ports = { gateway: 8765, redis: 6379, postgres: 5432, 'scratch-store': 8771, 'scene-ops': 8774 };
    const reached = new Set();
    for (const [name, port] of Object.entries(ports)) {
      const [{ NetworkSettings }] = await deployment.inspect(name);
      for (const { IPAddress } of Object.values(NetworkSettings.Networks)) {
        const attempt = `bash -c 'timeout 3 bash -c ": >/dev/tcp/${IPAddress}/${port}"; echo $?'`;
        if ((await deployment.exec('kernel-runner', attempt)) === '0') reached.add(name);
      }
    }
    expect([...reached]).toEqual(['gateway']);
  });

  test("kernel-runner's image has no other service's code or packages", async () => {
    expect(await deployment.exec('kernel-runner', 'ls apps')).toBe('cli\nkernel-runner');
    const packages = (await deployment.exec('kernel-runner', 'ls node_modules')).split('\n');
    expect(packages).toContain('@jupyterlab');
    expect(
      packages.filter((name) => /lancedb|onnx|tree-sitter|excalidraw|kysely|redis|^pg$/.test(name)),
    ).toEqual([]);
  });

  test("scratch-store has the supervisor's tuning", async () => {
    const processes = await deployment.exec(
      'scratch-store',
      "sh -c 'cat /proc/*/cmdline /proc/*/environ; :'",
    );
    const { nodeFlags = [], env = {} } = SERVICE_TABLE['scratch-store'];
    expect(processes.split('\0')).toEqual(
      expect.arrayContaining([...nodeFlags, ...Object.entries(env).map((pair) => pair.join('='))]),
    );
  });

  test('Redis wants its password, and syncs a write before it answers', async () => {
    expect(await deployment.exec('redis', 'redis-cli ping')).toContain('NOAUTH');
    const config = await deployment.exec(
      'redis',
      `sh -c 'redis-cli -a $(cat /secrets/redis) config get "append*"'`,
    );
    expect(config).toContain('appendfsync\nalways');
    expect(config).toContain('appendonly\nyes');
  });

  test("Prometheus' token reads metrics that promtool accepts, with all that alerts and panels ask for", async () => {
    expect((await fetch(`${url}/metrics`)).status).toBe(401);
    const bearer = await deployment.sh('docker compose run --rm -T init cat /vault/prometheus/metrics-token');
    const answer = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${bearer}` } });
    const metrics = await answer.text();
    await promtool(['check', 'metrics'], metrics);
    const queries = ['alerts.yml', 'grafana/dashboards/scratchwork.json'].map((file) =>
      readFileSync(join(TELEMETRY, file), 'utf8'),
    );
    const asked = new Set(queries.join().match(/scratchwork_\w+/g));
    expect([...asked].filter((name) => !metrics.includes(`# TYPE ${name.replace(/_bucket$/, '')} `))).toEqual(
      [],
    );
  });

  test('`up` builds nothing, and after a change of source `--build` replaces only the layer of code', async () => {
    const layers = async () => {
      const images = ['server', 'kernel-runner'].map((name) => `scratchwork-test-${name}:${root.version}`);
      const found = JSON.parse(await deployment.sh(`docker image inspect ${images.join(' ')}`));
      return found.map(({ RootFS }) => RootFS.Layers);
    };
    const containers = () => deployment.sh('docker compose ps --quiet | sort');
    const before = { layers: await layers(), containers: await containers() };
    await deployment.sh("echo '// A change.' >> apps/kernel-runner/src/main.ts");
    await deployment.up();
    expect({ layers: await layers(), containers: await containers() }).toEqual(before);

    await deployment.up('--build');
    const after = await layers();
    expect(after.map((all) => all.slice(0, -1))).toEqual(before.layers.map((all) => all.slice(0, -1)));
    expect(await deployment.exec('kernel-runner', 'tail -1 apps/kernel-runner/src/main.js')).toBe(
      '// A change.',
    );
  });

  test('every container stops cleanly, and the data and tokens outlast `restart` and `down`', async () => {
    await deployment.sh('docker compose restart');
    await deployment.up();
    await expectStored();
    await deployment.sh('docker compose stop');
    const failed = (await deployment.inspect()).filter(({ State }) => State.ExitCode !== 0);
    expect(failed.map(({ service }) => service)).toEqual([]);
    await deployment.sh('docker compose down');
    await deployment.up();
    await expectStored();
  });

  test("a service's secret and the database's password can be replaced", async () => {
    const password = () => deployment.exec('postgres', 'cat /secrets/postgres');
    const before = await password();
    await deployment.sh(String.raw`
      docker compose run --rm -T init rm /vault/all/kernel-runner /vault/all/postgres
      docker compose up --detach --force-recreate
      docker compose exec -T postgres sh -c \
        'echo "ALTER USER scratchwork PASSWORD '\''$(cat /secrets/postgres)'\''" | psql -U scratchwork'`);
    expect(await password()).not.toBe(before);
    await untilReady();
    await expectStored();
  });

  test('a backup restores into an empty install, with the old tokens', async () => {
    await deployment.sh(`
      (umask 077; docker compose exec -T gateway scratchwork backup - > new.tar) && mv new.tar backup.tar
      docker compose cp gateway:/tokens/tokens.json .
      docker compose down --volumes
      docker compose up --detach --wait`);
    await expect(rest(url, token, '/api/workspaces')).rejects.toThrow('401');
    await deployment.sh(`
      docker compose exec -T gateway scratchwork restore - < backup.tar
      docker compose exec -T gateway sh -c 'cat > /tokens/tokens.json' < tokens.json`);
    await expect.poll(() => rest(url, token, '/api/workspaces'), PATIENCE).toHaveProperty('workspaces');
    await expectStored();
  });

  test('the command for a large archive restores too', async () => {
    await deployment.sh(`
      docker compose down --volumes
      docker compose up --detach --wait
      docker compose run --rm -T --volume /home/node --env TMPDIR=/home/node gateway scratchwork restore - < backup.tar
      docker compose exec -T gateway sh -c 'cat > /tokens/tokens.json' < tokens.json`);
    await expect.poll(() => rest(url, token, '/api/workspaces'), PATIENCE).toHaveProperty('workspaces');
    await expectStored();
  });

  test('a second scratch-store serves the same pads when the first has gone', async () => {
    const [first] = await deployment.inspect('scratch-store');
    await deployment.up('--scale scratch-store=2');
    await deployment.sh(`docker stop ${first.Id}`);
    const client = await clientOf();
    const read = () => textOf(client, 'scratch_read', { scratch_id: stored.scratch_id });
    await expect.poll(read, PATIENCE).toContain('kitten');
    await deployment.sh(`docker rm ${first.Id}`);
  });

  test.for([
    ['https://localhost/', ''],
    ['https://localhost/notes/', '/notes'],
  ])('the tls profile serves everything at %s', async ([SCRATCHWORK_PUBLIC_URL, path]) => {
    deployment.setVariables({ ...TLS, SCRATCHWORK_PUBLIC_URL });
    await deployment.sh('docker compose build proxy');
    await deployment.up();
    await trustProxy();
    expect(await rest(secureUrl, token, `${path}/api/scenes/${stored.sceneId}`)).toMatchObject({
      title: 'First',
    });
    await expectStored(secureUrl);
  });
});

describe('a deployment of 0.2.0', { timeout: BUILD_MS }, () => {
  beforeAll(async () => {
    deployment = new Deployment(engine);
    await deployment.checkOut(RELEASE_0_2_0);
    deployment.setVariables(TLS);
    deployment.write('infra/settings/all.env', PATIENT_CHECKS);
    // Its images' names are not the project's, and so might be those of a real deployment.
    await deployment.sh("sed -i 's/image: scratchwork-/image: scratchwork-test-old-/' docker-compose.yml");
    // That release did not start under Podman.
    if (engine.command === 'podman')
      await deployment.sh(
        "sed -i 's/driver: local/driver: json-file/; s/systempaths=unconfined/unmask=ALL/' docker-compose.yml",
      );
    await deployment.up();
    token = await deployment.exec('gateway', 'cat /tokens/first-token');
  }, BUILD_MS);
  afterAll(() => deployment.remove());

  test('is upgraded with its data, tokens, secrets and certificates', async () => {
    const client = await clientOf();
    stored = { ...(await useTools(client, '0.2.0')), ...(await useWebApp(url, token)) };
    const hide =
      "import os; os.mkdir('own', 0o700); open('own/note', 'w').write('mine'); os.chmod('own/note', 0o600)";
    await evaluate(client, await startKernel(client), hide);
    const ann = await deployment.exec('gateway', 'scratchwork token add ann');
    const authority = await trustProxy();
    const secrets = await deployment.exec('gateway', 'grep -r . /secrets | sort');
    expect(await deployment.exec('scratch-store', 'ls /data/pads')).not.toBe('');

    await deployment.checkOut();
    deployment.write('infra/settings/all.env', PATIENT_CHECKS);
    await deployment.sh('docker compose build');
    await deployment.up();

    expect(await deployment.exec('gateway', 'scratchwork --version')).toBe(root.version);
    expect(await trustProxy()).toBe(authority);
    expect(await deployment.exec('gateway', 'grep -r . /secrets | sort')).toBe(secrets);
    await untilReady();
    await expectStored(secureUrl);
    expect(await rest(url, ann, '/api/workspaces')).toMatchObject({ workspaces: [] });
    const upgraded = await clientOf();
    const append = "open('own/note', 'a').write(' still'); print(open('own/note').read())";
    expect(await evaluate(upgraded, await startKernel(upgraded), append)).toBe('mine still');
    const folders = (await deployment.exec('scratch-store', 'ls /data')).split('\n');
    expect(folders.filter((name) => name.startsWith('pads'))).toEqual(['pads.moved']);
    await deployment.exec('scratch-store', 'rm -r /data/pads.moved');
    await deployment.sh('docker compose restart scratch-store');
    await untilReady();
    await expectStored();
    await useTools(upgraded);
    await useLazyParts(upgraded);
  });
});
