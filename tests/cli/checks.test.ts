// Runs the repository's own check scripts and configuration on a small workspace, sound and then faulty.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { REPOSITORY, temporaryFolder, writeFiles } from './helpers.ts';

const CONFIGURATION = [
  '.dependency-cruiser.cjs',
  '.gitignore',
  '.oxlintrc.json',
  'biome.json',
  'knip.jsonc',
  'tsconfig.json',
];
const PACKAGES = ['apps/cli', 'apps/one', 'apps/two', 'packages/contracts', 'packages/kit'];
const BROWSER_CODE = {
  'apps/widget/tsconfig.json': readFileSync(join(REPOSITORY, 'apps/widget/tsconfig.json'), 'utf8'),
  'apps/widget/src/page.ts': 'export const title: string = document.title;\n',
  'apps/web/client/tsconfig.json': readFileSync(join(REPOSITORY, 'apps/web/client/tsconfig.json'), 'utf8'),
  'apps/web/client/page.ts': 'export const title: string = document.title;\n',
};

function workspace(files: Record<string, string | object>): string {
  const root = temporaryFolder();
  for (const name of CONFIGURATION) cpSync(join(REPOSITORY, name), join(root, name));
  writeFiles(root, {
    'package.json': {
      type: 'module',
      devDependencies: { 'dependency-cruiser': '*' },
      scripts: { boundaries: manifest.scripts.boundaries },
    },
    'pnpm-workspace.yaml': 'packages: [apps/*, packages/*]\n',
  });
  mkdirSync(join(root, 'node_modules', '@scratchwork'), { recursive: true });
  for (const name of ['@types', '@biomejs', 'dependency-cruiser', 'vitest']) {
    symlinkSync(join(REPOSITORY, 'node_modules', name), join(root, 'node_modules', name));
  }
  symlinkSync(join(REPOSITORY, 'packages/contracts/node_modules/zod'), join(root, 'node_modules/zod'));
  symlinkSync(join(REPOSITORY, 'apps/web/node_modules/vite'), join(root, 'node_modules/vite'));
  for (const folder of PACKAGES) {
    const name = `@scratchwork/${folder.split('/')[1]}`;
    writeFiles(join(root, folder), {
      'package.json': { name, type: 'module', exports: { '.': './src/index.ts' } },
      'src/index.ts': 'export const value: number = 1;\n',
    });
    symlinkSync(join(root, folder), join(root, 'node_modules', name));
  }
  writeFiles(root, files);
  return root;
}

function check(script: keyof typeof manifest.scripts, files: Record<string, string | object>) {
  const PATH = [join(REPOSITORY, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  const { status, stdout, stderr } = spawnSync(manifest.scripts[script], {
    shell: true,
    cwd: workspace(script === 'typecheck' ? { ...BROWSER_CODE, ...files } : files),
    env: { ...process.env, PATH, NO_COLOR: '1', FORCE_COLOR: undefined },
    encoding: 'utf8',
  });
  return { passed: status === 0, output: stdout + stderr };
}

const CHECKS = ['lint', 'typecheck', 'boundaries', 'unused'] as const;

test('CI runs every check', () => {
  expect(readFileSync(join(REPOSITORY, '.ci', 'run'), 'utf8')).toContain(`for check in ${CHECKS.join(' ')};`);
});

test.each(CHECKS)('%s passes sound code', (script) => {
  const { passed, output } = check(script, {});
  expect(passed, output).toBe(true);
});

test.each([
  ['lint', 'export const value   = 1;\n', 'format'],
  ['lint', 'export const value: any = 1;\n', 'noExplicitAny'],
  ['lint', 'export const value = [1].at(0)!;\n', 'noNonNullAssertion'],
  ['lint', 'export async function work(): Promise<void> {}\nwork();\n', 'no-floating-promises'],
  ['typecheck', "export const value: number = 'one';\n", 'TS2322'],
  ['unused', "export { used } from './part.ts';\n", 'spare'],
] as const)('%s fails %j', (script, source, finding) => {
  const { passed, output } = check(script, {
    'apps/one/src/index.ts': source,
    'apps/one/src/part.ts': 'export const used = 1;\nexport const spare = 2;\n',
  });
  expect(output).toContain(finding);
  expect(passed).toBe(false);
});

test('each boundary rule refuses what it should, and nothing else', () => {
  const { passed, output } = check('boundaries', {
    'apps/cli/src/allowed.ts': "import '@scratchwork/one';",
    'apps/one/src/allowed.ts': "import '@scratchwork/kit';",
    'packages/contracts/src/allowed.ts': "import 'zod';",
    'apps/one/src/sibling.ts': "import '@scratchwork/two';",
    'apps/one/src/sibling-type.ts': "import type { value } from '@scratchwork/two';",
    'apps/cli/src/inside.ts': "import '../../one/src/allowed.ts';",
    'apps/cli/src/unexported.ts': "import '@scratchwork/one/src/allowed.ts';",
    'packages/kit/src/upward.ts': "await import('@scratchwork/one');",
    'packages/contracts/src/builtin.ts': "import 'node:fs';",
    'packages/contracts/src/library.ts': "import 'vitest';",
    'apps/two/src/egg.ts': "import './hen.ts';",
    'apps/two/src/hen.ts': "import './egg.ts';",
  });
  expect(
    [...output.matchAll(/error (\S+): (\S+)/g)].map(([, rule, file]) => `${rule} ${file}`).sort(),
  ).toEqual([
    'apps-stay-apart apps/one/src/sibling-type.ts',
    'apps-stay-apart apps/one/src/sibling.ts',
    'contracts-import-only-zod packages/contracts/src/builtin.ts',
    'contracts-import-only-zod packages/contracts/src/library.ts',
    'entry-points-only apps/cli/src/inside.ts',
    'no-cycles apps/two/src/egg.ts',
    'no-unresolved apps/cli/src/unexported.ts',
    'packages-import-no-app packages/kit/src/upward.ts',
  ]);
  expect(passed).toBe(false);
});
