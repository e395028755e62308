import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { flagOf, SETTINGS } from '@scratchwork/contracts';
import { Log, runCommand, spawnCommand } from '@scratchwork/testing';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { stackForTest, temporaryFolder } from './helpers.ts';

async function serve(args: string[], options: Parameters<typeof spawnCommand>[1]) {
  const child = spawnCommand(args, options);
  const exited = once(child, 'close');
  onTestFinished(() => void child.kill());
  const log = new Log();
  log.follow(child.stderr);
  const listening = await log.waitFor('gateway.listening');
  const stop = async (signal: NodeJS.Signals) => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { child, listening, stop };
}

test('--help lists every command and setting, and --version prints the version', async () => {
  const [help, version] = await Promise.all([runCommand(['--help']), runCommand(['--version'])]);
  expect(help.code).toBe(0);
  for (const name of Object.keys(SETTINGS)) expect(help.stdout).toContain(`  ${flagOf(name)} `);
  for (const name of ['call', 'connect', 'token', 'doctor'])
    expect(help.stdout).toContain(`scratchwork ${name}`);
  expect(version).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: '' });
});

test('flags beat the environment, which beats the config file, which is never rewritten', async () => {
  const file = join(temporaryFolder(), 'config.json');
  const content = '{ "http_path": "/file", "sse_path": "/file-sse", "max_cells_per_pad": 1 }';
  writeFileSync(file, content);
  const stack = await stackForTest({
    flags: ['--http-path=/flag'],
    env: { SCRATCHWORK_CONFIG_FILE: file, SCRATCHWORK_HTTP_PATH: '/env', SCRATCHWORK_SSE_PATH: '/env-sse' },
  });
  const { urls } = await stack.waitForLog('gateway.listening');
  expect(urls).toEqual([`${stack.url}/flag`, `${stack.url}/env-sse`, `unix:${stack.socketPath}`]);
  const cell = { language: 'txt', content: 'x' };
  const error = await (await stack.connect()).fail('scratch_create', { cells: [cell, cell] });
  expect(error.code).toBe('CAPACITY_LIMIT_REACHED');
  expect(readFileSync(file, 'utf8')).toBe(content);
});

test('a missing config file gets the effective values and no secrets, and then starts the same server', async () => {
  const cwd = temporaryFolder();
  const file = join(cwd, 'new', 'folder', 'config.json');
  const flags = ['--http-port', '0', '--preempt-age', '2', '--auth-token', 'ann:hush-1', '--enable-metrics'];
  const env = { SCRATCHWORK_AUTH_BEARER_TOKEN: 'hush-2', SCRATCHWORK_HTTP_PATH: '/env' };
  const first = await serve(['--stdio', '--config-file', file, ...flags], { cwd, env });
  expect(first.listening).toMatchObject({ urls: [], stdio: true });
  expect(await first.stop('SIGINT')).toBe(0);

  const text = readFileSync(file, 'utf8');
  const written = JSON.parse(text);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(text).not.toContain('hush');
  expect(Object.keys(written)).toEqual(Object.keys(SETTINGS).filter((name) => name in written));
  expect(written).toMatchObject({
    http_port: 0,
    enable_http: true,
    enable_metrics: true,
    preempt_age: '2',
    max_scratchpads: 1024,
    storage_dir: join(cwd, 'scratch-notebook'),
  });
  expect(existsSync(written.storage_dir)).toBe(true);

  expect(await runCommand(['--config-file', file], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no tokens'),
  });
  const second = await serve(['--config-file', file, '--auth-token', 'ann:hush-1'], { cwd });
  expect(second.listening.urls).toContain(`${String(second.listening.url)}/env`);
  // No client has spoken on stdin, so its end stops nothing.
  second.child.stdin.end();
  expect((await fetch(`${String(second.listening.url)}/healthz`)).status).toBe(200);
  expect(await second.stop('SIGTERM')).toBe(0);
});

test.each([
  [['--max-scratchpad', '3'], {}, /Unknown flag "--max-scratchpad".*--max-scratchpads/],
  [['--enable-http', 'maybe'], {}, /--enable-http: expected true or false/],
  [[], { SCRATCHWORK_PREEMPT_AGE: '1d' }, /SCRATCHWORK_PREEMPT_AGE: expected a positive/],
  [['--config-file', 'wrong.json'], {}, /http_port in the config file: expected a whole number/],
  [['--http-host', '0.0.0.0'], {}, /needs auth/],
  [['--storage-dir', 'wrong.json/inside'], {}, /--storage-dir: .* cannot be used/],
  [['--config-file', 'wrong.json/inside'], {}, /config file .* cannot be/],
  [['--stdio', '--token', 'hush'], {}, /--token needs --url/],
  [['--pad-store', 'postgres'], {}, /--pad-store postgres needs --database-url/],
  [['--s3-region', 'x', '--storage-uri', 's3://b/p'], {}, /no longer kept on S3.*scratchwork restore folder/],
  [[], { SCRATCHWORK_STORAGE_URI: 's3://b/p' }, /^SCRATCHWORK_STORAGE_URI: .*aws s3 sync/],
  [['--config-file', 'bucket.json'], {}, /^storage_uri in the config file: .*aws s3 sync/],
])('%j %j is a CONFIG_ERROR that creates nothing', async (args, env, message) => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'wrong.json'), '{"http_port": -1}');
  writeFileSync(join(cwd, 'bucket.json'), '{"s3_region": "x", "storage_uri": "s3://b/p"}');
  const { code, stdout, stderr } = await runCommand(['--config-file', 'new.json', ...args], { cwd, env });
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  const line = JSON.parse(stderr);
  expect(line).toMatchObject({ level: 'error', code: 'CONFIG_ERROR' });
  expect(`${line.message} ${line.hint}`).toMatch(message);
  expect(['new.json', 'scratch-notebook'].filter((name) => existsSync(join(cwd, name)))).toEqual([]);
});
