import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { runCommand, type Stack, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { PACKAGE_FLAGS } from '../notebooks/kit.ts';
import { onlyStores } from '../tenants/only-stores.ts';
import { NO_SEARCH, PATIENCE, temporaryFolder } from './helpers.ts';

const folder = mkdtempSync(join(tmpdir(), 'sw-commands-'));
const tokenFile = join(folder, 'tokens.json');
let token: string;
let stack: Stack;

beforeAll(async () => {
  const added = await runCommand(['token', 'add', 'bob', '--tenant', 'team', '--auth-token-file', tokenFile]);
  token = added.stdout.trim();
  stack = await startStack({
    flags: [...NO_SEARCH, '--auth-token-file', tokenFile],
    env: onlyStores('scratch-store', 'scene-ops'),
  });
});
afterAll(async () => {
  await stack.stop();
  rmSync(folder, { recursive: true });
});

describe('call', () => {
  const call = (args: string[], input?: string) =>
    runCommand(['call', ...args], {
      env: { SCRATCHWORK_TOKEN: token, PORT: new URL(stack.url).port },
      input,
    });

  test('reaches this machine without the proxy, and names a bad proxy without its password', async () => {
    const through = (HTTP_PROXY: string) =>
      runCommand(['call', 'scratch_list', '--url', stack.url, '--token', token], {
        env: { HTTP_PROXY, http_proxy: undefined, NO_PROXY: undefined, no_proxy: undefined },
      });
    // The server is no proxy, so a call that went through it would fail.
    expect(await through(stack.url)).toMatchObject({ code: 0 });
    const { code, stderr } = await through('http://ann:hush@:port');
    expect([code === 0, stderr.includes('hush')]).toEqual([false, false]);
    expect(stderr).toContain('HTTP_PROXY: expected a URL');
  });

  test('prints a result whole, with arguments from the line or from stdin', async () => {
    const content = 'é'.repeat(200_000);
    const pad = JSON.stringify({ scratch_id: 'big', cells: [{ language: 'txt', content }] });
    expect(await call(['scratch_create', '-'], pad)).toMatchObject({ code: 0, stderr: '' });
    const { code, stdout } = await call([
      'scratch_read',
      '{"scratch_id":"big"}',
      '--url',
      `${stack.url}/http`,
    ]);
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toEqual(
      await (await stack.connect({ token })).call('scratch_read', { scratch_id: 'big' }),
    );
  });

  test.each([
    [['scratch_read', '{"scratch_id":"none"}'], /"code":"NOT_FOUND"/],
    [['scratch_lst'], /scratch_list/],
    [['scratch_list', '{limit: 1}'], /^VALIDATION_ERROR: JSON/],
    [['scratch_list', '--token', 'wrong'], /^UNAUTHENTICATED/],
  ])('%j exits 1', async (args, message) => {
    const { code, stdout, stderr } = await call(args);
    expect(code).toBe(1);
    expect(stdout + stderr).toMatch(message);
  });
});

describe('the relay', () => {
  test.each(['v1', 'v2'] as const)(
    "passes on a %s client's text unchanged, and its cancellation",
    async (sdk) => {
      const client = await stack.connect({ transport: 'relay', sdk, token });
      const cell = { language: 'txt', content: 'line\u2028break 🙂' };
      await client.call('scratch_create', { scratch_id: sdk, cells: [cell] });
      expect(await client.call('scratch_read', { scratch_id: sdk })).toMatchObject({
        scratchpad: { cells: [cell] },
      });

      const cancellations = () => stack.logs.filter(({ code }) => code === 'CANCELLED').length;
      const before = cancellations();
      const store = stack.pidOf('scratch-store');
      process.kill(store, 'SIGSTOP');
      onTestFinished(() => void process.kill(store, 'SIGCONT'));
      // A call that is cancelled before it reaches the server leaves no trace there, so keep trying.
      const cancelOne = async () => {
        await expect(
          client.callRaw('scratch_list', {}, { signal: AbortSignal.timeout(200) }),
        ).rejects.toThrow();
        return cancellations();
      };
      await expect.poll(cancelOne, PATIENCE).toBeGreaterThan(before);
    },
  );

  test('passes on --toolsets, which is also no difference to the running services', async () => {
    const input = '{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n';
    const local = ['--storage-dir', stack.storageDir, '--enable-auth', 'false', ...NO_SEARCH];
    const call = '{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"list_workspaces"}}\n';
    for (const flags of [['--url', stack.url, '--token', token], local]) {
      const { stdout, stderr } = await runCommand(['--stdio', '--toolsets', 'core', ...flags], {
        input: input + call,
      });
      expect(stdout).toContain('"name":"scratch_read"');
      expect(stdout).not.toContain('"name":"scratch_list"');
      expect(stdout).toContain('"workspaces":[');
      expect(stderr).not.toContain('toolsets');
    }
  });

  test('keeps the digits of numbers in the structured result', async () => {
    const numbers = '"order":812345678901234567,"rate":2.0';
    const params = `{"name":"scratch_create","arguments":{"metadata":{${numbers}}}}`;
    const { stdout } = await runCommand(['--stdio', '--url', stack.url, '--token', token], {
      input: `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":${params}}\n`,
    });
    // In the text block the quotes are escaped, so only the structured part can match.
    expect(stdout).toContain(numbers);
  });

  test('answers what was piped in before it exits, and names a wrong token', async () => {
    const cwd = temporaryFolder();
    const input = 'nonsense\n{"jsonrpc":"2.0","id":7,"method":"tools/list"}\n';
    const { code, stdout } = await runCommand(['--stdio', '--url', stack.url, '--token', 'wrong'], {
      input,
      cwd,
    });
    expect(code).toBe(0);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { id: null, error: { code: -32700 } },
      { id: 7, error: { data: { code: 'UNAUTHENTICATED' } } },
    ]);
    expect(existsSync(join(cwd, 'scratch-notebook'))).toBe(false);
  });
});

