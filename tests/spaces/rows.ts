import { md } from './kit.ts';

// A row says what right a tool or route needs in a space, and builds a request that succeeds for someone who has it.
// `w` is what `furnish` made. A member makes the requests in this order, so a row may use up what earlier ones need.

const row = (needs) => (request) => ({
  needs,
  request: typeof request === 'function' ? request : () => request,
});
const [read, write, erase] = ['read', 'write', 'erase'].map(row);

const pad = { scratch_id: 'secret' };
const notebook = { path: 'secret.ipynb' };
const file = { path: 'secret.txt' };
const kernel = ({ kernel_id }) => ({ kernel_id });
const diagram = ({ diagramId }) => ({ diagramId });
const session = ({ session_id }) => ({ session_id });

/** A name may go on after a comma, for a second row of one tool. */
export const SPACE_TOOL_ROWS = {
  scratch_read: read(pad),
  scratch_list: read({}),
  scratch_list_cells: read(pad),
  scratch_list_tags: read({}),
  scratch_list_schemas: read(pad),
  scratch_get_schema: read({ ...pad, schema_id: 'shape' }),
  scratch_history: read(pad),
  scratch_validate: read(pad),
  scratch_search: read({ query: 'classified', mode: 'keyword' }),
  scratch_namespace_list: read({}),
  scratch_export: read({ ...pad, format: 'markdown' }),
  search_all: read({ query: 'classified' }),
  list_work: read({}),
  'list_work, the trash': read({ state: 'trash' }),
  'move_work, a copy': read(({ copyOf }) => ({ kind: 'pad', id: copyOf, to: 'personal', copy: true })),
  render_diagram: read((w) => ({ ...diagram(w), format: 'outline' })),
  read_notebook: read(notebook),
  list_notebooks: read({}),
  read_data_file: read(file),
  list_data_files: read({}),
  list_kernels: read({}),
  kernel_status: read(kernel),
  get_kernel_info: read(kernel),
  list_sessions: read({}),
  get_session_info: read(session),
  read_output: read(({ output_id }) => ({ output_id })),
  manage_async_job: read(({ job_id }) => ({ action: 'status', job_id })),
  'manage_async_job, the logs': read(({ job_id }) => ({ action: 'logs', job_id })),
  'manage_async_job, the list': read({ action: 'list' }),

  scratch_create: write({ scratch_id: 'new' }),
  scratch_append_cell: write({ ...pad, cell: md('more') }),
  scratch_replace_cell: write({ ...pad, cell_id: 'note', cell: md('other') }),
  scratch_edit_cell: write({ ...pad, cell_id: 'note', old_string: 'other', new_string: 'third' }),
  scratch_delete_cell: write({ ...pad, cell_id: 'note' }),
  scratch_restore: write({ ...pad, revision: 3 }),
  scratch_update: write({ ...pad, metadata: { title: 'Changed' } }),
  scratch_upsert_schema: write({ ...pad, schema: { name: 'more', schema: {} } }),
  scratch_namespace_create: write({ namespace: 'one' }),
  scratch_namespace_rename: write({ old_namespace: 'one', new_namespace: 'two' }),
  scratch_namespace_delete: write({ namespace: 'two' }),
  'scratch_export, to a path': write({ ...pad, format: 'markdown', path: 'pad.md' }),
  scratch_import: write({ format: 'markdown', content: 'words' }),
  scratch_run: write((w) => ({ ...pad, ...kernel(w) })),
  share_work: write({ kind: 'pad', id: 'secret' }),
  'share_work, revoking': write({ kind: 'pad', id: 'secret', revoke: true }),
  restore_work: write({ kind: 'pad', id: 'binned' }),
  move_work: write({ kind: 'pad', id: 'binned', to: 'personal' }),
  scratch_delete: write({ scratch_id: 'new' }),
  diagram_from_mermaid: write({ mermaid: 'graph TD; a --> b' }),
  import_diagram: write({ json: { elements: [] } }),
  edit_diagram: write((w) => ({ ...diagram(w), title: 'Changed' })),
  'render_diagram, to a path': write((w) => ({ ...diagram(w), path: 'diagram.txt' })),
  delete_diagram: write(({ spareDiagram }) => ({ diagramId: spareDiagram })),
  create_notebook: write({ path: 'new.ipynb' }),
  update_notebook: write({ ...notebook, operations: [{ op: 'insert', source: '2' }] }),
  write_data_file: write({ path: 'new.txt', content: 'new' }),
  create_folder: write({ path: 'folder' }),
  move_file: write({ path: 'folder', to: 'renamed' }),
  export_notebook: write({ ...notebook, format: 'script' }),
  execute_code: write((w) => ({ ...kernel(w), code: 'mark = 1' })),
  execute_cell: write((w) => ({ ...notebook, ...kernel(w), cell_index: 0 })),
  execute_notebook: write((w) => ({ ...notebook, ...kernel(w) })),
  'manage_async_job, cancelling': write(({ job_id }) => ({ action: 'cancel', job_id })),
  create_session: write((w) => ({ path: 'new.ipynb', ...kernel(w) })),
  install_packages: write({ packages: ['absent'], remove: true }),
  interrupt_kernel: write(kernel),
  start_kernel: write({}),
  restart_kernel: write(kernel),
  'manage_async_job, cleaning up': write({ action: 'cleanup' }),
  stop_kernel: write(({ spare }) => ({ kernel_id: spare })),
  delete_session: write(session),
  delete_notebook: write({ path: 'new.ipynb' }),
  delete_data_file: write({ path: 'new.txt' }),

  'scratch_delete, for good': erase({ ...pad, permanent: true }),
  'scratch_namespace_delete, for good': erase({
    namespace: 'default',
    delete_scratchpads: true,
    permanent: true,
  }),
  'delete_diagram, for good': erase((w) => ({ ...diagram(w), permanent: true })),
  'delete_notebook, for good': erase({ ...notebook, permanent: true }),
  'delete_data_file, for good': erase({ ...file, permanent: true }),
};

