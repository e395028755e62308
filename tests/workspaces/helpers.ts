import { expect, vi } from 'vitest';

export const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';

export const tokensFor = (...users) => users.flatMap((user) => ['--auth-token', `${user}:token-${user}`]);
export const add = (id, more = {}) => ({
  op: 'add_element',
  element: { id, type: 'rectangle', x: 0, y: 0, width: 160, height: 80, ...more },
});
export const update = (id, changes) => ({ op: 'update_element', id, changes });
export const idsOf = (records) => records.map(({ id }) => id);
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

/** Gathers a scene's events as they come. */
function follow(response, hangUp) {
  const events = [];
  const read = async () => {
    let rest = '';
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      const lines = (rest + text).split('\n');
      rest = lines.pop();
      events.push(
        ...lines.filter((line) => line.startsWith('data:')).map((line) => JSON.parse(line.slice(5))),
      );
    }
  };
  const ofType = (type) => events.filter((event) => event.type === type);
  const latest = (type, shape = {}) =>
    eventually(() => {
      expect(ofType(type).at(-1)).toMatchObject(shape);
      return ofType(type).at(-1);
    });
  return { events, ofType, latest, ended: read().catch(() => {}), close: () => hangUp.abort() };
}

/** The REST API as one user. With auth off, leave `user` out. */
export function restAs(stack, user, context) {
  const headers = {
    ...(user && { authorization: `Bearer token-${user}` }),
    ...(context && { 'x-scratchwork-context': context }),
  };
  const raw = (method, path, body, signal) =>
    fetch(`${stack.url}/api${path}`, {
      method,
      signal,
      headers: { ...headers, ...(body && { 'content-type': 'application/json' }) },
      body: typeof body === 'string' ? body : body && JSON.stringify(body),
    });
  const succeeding = (method) => async (path, body) => {
    const response = await raw(method, path, body);
    const answer = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${JSON.stringify(answer)}`);
    return answer;
  };
  const [get, post, patch, remove] = ['GET', 'POST', 'PATCH', 'DELETE'].map(succeeding);
  return {
    raw,
    get,
    post,
    patch,
    remove,
    /** The status and error of a request that must fail. */
    async fail(method, path, body) {
      const response = await raw(method, path, body);
      const { ok, error } = await response.json();
      expect(ok, `${method} ${path} gave ${response.status}`).toBe(false);
      return { status: response.status, ...error };
    },
    commit: (scene, ops, more) => post(`/scenes/${scene.id}/patch`, { ops, ...more }),
    token: async (workspace, claims = {}) =>
      (await post(`/workspaces/${workspace.id}/context-token`, claims)).token,
    async listen(scene, query = '') {
      const hangUp = new AbortController();
      const response = await raw('GET', `/scenes/${scene.id}/events${query}`, undefined, hangUp.signal);
      expect(response.status).toBe(200);
      const stream = follow(response, hangUp);
      await stream.latest('ready');
      return stream;
    },
  };
}

/** A new workspace of the admin's, with these members and one scene, and ways to fill it. */
export async function newWorkspace(admin, roles = {}) {
  const workspace = await admin.post('/workspaces', { name: 'Studio' });
  const [workspaceId, at] = [workspace.id, `/workspaces/${workspace.id}`];
  for (const [userId, role] of Object.entries(roles))
    await admin.post(`${at}/members`, { userId, role, invite: true });
  const addScene = (title, more) => admin.post('/scenes', { workspaceId, title, ...more });
  return {
    workspace,
    workspaceId,
    at,
    scene: await addScene('Plan'),
    addScene,
    addCollection: (name, parent) => admin.post('/collections', { workspaceId, name, parentId: parent?.id }),
    addTeam: async (name, users = [], collections = []) => {
      const team = await admin.post(`${at}/teams`, { name });
      for (const userId of users) await admin.post(`${at}/teams/members`, { teamId: team.id, userId });
      for (const { id } of collections)
        await admin.post(`${at}/teams/collections`, { teamId: team.id, collectionId: id });
      return team;
    },
  };
}