describe('connect', () => {
  const DEFAULTS = ['--toolsets', 'core', '--brief-replies', '--max-result-chars', '80000'];
  const connect = async (args: string[], cwd: string) =>
    (await runCommand(['connect', ...args], { cwd, env: { XDG_DATA_HOME: join(cwd, 'data') } })).stdout;

  test("names the storage here if there is one, else the user's, always by absolute path", async () => {
    const cwd = temporaryFolder();
    const away = JSON.parse(await connect(['cursor'], cwd)).mcpServers.scratchwork;
    expect([away.command, away.args[0]].every((path) => isAbsolute(path) && existsSync(path))).toBe(true);
    expect(away.args.slice(1)).toEqual([
      '--stdio',
      '--storage-dir',
      join(cwd, 'data', 'scratchwork'),
      ...DEFAULTS,
    ]);

    mkdirSync(join(cwd, 'scratch-notebook'));
    const here = JSON.parse(await connect(['vscode', '--config-file', 'c.json'], cwd)).servers.scratchwork;
    expect(here.type).toBe('stdio');
    expect(here.args.slice(2)).toEqual([
      '--config-file',
      join(cwd, 'c.json'),
      '--storage-dir',
      join(cwd, 'scratch-notebook'),
      ...DEFAULTS,
    ]);
  });

  test('quotes a path so that the shell hands it on unchanged', async () => {
    const cwd = temporaryFolder();
    const line = await connect(['claude-code', '--storage-dir', "Ann's $pads"], cwd);
    const words = execFileSync('sh', ['-c', `printf '%s\\n' ${line}`], { encoding: 'utf8' })
      .trim()
      .split('\n');
    expect(words.slice(0, 6)).toEqual(['claude', 'mcp', 'add', '--scope', 'user', 'scratchwork']);
    expect(words.at(-4)).toBe(join(cwd, "Ann's $pads"));
  });

  test('prints the variables that the server needs, and none of their secrets', async () => {
    const plain = {
      HF_ENDPOINT: 'https://hub.example',
      NO_PROXY: '.corp',
      SCRATCHWORK_REDIS_URL: 'redis://cache:6379',
      http_proxy: 'http://proxy.example:3128',
    };
    const secret = {
      HF_TOKEN: 'hush',
      HTTPS_PROXY: 'ann:hush@proxy.example:3128',
      PIP_INDEX_URL: 'https://hush@index.example/simple',
      SCRATCHWORK_AI_API_KEY: 'hush',
      SCRATCHWORK_DATABASE_URL: 'postgres://ann:hush@db/pads',
      SCRATCHWORK_JUPYTER_TOKEN: 'hush',
      SCRATCHWORK_JUPYTER_URL: 'http://localhost:8888/?token=hush',
      SCRATCHWORK_AI_BASE_URL: 'https://ann:hush@models.example/v1',
    };
    const env = { ...plain, ...secret, UNRELATED: 'hush', HF_HOME: '' };
    const { stdout, stderr } = await runCommand(['connect', 'cursor'], { cwd: temporaryFolder(), env });
    const printed = JSON.parse(stdout).mcpServers.scratchwork.env;
    expect(printed).toMatchObject(plain);
    expect(printed).not.toHaveProperty('HF_HOME');
    for (const name of Object.keys(secret)) {
      expect(printed[name]).toBe(`<YOUR_${name}>`);
      expect(stderr).toContain(name);
    }
    expect(stdout + stderr).not.toContain('hush');
  });

  test('picks the tools and replies that suit the client, unless told otherwise', async () => {
    const urlOf = async (...flags: string[]) =>
      JSON.parse(await connect(['cursor', ...flags], temporaryFolder())).mcpServers.scratchwork.url;
    expect(await urlOf('--url', 'https://team.example')).toBe(
      'https://team.example/mcp?max_chars=80000&brief=true&toolsets=core',
    );
    expect(
      await urlOf(
        '--url',
        'https://team.example',
        '--max-result-chars',
        '30000',
        '--toolsets',
        'all',
        '--brief-replies',
        'false',
      ),
    ).toBe('https://team.example/mcp?max_chars=30000&toolsets=all&brief=false');
    const { args } = JSON.parse(await connect(['cursor', '--toolsets', 'all'], temporaryFolder())).mcpServers
      .scratchwork;
    expect(args.join(' ').match(/--toolsets \S+/g)).toEqual(['--toolsets all']);
  });

  test('says that a workspace in the URL is not where pads go', async () => {
    const url = 'https://team.example/mcp?workspace=Notes';
    const { stderr } = await runCommand(['connect', 'codex', '--url', url]);
    expect(stderr).toContain('stay personal, unless you also give --default-workspace');
  });

  test('gives Claude Desktop the relay for a remote server', async () => {
    const printed = await connect(
      ['claude-desktop', '--url', stack.url, '--token', token],
      temporaryFolder(),
    );
    const { args, env } = JSON.parse(printed).mcpServers.scratchwork;
    const input = '{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n';
    const { stdout } = await runCommand(args.slice(1), { env, input });
    expect(JSON.parse(stdout).result.tools.length).toBeGreaterThan(0);
  });
});

