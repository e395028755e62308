import { expect, test } from 'vitest';
import { PROBE, startRig } from './rig.ts';

const ENVELOPE = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
};
const STATELESS = { 'mcp-protocol-version': '2026-07-28', 'mcp-method': 'tools/call', 'mcp-name': PROBE };
const SESSIONED = { 'mcp-protocol-version': '2025-11-25' };

test.each([
  ['2025', SESSIONED, {}],
  ['no revision', {}, undefined],
  ['2025 with progress', SESSIONED, { progressToken: 'p' }],
  ['2026', STATELESS, ENVELOPE],
  ['2026 with progress', STATELESS, { ...ENVELOPE, progressToken: 0 }],
  ['a progress token that is none', SESSIONED, { progressToken: {} }],
  ['a _meta that is no object', SESSIONED, 'text'],
  ['an unknown revision', { 'mcp-protocol-version': '2020-01-01' }, {}],
  ['2026 without its envelope', STATELESS, {}],
  ['2026 under a 2025 header', SESSIONED, ENVELOPE],
  ['2026 with another name in its header', { ...STATELESS, 'mcp-name': 'other' }, ENVELOPE],
  [
    '2026 with broken capabilities',
    STATELESS,
    { ...ENVELOPE, 'io.modelcontextprotocol/clientCapabilities': 1 },
  ],
  ['a client that takes no stream', { ...SESSIONED, accept: 'application/json' }, {}],
])('a plain call gets the answer that the SDK gives: %s', async (_name, headers, _meta) => {
  const rig = await startRig();
  rig.script[PROBE] = ({ progress }) => {
    progress({ progress: 1, total: 2 });
    return { scratch_id: 'a', schemas: [] };
  };
  for (const args of [{ scratch_id: 'a' }, { wrong: 1 }]) {
    const send = async (more) => {
      const params = { name: PROBE, arguments: args, _meta, ...more };
      const answer = await rig.send('/mcp', {
        headers,
        body: { jsonrpc: '2.0', id: 3, method: 'tools/call', params },
      });
      return [answer.status, answer.headers['content-type'], answer.messages];
    };
    // The SDK ignores an unknown parameter, and the gateway leaves any call that has one to the SDK.
    expect(await send({})).toEqual(await send({ unknown: true }));
  }
});
