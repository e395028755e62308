import { createHash, randomBytes } from 'node:crypto';
import { expect, vi } from 'vitest';
import { box, draw, textOf } from '../diagrams/helpers.ts';
import { add, newWorkspace, PNG, restAs } from '../workspaces/helpers.ts';

const ODD = 'quote \' " \\ \u2028 \u0000 \ud800 😀 日本語';
const STEADY = { language: 'txt', content: 'The same text each time.' };
const diagram = (id) => JSON.stringify({ elements: [add(id).element] });

/** A user's ways into a server. With auth off, leave `name` out. */
export function userOf(server, mcp, name) {
  const headers = name ? { authorization: `Bearer token-${name}` } : {};
  const file = (path, init) => fetch(`${server.url}/api/files/${encodeURI(path)}`, { headers, ...init });
  return { mcp, file, rest: restAs(server, name) };
}

/** Resolves once all of the user's cells have vectors. */
export function searched({ mcp }) {
  return vi.waitFor(
    async () => {
      const query = { query: 'a young cat', mode: 'semantic', namespaces: ['animals'] };
      expect((await mcp.call('scratch_search', { query: 'any', mode: 'semantic' })).pending).toBeUndefined();
      // The engines store vectors with different precision.
      const { hits } = await mcp.call('scratch_search', query);
      return hits.map((hit) => ({ ...hit, score: hit.score.toFixed(2) }));
    },
    { timeout: 200_000, interval: 100 },
  );
}

/** Stores some of everything. The server must allow four pads, so that one is evicted. */
export async function furnish(user) {
  const { mcp, rest, file } = user;
  const cell = (content, more) => ({ language: 'txt', content, ...more });
  const scratch_id = 'pets';
  await mcp.call('scratch_create', { scratch_id: 'old', cells: [cell('evicted, and still restorable')] });
  await mcp.call('scratch_namespace_create', { namespace: 'unused' });
  await mcp.call('scratch_create', {
    scratch_id,
    metadata: { title: 'Pets', namespace: 'animals', tags: ['home'], own: JSON.parse('{"__proto__":1}') },
    cells: [cell('first draft'.padEnd(20_000)), cell(ODD, { tags: ['odd'], metadata: { note: ODD } })],
  });
  await mcp.call('scratch_replace_cell', {
    scratch_id,
    index: 0,
    cell: cell('The kitten sleeps in the sun.'),
  });
  await mcp.call('scratch_append_cell', { scratch_id, cell: cell('Invoices are due.'.padEnd(20_000)) });
  await mcp.call('scratch_upsert_schema', {
    scratch_id,
    schema: { name: 'age', schema: { type: 'number' } },
  });
  for (const id of ['empty', 'load', 'last'])
    await mcp.call('scratch_create', { scratch_id: id, cells: id === 'load' ? [STEADY] : [] });

  const { checkpointId } = await draw(mcp, [box('a', 0, 0, 'Drawn')]);
  await textOf(mcp, 'save_checkpoint', { id: 'Kept', data: diagram('kept') });

  const { scene, at, addScene, addTeam, addCollection } = await newWorkspace(rest, { zoe: 'VIEWER' });
  await addTeam('Designers', ['zoe'], [await addCollection('Drafts')]);
  const asset = await rest.post('/collab/files', {
    sceneId: scene.id,
    mimeType: 'image/png',
    dataBase64: PNG,
  });
  await rest.commit(scene, [add('picture', { type: 'image', fileId: asset.fileId })]);
  // More versions than one page of the export has.
  for (const id of 'abcdef') await rest.commit(scene, [add(id, { type: 'text', text: ODD })]);
  const share = await rest.post('/share', { sceneId: scene.id });

  await mcp.call('create_notebook', { path: 'année/notes.ipynb', cells: [{ source: 'print("日本語")' }] });
  await mcp.call('create_notebook', { path: 'load.ipynb' });
  // Larger than a piece of the archive, even compressed.
  for (const [path, body] of [
    ['data/large.bin', randomBytes(5_000_000)],
    ['data/empty', ''],
  ])
    expect((await file(path, { method: 'PUT', body })).ok).toBe(true);
  await searched(user);
  return { checkpointId, scene, at, asset, share, busyScene: await addScene('Busy') };
}