/** A request is `[path, body]`. */
export const SPACE_ROUTE_ROWS = {
  'GET /api/files/*': read(({ workspace }) => [`/files/secret.txt?workspace=${workspace}`]),
  'GET /api/notebook-events/*': read(({ workspace }) => [
    `/notebook-events/secret.ipynb?workspace=${workspace}`,
  ]),
  'GET /api/versions': read(({ workspace }) => [`/versions?kind=pad&id=binned&workspace=${workspace}`]),
  'POST /api/pads/:scratch_id/check': write(({ workspace }) => [
    '/pads/for-member/check',
    { workspace, language: 'json', content: '{}' },
  ]),
  'POST /api/sync/list-pads': read(({ workspace }) => ['/sync/list-pads', { workspace }]),
  'POST /api/sync/read-pads': read(({ workspace }) => ['/sync/read-pads', { workspace, pads: [] }]),
  'POST /api/sync/list-images': read(({ workspace }) => ['/sync/list-images', { workspace }]),
  'POST /api/sync/read-images': read(({ workspace }) => [
    '/sync/read-images',
    { workspace, paths: ['a.png'] },
  ]),
  'POST /api/sync/write-pads': write(({ workspace }) => [
    '/sync/write-pads',
    { workspace, writes: [{ path: 'synced.md' }] },
  ]),
  'POST /api/sync/trash-pads': write(({ workspace }) => ['/sync/trash-pads', { workspace, pads: [] }]),
  'POST /api/sync/write-images': write(({ workspace }) => [
    '/sync/write-images',
    { workspace, writes: [{ path: 'a.png', base64: '' }] },
  ]),
  'PUT /api/files/*': write(({ workspace }) => [`/files/put.txt?workspace=${workspace}`, 'put']),
  'DELETE /api/trash': erase(({ workspace }) => [`/trash?workspace=${workspace}`]),
  'POST /api/workspaces/:workspaceId/restore': row('admin')(({ deleted }) => [
    `/workspaces/${deleted}/restore`,
    {},
  ]),
};

/** They take no `workspace`, and work in the caller's own space or in none. tests/tenants keeps those apart. */
export const PERSONAL_TOOLS = [
  'create_view',
  'export_to_excalidraw',
  'list_workspaces',
  'read_checkpoint',
  'read_me',
  'save_checkpoint',
];

export async function furnish({ agent }, workspace) {
  const call = (name, args) => agent.call(name, { ...args, workspace });
  const cells = [md('classified', { cell_id: 'note' }), { language: 'py', content: '1' }];
  await call('scratch_create', { ...pad, metadata: { schemas: { shape: {} } }, cells });
  for (const scratch_id of ['binned', 'for-viewer', 'for-member'])
    await call('scratch_create', { scratch_id, cells });
  await call('scratch_delete', { scratch_id: 'binned' });
  await call('create_notebook', { ...notebook, cells: [{ source: '"classified"' }] });
  await call('write_data_file', { ...file, content: 'classified' });
  const json = { elements: [{ type: 'text', id: 'words', x: 0, y: 0, text: 'classified' }] };
  const [{ diagramId }, { diagramId: spareDiagram }] = [
    await call('import_diagram', { json }),
    await call('import_diagram', { json }),
  ];
  const { kernel_id, session_id } = await call('create_session', notebook);
  const { kernel_id: spare } = await call('start_kernel', {});
  const { job_id, output_id } = await call('execute_code', {
    kernel_id,
    code: 'print("classified " * 20_000)',
  });
  return {
    workspace,
    diagramId,
    spareDiagram,
    kernel_id,
    spare,
    session_id,
    job_id,
    output_id,
    copyOf: 'for-member',
  };
}
