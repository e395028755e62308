import { join } from 'node:path';
import { cachedFolder, type Setup, step } from './cached-folder.ts';
import { type Interpreter, inspectInterpreter, programIn, run } from './interpreter.ts';
import { IPYKERNEL, PINNED, PYTHON_VERSIONS } from './pins.ts';
import { provideUv } from './uv.ts';

export interface Build extends Setup {
  packages: readonly string[];
}

const INDEX_HINT = 'Check --kernel-packages, and that the package index can be reached.';

/**
 * Compiles bytecode in advance. A sandbox cannot write it, so every kernel would otherwise compile what it imports.
 * Packages' own tests, over half of the source, are skipped. Failures are ignored, since some files are not meant to
 * compile.
 */
export async function compileBytecode(python: string, folder: string, signal: AbortSignal): Promise<void> {
  const args = [
    '-I',
    '-m',
    'compileall',
    '-qq',
    '-j',
    '0',
    '-x',
    '[/\\\\](tests|_vendored|typeshed)[/\\\\]',
    folder,
  ];
  await run(python, args, { signal }).catch(() => signal.throwIfAborted());
}

async function install(folder: string, build: Build): Promise<void> {
  const { packages, log, signal } = build;
  const python = programIn(folder, 'python');
  log.info('python.build_started');
  const uv = await provideUv(build);
  await step(build, 'finding an interpreter', 'Install Python 3.11 to 3.14, or set --python.', () =>
    uv(
      [
        'venv',
        '--no-project',
        '--no-cache',
        '--python-preference',
        'system',
        '--python',
        PYTHON_VERSIONS,
        folder,
      ],
      { signal },
    ),
  );
  await step(build, 'installing packages', INDEX_HINT, () =>
    uv(['pip', 'install', '--no-cache', '--python', python, ...PINNED, ...packages], { signal }),
  );
  // Most kernels register themselves when installed, but not this one.
  if (packages.some((name) => /^bash[-_]kernel\b/i.test(name)))
    await step(build, 'registering bash', 'Check that bash is installed.', () =>
      run(python, ['-I', '-m', 'bash_kernel.install', '--sys-prefix'], { signal }),
    );
  await step(build, 'compiling', '', () => compileBytecode(python, folder, signal));
  log.info('python.build_completed');
}

/** The cached environment for these packages. */
export function provideEnvironment(build: Build): Promise<Interpreter> {
  const open = async (folder: string): Promise<Interpreter | undefined> => {
    const found = await inspectInterpreter(programIn(folder, 'python'));
    return found?.hasJupyter ? found : undefined;
  };
  return cachedFolder(
    { key: [...PINNED, ...build.packages.toSorted()], build: (folder) => install(folder, build), open },
    build,
  );
}

/** A folder with ipykernel for this Python, so that a user's environment can be a kernel with nothing installed into it. */
export function provideKernelPackage({ executable, version }: Interpreter, setup: Setup): Promise<string> {
  const { signal } = setup;
  const build = async (folder: string): Promise<void> => {
    const uv = await provideUv(setup);
    // The pinned release may not take an older Python.
    const wanted = IPYKERNEL.replace('==', '<=');
    await step(setup, 'installing ipykernel', 'Check that the package index can be reached.', () =>
      uv(['pip', 'install', '--no-cache', '--python', executable, '--target', join(folder, 'site'), wanted], {
        signal,
      }),
    );
    await compileBytecode(executable, folder, signal);
  };
  return cachedFolder(
    { key: [IPYKERNEL, executable, version.join('.')], build, open: async (folder) => join(folder, 'site') },
    setup,
  );
}
