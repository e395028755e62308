import { expect } from 'vitest';
import { createNotebook, evaluate, PACKAGE_FLAGS, startKernel } from '../notebooks/kit.ts';

const path = 'private/plans.ipynb';

/** `args` is a function of the owner's ids. */
const absent = (tool, args) => async (other, ids) =>
  expect((await other.fail(tool, args(ids))).code).toBe('NOT_FOUND');
const onKernel = (tool, args) => absent(tool, ({ kernel_id }) => ({ kernel_id, ...args }));
const onSession = (tool) => absent(tool, ({ session_id }) => ({ session_id }));
const onFile = (tool, args) => absent(tool, () => ({ path, ...args }));
const answers = (tool, args, result) => async (other) =>
  expect(await other.call(tool, args)).toMatchObject(result);

export const notebookIsolation = {
  flags: PACKAGE_FLAGS,

  async arrange(owner) {
    await createNotebook(owner, path, ['secret = 1\nprint("swordfish " * 5000)']);
    const kernel_id = await startKernel(owner);
    const { session_id } = await owner.call('create_session', { path, kernel_id });
    const { job_id, output_id } = await owner.call('execute_cell', { path, cell_index: 0 });
    return { kernel_id, session_id, job_id, output_id };
  },

  observe: async (owner, { kernel_id, job_id, output_id }) => [
    await owner.call('read_notebook', { path }),
    await owner.call('list_data_files', { recursive: true }),
    await owner.call('list_sessions'),
    await owner.call('manage_async_job', { action: 'status', job_id }),
    await owner.call('read_output', { output_id, limit: 100 }),
    await evaluate(owner, kernel_id, 'print(secret)'),
  ],

  cases: {
    create_notebook: answers('create_notebook', { path }, { cell_count: 0 }),
    // packages.test.ts shows that what one space installs is not listed in another.
    install_packages: answers('install_packages', { packages: ['pandas'], remove: true }, { removed: [] }),
    read_notebook: onFile('read_notebook'),
    update_notebook: onFile('update_notebook', { operations: [{ op: 'delete', index: 0 }] }),
    list_notebooks: answers('list_notebooks', { recursive: true }, { notebooks: [] }),
    delete_notebook: onFile('delete_notebook'),
    list_data_files: answers('list_data_files', { recursive: true }, { files: [] }),
    read_data_file: onFile('read_data_file'),
    write_data_file: answers('write_data_file', { path, content: 'x', append: true }, { size: 1 }),
    delete_data_file: onFile('delete_data_file'),
    export_notebook: onFile('export_notebook', { format: 'script' }),
    move_file: onFile('move_file', { to: 'taken.ipynb' }),
    create_folder: answers('create_folder', { path }, { path }),
    list_kernels: answers('list_kernels', {}, { active_kernels: [] }),
    start_kernel: absent('start_kernel', () => ({ working_dir: 'private' })),
    stop_kernel: onKernel('stop_kernel'),
    restart_kernel: onKernel('restart_kernel'),
    interrupt_kernel: onKernel('interrupt_kernel'),
    kernel_status: async (other, { kernel_id }) =>
      expect(await other.call('kernel_status', { kernel_id })).toEqual({
        ok: true,
        exists: false,
        kernel_id,
      }),
    get_kernel_info: onKernel('get_kernel_info'),
    execute_code: onKernel('execute_code', { code: 'secret = 2' }),
    execute_cell: onFile('execute_cell', { cell_index: 0 }),
    async execute_notebook(other, { kernel_id }) {
      await onFile('execute_notebook')(other);
      await createNotebook(other, 'own.ipynb', ['secret = 2']);
      await onKernel('execute_notebook', { path: 'own.ipynb' })(other, { kernel_id });
    },
    list_sessions: answers('list_sessions', {}, { sessions: [] }),
    create_session: onKernel('create_session', { path }),
    get_session_info: onSession('get_session_info'),
    delete_session: onSession('delete_session'),
    async manage_async_job(other, ids) {
      for (const action of ['status', 'logs', 'cancel', 'cleanup'])
        await absent('manage_async_job', ({ job_id }) => ({ action, job_id }))(other, ids);
      await answers('manage_async_job', { action: 'list' }, { jobs: [] })(other);
      await answers('manage_async_job', { action: 'cleanup' }, { removed: 0 })(other);
    },
    async read_output(other, ids) {
      await absent('read_output', ({ output_id }) => ({ output_id }))(other, ids);
      await expect(other.sdk.readResource({ uri: `scratchwork://outputs/${ids.output_id}` })).rejects.toThrow(
        /not found/i,
      );
    },
  },
};