test('token adds, lists and removes, and a server takes the token', async () => {
  expect(readFileSync(tokenFile, 'utf8')).not.toContain(token);
  expect(await (await stack.connect({ token })).listTools()).not.toEqual([]);

  const copy = join(temporaryFolder(), 'tokens.json');
  cpSync(tokenFile, copy);
  const manage = (...args: string[]) => runCommand(['token', ...args, '--auth-token-file', copy]);
  expect((await manage('list')).stdout).toBe('bob\tteam\n');
  expect((await manage('remove', 'bob')).code).toBe(0);
  expect(await manage('remove', 'bob')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^NOT_FOUND/),
  });
  expect(await runCommand(['token', 'list'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--auth-token-file'),
  });
});

test('--workspace gives one workspace to a local client, a relayed one and the URL that connect prints', async () => {
  const name = 'Q3 & "plans"';
  await runCommand(['workspace', 'create', name, '--url', stack.url, '--token', token]);
  const local = await stack.connect({ transport: 'stdio', workspace: name });
  const { sceneId } = await local.call('create_scene', { title: 'Plan' });
  const relayed = await stack.connect({ transport: 'relay', token, workspace: name });
  expect(await relayed.call('search_workspace_scenes', { query: '' })).toMatchObject({
    scenes: [{ sceneId }],
  });

  const setUp = async (...flags) =>
    JSON.parse(
      (await runCommand(['connect', 'cursor', '--workspace', name, ...flags], { cwd: temporaryFolder() }))
        .stdout,
    ).mcpServers.scratchwork;
  expect((await setUp()).args.join('|')).toContain(`|--workspace|${name}`);
  const { url } = await setUp('--url', stack.url);
  const remote = await stack.connect({ token, query: new URL(url).search });
  const { workspaceId } = await remote.call('get_scene', { sceneId });

  const rest = (path, method = 'GET') =>
    fetch(`${stack.url}/api/workspaces${path}`, { method, headers: { authorization: `Bearer ${token}` } });
  expect(await (await rest('')).json()).toMatchObject({ workspaces: [{ id: workspaceId, name }] });
  await rest(`/${String(workspaceId)}`, 'DELETE');
  expect((await local.fail('search_workspace_scenes', { query: '' })).code).toBe('NOT_FOUND');
});

