/** A cell input. */
export const cell = (content, extra = {}) => ({ language: 'md', content, ...extra });

export async function readPad(client, scratch_id, filters = {}) {
  return (await client.call('scratch_read', { scratch_id, ...filters })).scratchpad;
}

export async function contentsOf(client, scratch_id, filters) {
  return (await readPad(client, scratch_id, filters)).cells.map(({ content }) => content);
}

export async function padIds(client, filters = {}) {
  return (await client.call('scratch_list', filters)).scratchpads.map(({ scratch_id }) => scratch_id);
}

export async function deleteEverything(client) {
  for (const { namespace } of (await client.call('scratch_namespace_list')).namespaces) {
    await client.call('scratch_namespace_delete', { namespace, delete_scratchpads: true });
  }
}

/** What results say of a test client's writes while auth is off. */
export const AUTHOR = { updated_by: 'default', via: 'scratchwork-tests' };
