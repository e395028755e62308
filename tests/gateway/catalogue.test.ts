import { type AdvertisedTool, advertise, catalogue, type PlainSchema } from '@scratchwork/contracts';
import { expect, test } from 'vitest';
import { startRig } from './rig.ts';

const bytes = (value: unknown) =>
  Buffer.byteLength(typeof value === 'string' ? value : JSON.stringify(value));

/** Every schema within this one, itself included. */
function* within(schema: PlainSchema): Generator<PlainSchema> {
  yield schema;
  const { properties = {}, items, additionalProperties, anyOf = [], oneOf = [], allOf = [] } = schema;
  for (const child of [Object.values(properties), items, additionalProperties, anyOf, oneOf, allOf].flat()) {
    if (child && typeof child === 'object') yield* within(child as PlainSchema);
  }
}

/** What some client would refuse in a tool's entry. */
function faultsOf({ name, description, inputSchema, outputSchema }: AdvertisedTool) {
  const roots = outputSchema ? [inputSchema, outputSchema] : [inputSchema];
  const all = roots.flatMap((root) => [...within(root)]);
  const faults = {
    name: !/^[a-z_]{1,64}$/.test(name),
    description:
      description === '' ||
      [description, ...all.map((node) => node.description ?? '')].some((text) => bytes(text) >= 2048),
    root: roots.some((root) => root.type !== 'object' || root.anyOf || root.oneOf || root.allOf),
    reference: all.some((node) => node.$ref || node.$defs),
    tuple: all.some((node) => node.prefixItems || Array.isArray(node.items)),
    typeArray: all.some((node) => Array.isArray(node.type)),
    untypedInput: within(inputSchema).some((node) => !node.type && !node.anyOf),
    closedOutput: within(outputSchema ?? {}).some((node) => node.additionalProperties === false),
  };
  return Object.entries(faults).flatMap(([fault, isFound]) => (isFound ? [`${name}: ${fault}`] : []));
}

test('every tool has schemas that every client takes', () => {
  // No plain connection lists them all: some need a context token, and some a widget.
  const tools = catalogue.map(advertise);
  expect(tools.flatMap(faultsOf)).toEqual([]);
  expect(new Set(tools.map(({ name }) => name)).size).toBe(tools.length);
  expect(
    bytes(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))),
  ).toBeLessThan(40_000);
});

test('each of those rules can fail', () => {
  const properties = {
    a: { $ref: '#' },
    b: { type: 'array', prefixItems: [] },
    c: { type: ['string', 'null'] },
  };
  const tool = {
    name: 'Bad',
    description: 'x'.repeat(2048),
    inputSchema: { type: 'object', anyOf: [], properties },
    outputSchema: { type: 'object', properties: { inner: { type: 'object', additionalProperties: false } } },
  };
  expect(faultsOf(tool as unknown as AdvertisedTool)).toHaveLength(8);
});

test('a tool passes for harmless only if it is', () => {
  const namesWhere = (check: (hints: AdvertisedTool['annotations']) => boolean) =>
    catalogue
      .map(advertise)
      .filter(({ annotations }) => check(annotations))
      .map(({ name }) => name)
      .toSorted();
  // Each of these only adds: it cannot overwrite, move, stop or remove anything.
  expect(namesWhere((hints) => !hints.readOnlyHint && !hints.destructiveHint)).toEqual([
    'create_collection',
    'create_folder',
    'create_scene',
    'create_session',
    'export_to_excalidraw',
    'export_to_notedraw_share',
    'import_diagram',
    'scratch_append_cell',
    'scratch_create',
    'scratch_import',
    'scratch_namespace_create',
    'start_kernel',
    'upload_scene_asset',
  ]);
  expect(namesWhere((hints) => hints.openWorldHint)).toEqual([
    'execute_cell',
    'execute_code',
    'execute_notebook',
    'export_to_excalidraw',
    'export_to_notedraw_share',
    'install_packages',
    'scratch_run',
    'share_work',
  ]);
});

test('the tool list changes only on purpose', async () => {
  const body = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
  const { tools } = (await (await startRig()).send('/mcp', { body })).json.result;
  await expect(`${JSON.stringify(tools, null, 1)}\n`).toMatchFileSnapshot('tool-list.snap');
});
