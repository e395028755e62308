import { expect } from 'vitest';
import { restAs } from '../workspaces/helpers.ts';

export const md = (content, more = {}) => ({ language: 'md', content, ...more });

/** Gives the way to send a request as that person's web app does. */
export async function signIn(stack, name) {
  const token = `token-${name}`;
  const signedIn = await fetch(`${stack.url}/api/session`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ token }),
  });
  const cookie = signedIn.headers.getSetCookie()[0].split(';')[0];
  return async (method, path, body) => {
    const headers = { cookie, ...(body && { 'content-type': 'application/json' }) };
    const response = await fetch(`${stack.url}/api${path}`, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, ...(await response.json()) };
  };
}

/** One principal's agent, their REST client, and their session in the web app. */
export async function join(stack, name) {
  return {
    agent: await stack.connect({ token: `token-${name}` }),
    rest: restAs(stack, name),
    web: await signIn(stack, name),
  };
}

let count = 0;

export async function newTeam(admin, roles = {}, name = `Team ${count++}`) {
  const { id } = await admin.rest.post('/workspaces', { name });
  for (const [userId, role] of Object.entries(roles))
    await admin.rest.post(`/workspaces/${id}/members`, { userId, role });
  return { workspace: id, name, at: `/workspaces/${id}` };
}

export async function listed({ agent }, args) {
  const { items, warnings } = await agent.call('list_work', args);
  expect(warnings).toBeUndefined();
  return items.map(({ kind, id }) => `${kind} ${id}`);
}

/** A pad with all of its history, less what depends on where it lives. */
export async function wholePad({ agent }, scratch_id, workspace) {
  const { scratchpad } = await agent.call('scratch_read', { scratch_id, workspace });
  const { revisions } = await agent.call('scratch_history', { scratch_id, workspace });
  const { updated_at, updated_by, via, ...pad } = scratchpad;
  return { pad, revisions };
}

export async function padWithHistory({ agent }, scratch_id, workspace, filler = '') {
  const metadata = { title: 'Plan', namespace: 'ops', owner: 'ops' };
  const cells = [md('first draft', { cell_id: 'a' }), md(`gone${filler}`, { cell_id: 'b' })];
  await agent.call('scratch_create', { scratch_id, workspace, metadata, cells });
  await agent.call('scratch_replace_cell', {
    scratch_id,
    workspace,
    cell_id: 'a',
    cell: md(`second draft${filler}`),
  });
  await agent.call('scratch_delete_cell', { scratch_id, workspace, cell_id: 'b' });
  return wholePad({ agent }, scratch_id, workspace);
}
