import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { variableOf } from '@scratchwork/contracts';
import { TestEngines } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startRealService } from '../gateway/real-service.ts';
import { startRig, temporaryFolder } from '../gateway/rig.ts';
import { padWithHistory, wholePad } from './kit.ts';

const engines = new TestEngines();
let policy;
beforeAll(async () => {
  policy = await startRealService('scene-ops');
});
afterAll(() => Promise.all([policy.stop(), engines.stop()]));

/** The request at which the store is killed, how far it has come by then, and where the item must be afterwards. */
const STEPS = [
  ['export_item', 'half answered', ['personal']],
  ['import_item', 'half sent', ['personal']],
  ['import_item', 'done', ['personal', 'team']],
  ['remove_item', 'done', ['team']],
];

/** Passes the gateway's requests on to the store, and kills the store at `relay.step`. */
async function startRelay(store) {
  const relay = { step: undefined, address: join(temporaryFolder(), 'relay.sock') };
  const half = (bytes) => bytes.subarray(0, bytes.indexOf('\n', bytes.length / 3) + 1);
  const pass = async (incoming, outgoing) => {
    const { url: path, method, headers } = incoming;
    const stage = relay.step && path.endsWith(relay.step[0]) ? relay.step[1] : undefined;
    const sent = await buffer(incoming);
    const onward = request({ socketPath: store.endpoint.address, path, method, headers, agent: false }).on(
      'error',
      () => outgoing.destroy(),
    );
    if (stage === 'half sent')
      return void onward.write(half(sent), () => setTimeout(() => void store.kill(), 50));
    const [answer] = await once(onward.end(sent), 'response');
    const received = await buffer(answer);
    if (stage === 'done') return store.kill().then(() => outgoing.destroy());
    // The store lives on to get this half, which ends cleanly between two records and so looks most like a whole.
    outgoing.writeHead(answer.statusCode, answer.headers).end(stage ? half(received) : received);
  };
  const server = createServer(
    (incoming, outgoing) => void pass(incoming, outgoing).catch(() => outgoing.destroy()),
  );
  await once(server.listen(relay.address), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return relay;
}

const PADS = {
  kind: 'pad',
  service: 'scratch-store',
  create: (agent, id) => padWithHistory({ agent }, id, undefined, ' and more'.repeat(5000)),
  read: (agent, id, workspace) => wholePad({ agent }, id, workspace),
};

const FOLDERS = {
  kind: 'file',
  service: 'kernel-runner',
  async create(agent, id) {
    for (const name of ['a', 'b/c', 'd'])
      await agent.call('write_data_file', { path: `${id}/${name}`, content: name.repeat(9000) });
    return this.read(agent, id);
  },
  async read(agent, id, workspace) {
    const { files } = await agent.call('list_data_files', { directory: id, recursive: true, workspace });
    return files
      .filter(({ type }) => type === 'file')
      .map(({ path, size, updated_by }) => [path, size, updated_by]);
  },
};

test.each([
  ['pad in LanceDB', PADS, 'lancedb'],
  ['pad in PostgreSQL', PADS, 'postgres'],
  ['folder', FOLDERS, 'lancedb'],
])('a %s is whole in one space or both, wherever a kill stops its move', async (name, items, engine) => {
  const settings = { enable_semantic_search: 'false', ...(await engines.settings(engine)) };
  const store = await startRealService(
    items.service,
    Object.fromEntries(Object.entries(settings).map(([key, value]) => [variableOf(key), value])),
  );
  onTestFinished(store.stop);
  const relay = await startRelay(store);
  const rig = await startRig({}, ({ elsewhere }) => {
    Object.assign(elsewhere, {
      'scene-ops': policy.endpoint,
      [items.service]: { ...store.endpoint, address: relay.address },
    });
  });
  const spaces = {
    personal: 'personal',
    team: (await rig.send('/api/workspaces', { body: { name } })).json.id,
  };
  const agent = await rig.connect();
  for (const [place, [operation, stage, expected]] of STEPS.entries()) {
    const id = `item-${place}`;
    const whole = await items.create(agent, id);
    relay.step = [operation, stage];
    const { isError, structuredContent } = await agent.callRaw('move_work', {
      kind: items.kind,
      id,
      to: spaces.team,
    });
    expect(isError || !structuredContent.moved).toBe(true);
    relay.step = undefined;
    await store.kill();
    await store.start();
    const found = {};
    for (const [space, workspace] of Object.entries(spaces))
      found[space] = await items
        .read(agent, id, workspace)
        .catch(({ message }) => /NOT_FOUND/.exec(message)?.[0] ?? message);
    expect(found, [operation, stage].join()).toEqual({
      personal: 'NOT_FOUND',
      team: 'NOT_FOUND',
      ...Object.fromEntries(expected.map((space) => [space, whole])),
    });
  }
});
