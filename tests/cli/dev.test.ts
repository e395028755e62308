import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { SERVICES } from '@scratchwork/contracts';
import { endpointVariables } from '@scratchwork/service-kit';
import { commandEnvironment, Log } from '@scratchwork/testing';
import { expect, onTestFinished, test } from 'vitest';
import { REPOSITORY, stackForTest, temporaryFolder } from './helpers.ts';

const read = (path: string) => readFileSync(join(REPOSITORY, path), 'utf8');

test('every service has a dev script, and a loopback address of its own', () => {
  const env = parseEnv(read('dev.env'));
  for (const name of SERVICES) {
    const { scripts, exports } = JSON.parse(read(`apps/${name}/package.json`));
    expect(scripts.dev).toBe(`node ../../bin/lib/dev.js ${join(exports['./main'])}`);
    expect(env[endpointVariables(name).address]).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(env[endpointVariables(name).secret]).toBeTruthy();
  }
  expect(new Set(SERVICES.map((name) => env[endpointVariables(name).address])).size).toBe(SERVICES.length);
});

test('a gateway that is given every address uses those services, and starts no supervisor', async () => {
  const folder = temporaryFolder();
  const env = Object.fromEntries(
    SERVICES.flatMap((name) => [
      [endpointVariables(name).address, join(folder, `${name}.sock`)],
      [endpointVariables(name).secret, 'development'],
    ]),
  );
  const own = {
    SCRATCHWORK_STORAGE_DIR: folder,
    SCRATCHWORK_LOG_LEVEL: 'debug',
    SCRATCHWORK_ENABLE_SEMANTIC_SEARCH: 'no',
  };
  const store = spawn(process.execPath, [join(REPOSITORY, 'apps/scratch-store/src/main.ts')], {
    env: commandEnvironment({ ...env, ...own }),
  });
  const exited = once(store, 'exit');
  onTestFinished(async () => {
    store.kill();
    await exited;
  });
  const log = new Log();
  log.follow(store.stderr);

  const [stack] = await Promise.all([stackForTest({ env }), log.waitFor('service.listening')]);
  expect(await (await stack.connect()).call('scratch_create')).toMatchObject({ ok: true });
  expect(existsSync(stack.storageDir)).toBe(false);
});