// This is the end of the shared server.
test('the relay carries a v1 and a v2 client, and reports a server that has gone', async () => {
  const clients = await Promise.all(
    (['v1', 'v2'] as const).map((sdk) =>
      stack.connect({ transport: 'relay', sdk, token, query: 'readonly=true' }),
    ),
  );
  for (const client of clients) {
    const names = (await client.listTools()).map(({ name }) => name);
    expect(names).toContain('scratch_list');
    expect(names).not.toContain('scratch_create');
    expect((await client.fail('scratch_read', { scratch_id: 'none' })).code).toBe('NOT_FOUND');
  }

  process.kill(stack.pidOf('gateway'), 'SIGTERM');
  await stack.waitForLog('gateway.stopped');
  for (const client of clients) expect((await client.fail('scratch_list')).code).toBe('UNAVAILABLE');
});

describe('doctor', () => {
  const verdicts = (stdout: string) =>
    [...stdout.matchAll(/^(ok|FAIL) +(\S+)/gm)].map(([, verdict, name]) => `${verdict} ${name}`);

  test('passes a sound set-up, with the real model', { timeout: 600_000 }, async () => {
    const { code, stdout } = await runCommand(['doctor', ...PACKAGE_FLAGS], { cwd: temporaryFolder() });
    expect(verdicts(stdout)).toEqual([
      'ok platform',
      'ok storage',
      'ok scratch-store',
      'ok validation',
      'ok kernel-runner',
      'ok scene-ops',
      'ok web',
      'ok model',
      'ok python',
      'ok sandbox',
    ]);
    expect(stdout).toContain('384 dimensions');
    expect(code).toBe(0);
  });

  test('gives the fix for each failure', async () => {
    const cwd = temporaryFolder();
    writeFileSync(join(cwd, 'file'), '');
    const storage = await runCommand(['doctor', '--storage-dir', 'file'], { cwd });
    expect(storage).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^FAIL +storage.*\n +Fix: .*--storage-dir/m),
    });

    mkdirSync(join(cwd, 'pads'));
    writeFileSync(join(cwd, 'pads', 'FORMAT'), '{"format":999}');
    const { code, stdout } = await runCommand([
      'doctor',
      '--storage-dir',
      cwd,
      '--embedding-model',
      cwd,
      ...PACKAGE_FLAGS,
    ]);
    expect(verdicts(stdout)).toEqual([
      'ok platform',
      'ok storage',
      'FAIL scratch-store',
      'ok validation',
      'ok kernel-runner',
      'ok scene-ops',
      'ok web',
      'FAIL model',
      'ok python',
      'ok sandbox',
    ]);
    expect(stdout).toMatch(/format 999.*\n +Fix: Upgrade/);
    expect(stdout).toMatch(/Fix: .*--embedding-model/);
    expect(code).toBe(1);
  });
});
