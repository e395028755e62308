import { EventEmitter, once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Turns } from '@scratchwork/service-kit';
import { TestClient } from '@scratchwork/testing/client';
import { connectV2 } from '@scratchwork/testing/sdks';
import { expect, vi } from 'vitest';
import { textOf } from '../diagrams/helpers.ts';
import { add, newWorkspace, restAs } from '../workspaces/helpers.ts';
import { PATIENT } from './cluster.ts';

const PACE_MS = 2500;
const RETRY_MS = 250;
/** With a bound, a slow machine gets less load, and does not drown in calls that time out. */
const CALLS_AT_ONCE = 12;
const scratch_id = 'pad';
const path = 'notes.ipynb';

// A kind of work has `write`, which adds a mark, and `marks`, which reads them all back. Some only have `ask`.
const KINDS = {
  pad: {
    arrange: ({ mcp }) => mcp.call('scratch_create', { scratch_id, cells: [] }),
    // A tenth are long.
    write: ({ mcp }, mark) =>
      mcp.call('scratch_append_cell', {
        scratch_id,
        cell: { language: 'txt', content: mark.endsWith('0') ? mark.padEnd(17_000) : mark },
      }),
    marks: async ({ mcp }) =>
      (await mcp.call('scratch_read', { scratch_id })).scratchpad.cells.map(({ content }) => content.trim()),
  },
  checkpoint: {
    async write({ mcp }, id) {
      const result = await mcp.callRaw('save_checkpoint', {
        id,
        data: JSON.stringify({ elements: [add(id).element] }),
      });
      if (result.isError) throw new Error(result.content[0].text);
    },
    async marks({ mcp }, _, tried) {
      const texts = await Promise.all(tried.map((id) => textOf(mcp, 'read_checkpoint', { id })));
      return texts.filter(Boolean).map((text) => JSON.parse(text).elements[0].id);
    },
  },
  scene: {
    arrange: async ({ rest }) => (await newWorkspace(rest)).scene,
    write: ({ rest }, id, scene) => rest.commit(scene, [add(id)]),
    async marks({ rest }, scene) {
      const { version, elements } = await rest.get(`/scenes/${scene.id}`);
      // An element is there once at most, but a patch applied twice would have made two versions.
      expect(version - scene.version).toBe(elements.length);
      return elements.map(({ id }) => id);
    },
  },
  notebook: {
    arrange: ({ mcp }) => mcp.call('create_notebook', { path }),
    write: ({ mcp }, source) => mcp.call('update_notebook', { path, operations: [{ op: 'insert', source }] }),
    marks: async ({ mcp }) => (await mcp.call('read_notebook', { path })).cells.map(({ source }) => source),
  },
  read: { ask: ({ mcp }) => mcp.call('scratch_list_cells', { scratch_id }) },
  search: { ask: ({ mcp }) => mcp.call('scratch_search', { query: 'mark', mode: 'semantic' }) },
  validation: {
    ask: ({ mcp }, mark) =>
      mcp.call('scratch_create', {
        scratch_id: mark,
        cells: [{ language: 'json', content: '1' }],
        reject_invalid: true,
      }),
  },
  page: {
    async ask({ url }) {
      const answer = await fetch(url);
      const text = await answer.text();
      if (!answer.ok) throw new Error(text);
    },
  },
};

/** The coded error of a failure, or `GATEWAY_LOST` if the connection to the gateway broke. */
function codeOf(error) {
  for (let cause = error; cause; cause = cause.cause ?? cause.data?.cause)
    if (/^(ECONNREFUSED|ECONNRESET|EPIPE|UND_ERR_SOCKET)$/.test(cause.code)) return 'GATEWAY_LOST';
  return /"code":"(\w+)"/.exec(error.message)?.[1] ?? String(error);
}

async function connect({ url }, tenant) {
  const options = { requestInit: { headers: { authorization: `Bearer token-${tenant}` } } };
  const mcp = new TestClient(await connectV2({ kind: 'http', url: new URL('/mcp', url), options }));
  return { url, mcp, rest: restAs({ url }, tenant) };
}