/** All that `furnish` stored, as its user sees it. */
export async function holdingsOf(user, { checkpointId, scene, at, asset, share }) {
  const { mcp, rest, file } = user;
  const scratch_id = 'pets';
  const digest = async (answer) => [
    answer.status,
    createHash('sha256')
      .update(await answer.bytes())
      .digest('hex'),
  ];
  const { scratchpad } = await mcp.call('scratch_read', { scratch_id });
  const { url, ...shared } = await rest.get(`/share/${share.id}`);
  const holdings = {
    pad: { ...scratchpad, last_access_at: undefined },
    history: await mcp.call('scratch_history', { scratch_id }),
    evicted: await mcp.call('scratch_history'),
    schemas: await mcp.call('scratch_list_schemas', { scratch_id }),
    namespaces: await mcp.call('scratch_namespace_list'),
    tags: await mcp.call('scratch_list_tags', { namespaces: ['animals'] }),
    hits: await searched(user),
    drawn: await textOf(mcp, 'read_checkpoint', { id: checkpointId }),
    kept: await textOf(mcp, 'read_checkpoint', { id: 'Kept' }),
    scene: await rest.get(`/scenes/${scene.id}`),
    members: (await rest.get(`${at}/members`)).members.map(({ invited, ...member }) => member),
    teams: await rest.get(`${at}/teams/members`),
    links: await rest.get(`${at}/teams/collections`),
    activity: await rest.get(`${at}/logs?action=workspace.create`),
    image: await digest(await rest.raw('GET', asset.url.replace('/api', ''))),
    shared,
    notebook: await mcp.call('read_notebook', { path: 'année/notes.ipynb' }),
    listing: await mcp.call('list_data_files', { directory: 'data' }),
    large: await digest(await file('data/large.bin')),
  };
  return JSON.parse(
    JSON.stringify(holdings, (key, value) => (key === 'url' ? new URL(value).pathname : value)),
  );
}

/** The same, once the default user's place has gone to `defaultOwner`. */
export function inheritedBy(defaultOwner, holdings) {
  const isUser = (key, value) => value === 'default' && /(^name|userId|ById|EditedBy)$/i.test(key);
  return JSON.parse(JSON.stringify(holdings), (key, value) => (isUser(key, value) ? defaultOwner : value));
}

const upTo = (last) => Array.from({ length: Number(last) + 1 }, (_, number) => String(number));

// `write` stores a numbered mark, and `marks` reads them back. The pad's text stays, so it needs no new vector.
const WORK = {
  pad: {
    write: ({ mcp }, mark) =>
      mcp.call('scratch_replace_cell', { scratch_id: 'load', index: 0, cell: { ...STEADY, tags: [mark] } }),
    async marks({ mcp }) {
      const marks = upTo(
        (await mcp.call('scratch_read', { scratch_id: 'load' })).scratchpad.cells[0].tags[0],
      );
      const { revisions } = await mcp.call('scratch_history', { scratch_id: 'load' });
      expect(revisions.length).toBeGreaterThan(0);
      expect(revisions.length).toBeLessThanOrEqual(marks.length);
      return marks;
    },
  },
  checkpoint: {
    write: ({ mcp }, mark) => textOf(mcp, 'save_checkpoint', { id: 'load', data: diagram(mark) }),
    async marks({ mcp }) {
      const last = JSON.parse(await textOf(mcp, 'read_checkpoint', { id: 'load' })).elements[0].id;
      return upTo(last);
    },
  },
  scene: {
    write: ({ rest }, mark, { busyScene }) => rest.commit(busyScene, [add(mark)]),
    async marks({ rest }, { busyScene }) {
      const { version, elements } = await rest.get(`/scenes/${busyScene.id}`);
      expect(version - busyScene.version).toBe(elements.length);
      return elements.map(({ id }) => id);
    },
  },
  notebook: {
    write: ({ mcp }, source) =>
      mcp.call('update_notebook', { path: 'load.ipynb', operations: [{ op: 'insert', source }] }),
    marks: async ({ mcp }) =>
      (await mcp.call('read_notebook', { path: 'load.ipynb' })).cells.map(({ source }) => source),
  },
};

/** Runs `task` while each store is written to without a pause. Gives each store's count of writes before and after. */
export async function underLoad(user, places, task) {
  const counts = {};
  const write = async (kind) => {
    await WORK[kind].write(user, String(counts[kind] ?? 0), places);
    counts[kind] = (counts[kind] ?? 0) + 1;
  };
  await Promise.all(Object.keys(WORK).map(write));
  const before = { ...counts };
  let isDone = false;
  const running = task().finally(() => {
    isDone = true;
  });
  const keepWriting = async (kind) => {
    while (!isDone && counts[kind] < 1000) await write(kind);
  };
  await Promise.all([running, ...Object.keys(WORK).map(keepWriting)]);
  return { before, after: counts };
}

/** Each store must have an unbroken run of the marks, with all that were acknowledged before the backup. */
export async function expectLoad(user, places, { before, after }) {
  for (const [kind, work] of Object.entries(WORK)) {
    const found = await work.marks(user, places);
    expect(found, kind).toEqual(found.map((_, number) => String(number)));
    expect(found.length, kind).toBeGreaterThanOrEqual(before[kind]);
    expect(found.length, kind).toBeLessThanOrEqual(after[kind]);
  }
}
