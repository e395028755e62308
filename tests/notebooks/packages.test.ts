import { afterAll, beforeAll, expect, test } from 'vitest';
import { onlyStores } from '../tenants/only-stores.ts';
import { tokensFor } from '../workspaces/helpers.ts';
import { evaluate, findPython, NOTEBOOKS_ONLY, startKernel, startNotebookStack } from './kit.ts';
import { startPackageIndex } from './package-index.ts';

const ALLOWED = 'Greeter,loner,bulky,vast,sourceonly,missing,six';

let index;
let stack;
let ann;
let kernel_id;
beforeAll(async () => {
  index = await startPackageIndex(await findPython());
  const limits = ['--allowed-packages', ALLOWED, '--max-tenant-file-bytes', String(10 * 1024 ** 2)];
  const env = { ...onlyStores('kernel-runner'), PIP_INDEX_URL: index.url };
  stack = await startNotebookStack([...NOTEBOOKS_ONLY, ...tokensFor('ann', 'bob'), ...limits], { env });
  ann = await stack.connect({ token: 'token-ann' });
  kernel_id = await startKernel(ann);
}, 300_000);
afterAll(async () => {
  await stack?.stop();
  index?.stop();
});

const run = (code) => ann.call('execute_code', { kernel_id, code });
const install = (packages, more) => ann.call('install_packages', { packages, ...more });
const listed = async (client = ann) => (await client.call('list_kernels', { active_only: true })).packages;

test('the default environment reads Excel and Parquet, and has SciPy', async () => {
  const code = `import pandas, scipy.special
table = pandas.DataFrame({"n": [3]})
table.to_excel("/tmp/t.xlsx"), table.to_parquet("/tmp/t.parquet")
print(scipy.special.factorial(pandas.read_excel("/tmp/t.xlsx").n[0] + pandas.read_parquet("/tmp/t.parquet").n[0]))`;
  expect(await evaluate(ann, kernel_id, code)).toBe('720.0');
});

test('a missing module points to the tool, and a running kernel with no network gets what it installs', async () => {
  expect(await run('import greeter')).toMatchObject({
    error_name: 'ModuleNotFoundError',
    warnings: [expect.stringContaining('install_packages')],
  });
  expect(await install(['greeter == 1.0'])).toEqual({
    ok: true,
    packages: ['greeter==1.0'],
    added: ['greeter==1.0', 'manners==1.0'],
    removed: [],
  });
  expect(await evaluate(ann, kernel_id, 'import greeter, manners; print(greeter.version)')).toBe('1.0');
  expect((await run('open(greeter.__file__, "w")')).error_name).toBe('OSError');
  expect([await listed(), await listed(await stack.connect({ token: 'token-bob' }))]).toEqual([
    ['greeter==1.0'],
    [],
  ]);
  expect(await install(['greeter>1'])).toMatchObject({
    packages: ['greeter>1'],
    added: ['greeter==2.0'],
    warnings: [expect.stringContaining('restart_kernel')],
  });
});

test.each([
  ['-r other.txt', 'VALIDATION_ERROR'],
  ['greeter @ http://127.0.0.1/greeter.whl', 'VALIDATION_ERROR'],
  ['./greeter', 'VALIDATION_ERROR'],
  ['greeter-1.0.tar.gz', 'VALIDATION_ERROR'],
  ['greeter\n--no-binary :all:', 'VALIDATION_ERROR'],
  ['greeter loner', 'VALIDATION_ERROR'],
  ['manners', 'FORBIDDEN'],
  ['missing', 'VALIDATION_ERROR'],
  ['sourceonly', 'VALIDATION_ERROR'],
  ['six==0.1', 'VALIDATION_ERROR'],
  ['vast', 'CAPACITY_LIMIT_REACHED'],
])('%j is refused, and nothing of the call is installed', async (requirement, code) => {
  const error = await ann.fail('install_packages', { packages: ['loner', requirement] });
  expect([error.code, JSON.stringify([error, stack.logs]).includes('swordfish'), index.hasRunCode()]).toEqual(
    [code, false, false],
  );
  expect([await listed(), (await run('import loner')).status]).toEqual([['greeter>1'], 'error']);
});

test('packages count against the quota until they are removed', async () => {
  const write = { path: 'large.txt', content: 'x'.repeat(5 * 1024 ** 2) };
  await install(['bulky']);
  expect((await ann.fail('write_data_file', write)).code).toBe('CAPACITY_LIMIT_REACHED');
  expect(await install(['bulky', 'greeter'], { remove: true })).toMatchObject({
    packages: [],
    removed: ['bulky==1.0', 'greeter==2.0', 'manners==1.0'],
  });
  await ann.call('write_data_file', write);
});

test('a %pip install that fails is an error', async () => {
  expect(await run('%pip install --no-index loner')).toMatchObject({
    status: 'error',
    error_value: expect.stringContaining('install_packages'),
  });
});
