import { existsSync, readFileSync } from 'node:fs';
import { mkdir, realpath, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { ToolError } from '@scratchwork/contracts';
import { cacheDirectory, type Logger, sha256, tryLockFile, writeFileDurably } from '@scratchwork/service-kit';
import { type Interpreter, inspectInterpreter, run } from './interpreter.ts';

/** They are in a file of their own, so that the image can install them before it has any source. */
const PINNED = readFileSync(new URL('./requirements.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\s+/);
/** The oldest Python 3 that the pinned packages take. */
const OLDEST_MINOR = 11;
const CANDIDATES = ['python3', 'python3.14', 'python3.13', 'python3.12', 'python3.11', 'python'];
const COMPLETE = 'COMPLETE';

export interface Build {
  packages: readonly string[];
  log: Logger;
  report: (message: string) => void;
  signal: AbortSignal;
}

async function findBase(): Promise<string> {
  for (const command of CANDIDATES) {
    const found = await inspectInterpreter(command);
    if (found && found.version[1] >= OLDEST_MINOR) return realpath(found.executable);
  }
  throw new ToolError(
    'KERNEL_START_FAILED',
    `Running code needs Python 3.${OLDEST_MINOR} or later, and the server has none.`,
    {
      hint: 'Install Python there, or set --python to an interpreter that has jupyter-server and ipykernel. The file tools work without it.',
    },
  );
}

async function step(
  what: string,
  hint: string,
  command: string,
  args: string[],
  { log, report, signal }: Build,
): Promise<void> {
  report(`Setting up Python, once only: ${what}.`);
  const running = run(command, args, { signal, maxBuffer: 64 * 1024 ** 2 });
  if (running.child.stdout) {
    createInterface({ input: running.child.stdout }).on('line', (line) => {
      const name = /^Collecting ([\w.-]+)/.exec(line)?.[1];
      if (name) report(`Setting up Python, once only: fetching ${name}.`);
      if (line.startsWith('Installing collected')) report('Setting up Python, once only: unpacking.');
    });
  }
  await running.catch(({ stderr = '', stdout = '' }: { stderr?: string; stdout?: string }) => {
    // A package index's URL may hold a password.
    const output = (stderr || stdout).slice(-2000).replace(/\/\/[^/\s]*@/g, '//');
    log.error({ step: what, output }, 'python.build_failed');
    throw new ToolError('KERNEL_START_FAILED', `Setting up Python failed while ${what}.`, {
      hint: `${hint} The server's log has the details. --python names a ready interpreter instead.`,
    });
  });
}

async function install(folder: string, python: string, build: Build): Promise<void> {
  const base = await findBase();
  build.log.info('python.build_started');
  await rm(folder, { recursive: true, force: true });
  await step(
    'making the environment',
    'On Debian and Ubuntu, install python3-venv.',
    base,
    ['-I', '-m', 'venv', folder],
    build,
  );
  const pip = [
    '-I',
    '-m',
    'pip',
    'install',
    '--no-input',
    '--disable-pip-version-check',
    ...PINNED,
    ...build.packages,
  ];
  await step(
    'installing packages',
    'Check --kernel-packages, and that pip can reach its index.',
    python,
    pip,
    build,
  );
  if (build.packages.some((name) => /^bash[-_]kernel\b/i.test(name))) {
    // Most kernels register themselves when installed, but not this one.
    await step(
      'registering bash',
      'Check that bash is installed.',
      python,
      ['-I', '-m', 'bash_kernel.install', '--sys-prefix'],
      build,
    );
  }
  await writeFileDurably(join(folder, COMPLETE), '');
  build.log.info('python.build_completed');
}

/** The cached environment for these packages. One process builds it while any others wait. */
export async function provideEnvironment(build: Build): Promise<Interpreter> {
  const parent = join(cacheDirectory(), 'python');
  const folder = join(
    parent,
    sha256([...PINNED, ...build.packages.toSorted()].join('\n'))
      .toString('hex')
      .slice(0, 12),
  );
  const python =
    process.platform === 'win32' ? join(folder, 'Scripts', 'python.exe') : join(folder, 'bin', 'python');
  // An environment stops working when the Python under it is removed, and is then built again.
  const existing = async (): Promise<Interpreter | undefined> => {
    const found = existsSync(join(folder, COMPLETE)) ? await inspectInterpreter(python) : undefined;
    return found?.hasJupyter ? found : undefined;
  };
  await mkdir(parent, { recursive: true });
  for (; ; await sleep(500, undefined, { signal: build.signal })) {
    const found = await existing();
    if (found) return found;
    const release = tryLockFile(`${folder}.lock`);
    if (!release) {
      build.report('Setting up Python, once only: another process is at it.');
      continue;
    }
    try {
      if (!(await existing())) await install(folder, python, build);
      const built = await existing();
      if (built) return built;
      throw new ToolError('KERNEL_START_FAILED', 'The Python environment was built, yet does not start.', {
        hint: 'Set --python to an interpreter that has jupyter-server and ipykernel.',
      });
    } finally {
      release();
    }
  }
}
