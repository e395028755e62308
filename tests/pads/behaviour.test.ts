import { CONNECTIONS, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, beforeEach, describe } from 'vitest';
import { argumentBehaviour } from './behaviour/arguments.ts';
import { cellBehaviour } from './behaviour/cells.ts';
import { editingBehaviour } from './behaviour/editing.ts';
import { namespaceBehaviour } from './behaviour/namespaces.ts';
import { padBehaviour } from './behaviour/pads.ts';
import { schemaBehaviour } from './behaviour/schemas.ts';
import { validationBehaviour } from './behaviour/validation.ts';
import { deleteEverything } from './cells.ts';

let stack;
beforeAll(async () => {
  stack = await startStack({ flags: ['--max-cells-per-pad', '40', '--max-cell-bytes', '100000'] });
});
afterAll(() => stack.stop());

describe.each(CONNECTIONS)('$transport, SDK $sdk', (connection) => {
  let connected;
  const client = {
    call: (name, args) => connected.call(name, args),
    fail: (name, args) => connected.fail(name, args),
  };
  beforeAll(async () => {
    connected = await stack.connect(connection);
    // From then on the SDK checks each result against the tool's output schema.
    await connected.listTools();
    return () => connected.close();
  });
  beforeEach(() => deleteEverything(client));

  describe('pads', () => padBehaviour(client));
  describe('cells', () => cellBehaviour(client, connection));
  describe('editing and history', () => editingBehaviour(client));
  describe('namespaces', () => namespaceBehaviour(client));
  describe('schemas', () => schemaBehaviour(client));
  describe('validation', () => validationBehaviour(client));
  describe('arguments', () => argumentBehaviour(client));
});
