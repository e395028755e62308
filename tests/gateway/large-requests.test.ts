import { describe, expect, test } from 'vitest';
import { eventually, startRig, toolCall } from './rig.ts';

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

describe('large requests', () => {
  const PADDED = { scratch_id: 'slow', cell: { language: 'txt', content: 'x'.repeat(200_000) } };
  const write = (id: number) => toolCall(id, PADDED, 'scratch_append_cell');
  const TOKENS = ['a', 'b', 'c', 'd'];

  async function startNarrowRig(flags = {}) {
    // A principal's share has room for one request, and the whole for three.
    const rig = await startRig({ max_inflight_bytes: 750_000, ...flags });
    rig.script.scratch_append_cell = () => ({});
    const writes = () => rig.received.filter(({ name }) => name === 'scratch_append_cell');
    /** A small call, sent later, overtakes them all. Whatever was going to arrive has then had its chance. */
    const arrived = async (count: number, headers = {}) => {
      await eventually(() => expect(writes().length).toBeGreaterThanOrEqual(count));
      for (const id of [1, 2, 3]) await rig.send('/mcp', { body: toolCall(id), headers });
      expect(writes()).toHaveLength(count);
    };
    return { rig, writes, arrived };
  }

  test("wait for the principal's share and for the whole, and small ones do not", async () => {
    const { rig, writes, arrived } = await startNarrowRig({
      auth_token: TOKENS.map((name) => `${name}:${name}`),
    });
    const as = (token: string, more = {}) => ({ authorization: `Bearer ${token}`, ...more });
    const gone = new AbortController();
    const sent = [rig.send('/mcp', { body: write(1), headers: as('a') })];
    await arrived(1, as('a'));
    const abandoned = rig.send('/mcp', { body: write(2), headers: as('a'), signal: gone.signal });
    sent.push(rig.send('/mcp', { body: write(3), headers: as('a', { 'transfer-encoding': 'chunked' }) }));
    sent.push(rig.send('/api/tools/scratch_append_cell', { body: PADDED, headers: as('a') }));
    await arrived(1, as('a'));
    gone.abort();
    await expect(abandoned).rejects.toThrow();
    for (const token of ['b', 'c', 'd']) sent.push(rig.send('/mcp', { body: write(4), headers: as(token) }));
    await arrived(3, as('a'));
    rig.holds = () => false;
    for (const call of writes()) call.release();
    expect((await Promise.all(sent)).map(({ status }) => status)).toEqual(times(6, () => 200));
  });

  test.for(['sse', 'stdio'] as const)('count over %s until their call is over', async (transport) => {
    const { rig, writes } = await startNarrowRig();
    const client = await rig.connect({ transport });
    const calls = times(5, () => client.call('scratch_append_cell', PADDED));
    // Over stdio a line is read before its size is known.
    const atOnce = transport === 'stdio' ? 2 : 1;
    for (let done = 0; done < calls.length; done++) {
      const expected = Math.min(calls.length, done + atOnce);
      await eventually(() => expect(writes().length).toBeGreaterThanOrEqual(expected));
      for (const id of [1, 2, 3]) await rig.send('/mcp', { body: toolCall(id) });
      expect(writes()).toHaveLength(expected);
      writes()[done].release();
    }
    await Promise.all(calls);
  });
});
