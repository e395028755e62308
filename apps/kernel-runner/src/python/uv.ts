import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ToolError } from '@scratchwork/contracts';
import { cachedFolder, type Setup, step } from './cached-folder.ts';
import { inspectInterpreter, programIn, run } from './interpreter.ts';
import { UV } from './pins.ts';

const CANDIDATES = ['python3', 'python3.14', 'python3.13', 'python3.12', 'python3.11', 'python'];
/** The oldest Python 3 that can fetch uv. Kernels run on a later one, which uv finds or downloads. */
const OLDEST_MINOR = 9;

/** uv reads none of pip's settings, which is where operators have named their index. */
const FROM_PIP: Record<string, string> = {
  'index-url': 'UV_DEFAULT_INDEX',
  'extra-index-url': 'UV_INDEX',
  'find-links': 'UV_FIND_LINKS',
  'trusted-host': 'UV_INSECURE_HOST',
  cert: 'SSL_CERT_FILE',
  'client-cert': 'SSL_CLIENT_CERT',
  proxy: 'HTTPS_PROXY',
};

/** Runs uv, and resolves to what it printed. */
export type Uv = (args: string[], options: { signal: AbortSignal; cwd?: string }) => Promise<string>;

/** The later of these sections wins. */
function pipSettings(listing: string): Map<string, string> {
  const lines = [...listing.matchAll(/^(global|install|:env:)\.([\w-]+)='(.*)'\r?$/gm)];
  const inOrder = ['global', 'install', ':env:'].flatMap((name) =>
    lines.filter(([, section]) => section === name),
  );
  return new Map(inOrder.map(([, , name = '', value = '']) => [name, value.replaceAll('\\n', ' ').trim()]));
}

async function uvIn(environment: string): Promise<Uv | undefined> {
  const program = programIn(environment, 'uv');
  if (!existsSync(program)) return undefined;
  const listed = await run(programIn(environment, 'python'), ['-I', '-m', 'pip', 'config', 'list']).catch(
    () => undefined,
  );
  if (!listed) return undefined;
  const pip = pipSettings(listed.stdout);
  const variables = [...pip].flatMap(([name, value]) => {
    const variable = FROM_PIP[name];
    return variable ? [[variable, name === 'find-links' ? value.replace(/\s+/g, ',') : value] as const] : [];
  });
  const env = { UV_SYSTEM_CERTS: '1', ...Object.fromEntries(variables), ...process.env, NO_COLOR: '1' };
  const hasNoIndex = /^(1|true|yes|on)$/i.test(pip.get('no-index') ?? '');
  return async (args, { signal, cwd = environment }) => {
    const all = [...args, ...(hasNoIndex && args[0] === 'pip' ? ['--no-index'] : [])];
    return (await run(program, all, { env, cwd, signal, maxBuffer: 64 * 1024 ** 2 })).stdout;
  };
}

async function anyPython(): Promise<string> {
  for (const command of CANDIDATES) {
    const found = await inspectInterpreter(command);
    if (found && found.version[1] >= OLDEST_MINOR) return realpath(found.executable);
  }
  throw new ToolError(
    'KERNEL_START_FAILED',
    'Running code needs Python 3.11 to 3.14, and the server has none.',
    {
      hint: 'Install it there, or set --python. The file tools work without it.',
    },
  );
}

/** The uv that is installed beside the interpreter `named`, or else one of our own, which pip fetches. */
export async function provideUv(setup: Setup, named?: string): Promise<Uv> {
  const beside = named && (await uvIn(dirname(dirname(named))));
  if (beside) return beside;
  const { signal } = setup;
  const build = async (folder: string): Promise<void> => {
    const base = named ?? (await anyPython());
    await step(
      setup,
      'fetching uv',
      'Check that pip can reach its index. On Debian and Ubuntu, install python3-venv.',
      async () => {
        await run(base, ['-I', '-m', 'venv', folder], { signal });
        const install = [
          '-I',
          '-m',
          'pip',
          'install',
          '--no-input',
          '--disable-pip-version-check',
          '--only-binary',
          ':all:',
          UV,
        ];
        await run(programIn(folder, 'python'), install, { signal });
      },
    );
  };
  return cachedFolder({ key: [UV], build, open: uvIn }, setup);
}