/** Tenants at work, each call through the other gateway. A write that fails is not sent again. */
export async function startLoad(cluster, tenantsByKind) {
  const gateways = cluster.withRole('gateway');
  const events = new EventEmitter().setMaxListeners(0);
  const connections = new Map();
  for (const tenant of new Set(Object.values(tenantsByKind).flat()))
    connections.set(tenant, await Promise.all(gateways.map((gateway) => connect(gateway, tenant))));
  const lanes = [];
  for (const [kind, tenants] of Object.entries(tenantsByKind)) {
    for (const tenant of tenants) {
      const ways = connections.get(tenant);
      const place = await KINDS[kind].arrange?.(ways[lanes.length % 2]);
      lanes.push({ kind, tenant, ways, place, tried: [], acknowledged: [], successes: [] });
    }
  }

  const turns = new Turns(CALLS_AT_ONCE, 1);
  const never = new AbortController().signal;
  setMaxListeners(0, never);
  const failures = [];
  let count = 0;
  let isStopped = false;
  const run = async (lane, index) => {
    const { write, ask } = KINDS[lane.kind];
    for (let turn = index; !isStopped; turn++) {
      const slot = await turns.take(String(index), never);
      const mark = `mark${count++}`;
      const startedAt = performance.now();
      lane.tried.push(mark);
      let rest = PACE_MS * (0.5 + Math.random());
      try {
        await (write ?? ask)(lane.ways[turn % 2], mark, lane.place);
        lane.acknowledged.push(mark);
        lane.successes.push({ startedAt, endedAt: performance.now() });
      } catch (error) {
        const took = performance.now() - startedAt;
        failures.push({
          kind: lane.kind,
          tenant: lane.tenant,
          code: codeOf(error),
          message: error.message,
          startedAt,
          took,
        });
        rest = RETRY_MS;
      }
      slot[Symbol.dispose]();
      events.emit('answer');
      if (!isStopped && (startedAt > hurriedAt || rest === RETRY_MS))
        await once(events, 'hurry', { signal: AbortSignal.timeout(Math.ceil(rest)) }).catch(() => {});
    }
  };
  let hurriedAt = 0;
  const hurry = () => {
    hurriedAt = performance.now();
    events.emit('hurry');
    return hurriedAt;
  };
  const running = Promise.all(lanes.map(run));

  return {
    failures,
    hurry,
    count: (kind, which) => lanes.filter((lane) => lane.kind === kind).flatMap((lane) => lane[which]).length,
    /** Resolves while many calls are under way. */
    async surge() {
      hurry();
      await once(events, 'answer');
      await sleep(20);
    },
    /** Waits until every tenant has had a new call of each kind succeed. Gives the time of the last answer. */
    async served() {
      const since = hurry();
      const first = ({ successes }) => successes.find(({ startedAt }) => startedAt >= since);
      await vi.waitFor(() => {
        const waiting = lanes.filter((lane) => !first(lane)).map(({ kind, tenant }) => `${kind} ${tenant}`);
        if (waiting.length > 0)
          throw new Error(`Not served: ${waiting.join()}. ${JSON.stringify(failures.slice(-3))}`);
      }, PATIENT);
      return Math.max(...lanes.map((lane) => first(lane).endedAt));
    },
    async stop() {
      isStopped = true;
      hurry();
      await running;
    },
    /** For each tenant and kind of write: the marks that were tried, acknowledged, and are stored. */
    audit: () =>
      Promise.all(
        lanes
          .filter(({ kind }) => KINDS[kind].marks)
          .map(async (lane) => ({
            ...lane,
            stored: await KINDS[lane.kind].marks(lane.ways[0], lane.place, lane.tried),
          })),
      ),
    close: () => Promise.all([...connections.values()].flat().map(({ mcp }) => mcp.close())),
  };
}
