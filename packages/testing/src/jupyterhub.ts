import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { cacheDirectory } from '@scratchwork/service-kit';
import { freePort } from './ports.ts';

const run = promisify(execFile);

const PACKAGES = ['jupyterhub==6.1.1', 'jupyter-server==2.21.3', 'ipykernel==7.4.0'];
const PROXY = 'configurable-http-proxy@5.3.0';
const GUIDE = new URL('../../../docs/operating/jupyterhub.md', import.meta.url);

/** The folders of the Hub's programs and of its proxy, which are fetched on first use. */
async function cachedPrograms(): Promise<string[]> {
  const prefix = join(cacheDirectory(), 'test-jupyterhub');
  const finished = join(prefix, 'installed');
  const wanted = [...PACKAGES, PROXY].join();
  if (!existsSync(finished) || readFileSync(finished, 'utf8') !== wanted) {
    await run('python3', ['-m', 'venv', '--clear', prefix]);
    await run(join(prefix, 'bin', 'pip'), ['install', '--quiet', ...PACKAGES]);
    await run('npm', ['install', '--prefix', prefix, '--no-audit', '--no-fund', '--ignore-scripts', PROXY]);
    await writeFile(finished, wanted);
  }
  return [join(prefix, 'bin'), join(prefix, 'node_modules', '.bin')];
}

/** A JupyterHub of the test's own on loopback, whose users and files outlast `halt`. */
class TestHub {
  readonly url: string;
  readonly token = randomBytes(32).toString('hex');
  readonly folder = mkdtempSync(join(tmpdir(), 'sw-hub-'));
  /** What the Hub, its proxy and its servers have printed. */
  output = '';
  #process: ChildProcess | undefined;

  constructor(port: number) {
    this.url = `http://127.0.0.1:${port}`;
  }

  /** Calls the Hub's API as the service. */
  api(method: string, route: string): Promise<Response> {
    return fetch(`${this.url}/hub/api/${route}`, {
      method,
      headers: { authorization: `token ${this.token}` },
    });
  }

  async resume(): Promise<void> {
    const folders = process.env.JUPYTERHUB ? [join(process.env.JUPYTERHUB, '..')] : await cachedPrograms();
    const env = {
      PATH: [...folders, process.env.PATH].join(delimiter),
      SCRATCHWORK_JUPYTERHUB_TOKEN: this.token,
    };
    const hub = spawn(process.env.JUPYTERHUB || join(folders[0] as string, 'jupyterhub'), [], {
      cwd: this.folder,
      env,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.#process = hub;
    const from = this.output.length;
    await new Promise<void>((resolve, reject) => {
      hub
        .once('error', reject)
        .once('exit', () => reject(new Error(`JupyterHub did not start:\n${this.output}`)));
      hub.stderr.on('data', (chunk: Buffer) => {
        this.output += chunk.toString();
        if (this.output.includes('JupyterHub is now running', from)) resolve();
      });
    });
  }

  /** Goes to the Hub alone, and not to its proxy or servers. */
  signal(name: NodeJS.Signals): void {
    this.#process?.kill(name);
  }

  /** The Hub stops its proxy and every server as it goes. */
  async halt(): Promise<void> {
    const hub = this.#process;
    this.#process = undefined;
    if (hub?.kill()) await once(hub, 'exit');
  }

  async stop(): Promise<void> {
    await this.halt();
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Runs the configuration that the guide prints, on free ports, followed by the Python in `more`. */
export async function startJupyterHub(more = ''): Promise<TestHub> {
  const hub = new TestHub(await freePort());
  const config = [
    /```python\n(.*?)```/s.exec(readFileSync(GUIDE, 'utf8'))?.[1],
    `c.JupyterHub.port = ${new URL(hub.url).port}`,
    `c.JupyterHub.hub_port = ${await freePort()}`,
    `c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:${await freePort()}"`,
    'c.Spawner.args.append("--allow-root")',
    'c.Spawner.http_timeout = 120',
    more,
  ];
  await writeFile(join(hub.folder, 'jupyterhub_config.py'), config.join('\n'));
  try {
    await hub.resume();
  } catch (error) {
    await hub.stop();
    throw error;
  }
  return hub;
}
