import { CONNECTIONS, ENGINES, startStack, TestEngines } from '@scratchwork/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { argumentBehaviour } from './behaviour/arguments.ts';
import { cellBehaviour } from './behaviour/cells.ts';
import { editingBehaviour } from './behaviour/editing.ts';
import { namespaceBehaviour } from './behaviour/namespaces.ts';
import { padBehaviour } from './behaviour/pads.ts';
import { schemaBehaviour } from './behaviour/schemas.ts';
import { validationBehaviour } from './behaviour/validation.ts';
import { cell, deleteEverything, readPad } from './cells.ts';

const LIMITS = ['--max-cells-per-pad', '40', '--max-cell-bytes', '100000'];

const engines = new TestEngines();
const stacks = {};
beforeAll(async () => {
  for (const engine of ENGINES)
    stacks[engine] = await startStack({ flags: [...LIMITS, ...(await engines.flags(engine))] });
});
afterAll(async () => {
  await Promise.all(Object.values(stacks).map((stack) => stack.stop()));
  await engines.stop();
});

/** A client whose store is emptied before each test. */
function useClient(connection, engine = 'lancedb') {
  let connected;
  const client = {
    call: (name, args) => connected.call(name, args),
    fail: (name, args) => connected.fail(name, args),
  };
  beforeAll(async () => {
    connected = await stacks[engine].connect(connection);
    // From then on the SDK checks each result against the tool's output schema.
    await connected.listTools();
    return () => connected.close();
  });
  beforeEach(() => deleteEverything(client));
  return client;
}

describe.each(ENGINES)('on %s, over HTTP', (engine) => {
  const connection = { transport: 'http', sdk: 'v1' };
  const client = useClient(connection, engine);
  describe('pads', () => padBehaviour(client));
  describe('cells', () => cellBehaviour(client, connection));
  describe('editing and history', () => editingBehaviour(client));
  describe('namespaces', () => namespaceBehaviour(client));
  describe('schemas', () => schemaBehaviour(client));
  describe('validation', () => validationBehaviour(client));
  describe('arguments', () => argumentBehaviour(client));
});

// Only stdio promises that calls made at once keep their order.
describe.each(ENGINES)('on %s, cells over stdio', (engine) => {
  const connection = { transport: 'stdio', sdk: 'v2' };
  cellBehaviour(useClient(connection, engine), connection);
});

describe.each(CONNECTIONS)('$transport, SDK $sdk', (connection) => {
  const client = useClient(connection);

  test('carries a pad there and back, and a refusal', async () => {
    const content = 'é 😀 "quoted" \\ \0 \r\n \u2028';
    await client.call('scratch_create', {
      scratch_id: 'p',
      cells: JSON.stringify([cell(content)]),
      metadata: null,
    });
    expect((await readPad(client, 'p')).cells).toMatchObject([{ content }]);
    expect((await client.fail('scratch_read', { scratch_id: 'q' })).code).toBe('NOT_FOUND');
  });
});
