import { expect, test } from 'vitest';
import { cell, padIds, readPad } from '../cells.ts';

const scratch_id = 'p';
const ID = '0b7c1f52-9d3e-4a61-8c25-7e4f0a9b3d18';
const json = (content, json_schema) => cell(content, { language: 'json', validate: true, json_schema });

export function schemaBehaviour(client) {
  const upsert = async (schema) =>
    (await client.call('scratch_upsert_schema', { scratch_id, schema })).schema;
  const names = async () =>
    (await client.call('scratch_list_schemas', { scratch_id })).schemas.map(({ name }) => name);

  test('create takes entries, bare schemas and their JSON text', async () => {
    const schemas = {
      entry: { id: ID, description: 'b', schema: { type: 'string' } },
      upper: { description: 'C', schema: {} },
      text: '{"type":"null"}',
      bare: { type: 'integer' },
    };
    const { scratchpad } = await client.call('scratch_create', { scratch_id, metadata: { schemas } });
    expect(scratchpad.metadata.schemas.text).toEqual({
      id: expect.stringMatching(/^[0-9a-f-]{36}$/),
      name: 'text',
      description: '',
      schema: { type: 'null' },
    });
    expect(await names()).toEqual(['bare', 'text', 'entry', 'upper']);
    for (const schema_id of ['entry', ID, ID.replaceAll('-', '').toUpperCase()]) {
      expect((await client.call('scratch_get_schema', { scratch_id, schema_id })).schema).toEqual({
        name: 'entry',
        ...schemas.entry,
      });
    }
    expect((await client.fail('scratch_get_schema', { scratch_id, schema_id: 'constructor' })).code).toBe(
      'NOT_FOUND',
    );
  });

  test('upsert goes by id, then by name, and else adds', async () => {
    await client.call('scratch_create', { scratch_id });
    const unnamed = await upsert({ schema: {} });
    expect(unnamed.name).toBe(unnamed.id);
    await upsert({ id: ID, name: 'first', schema: {} });
    expect(await upsert({ name: 'first', description: 'D', schema: { type: 'array' } })).toEqual({
      id: ID,
      name: 'first',
      description: 'D',
      schema: { type: 'array' },
    });
    expect(await upsert({ id: ID.toUpperCase(), name: 'renamed', schema: {} })).toMatchObject({
      id: ID,
      name: 'renamed',
    });
    const clash = { id: unnamed.id, name: 'renamed', schema: {} };
    expect((await client.fail('scratch_upsert_schema', { scratch_id, schema: clash })).code).toBe(
      'VALIDATION_ERROR',
    );
    expect(
      (await client.fail('scratch_upsert_schema', { scratch_id, schema: { id: 'seven', schema: {} } })).code,
    ).toBe('INVALID_ID');
    expect(await names()).toEqual([unnamed.id, 'renamed']);
  });

  test('a reference resolves by id as by name, also inside $ref, and sees the latest upsert', async () => {
    const port = { id: ID, schema: { $defs: { small: { maximum: 9 } }, type: 'integer', maximum: 9 } };
    const references = [
      `scratchpad://schemas/${ID}`,
      `scratchpad://schemas/${ID.replaceAll('-', '').toUpperCase()}`,
      'scratchpad://schemas/port',
      'scratchpad://schemas/wrapper',
      { allOf: [{ $ref: `scratchpad://schemas/${ID}#/$defs/small` }] },
      '{"$ref":"scratchpad://schemas/port"}',
    ];
    const { validation } = await client.call('scratch_create', {
      scratch_id,
      metadata: { schemas: { port, wrapper: { $ref: `scratchpad://schemas/${ID}` } } },
      cells: references.map((reference) => json('80', reference)),
    });
    const violated = {
      valid: false,
      errors: [{ code: 'SCHEMA_VIOLATION' }],
      details: { schema_applied: true, schema_valid: false },
    };
    expect(validation).toMatchObject(references.map(() => violated));
    expect((await readPad(client, scratch_id)).cells.map(({ json_schema }) => json_schema)).toEqual(
      references,
    );
    await upsert({ name: 'port', schema: { $defs: { small: {} }, type: 'integer' } });
    const { results } = await client.call('scratch_validate', { scratch_id });
    expect(results).toMatchObject(
      references.map(() => ({ valid: true, warnings: [], details: { schema_applied: true } })),
    );
  });

  test("a reference that does not resolve says so, and another pad's schemas do not count", async () => {
    await client.call('scratch_create', { metadata: { schemas: { port: { type: 'string' } } } });
    const { validation } = await client.call('scratch_create', {
      cells: [json('1', 'scratchpad://schemas/port')],
    });
    expect(validation).toMatchObject([
      { valid: true, warnings: [{ code: 'SCHEMA_REFERENCE_MISSING' }], details: { schema_applied: false } },
    ]);
  });

  test('a cell is checked against its schema without validate, also when it is edited', async () => {
    const cells = [{ language: 'json', content: '"80"', json_schema: { type: 'number' } }];
    const { scratchpad, validation } = await client.call('scratch_create', { cells });
    expect(validation).toMatchObject([{ valid: false, errors: [{ code: 'SCHEMA_VIOLATION' }] }]);
    const edit = { scratch_id: scratchpad.scratch_id, index: 0, old_string: '"80"', new_string: '80' };
    expect((await client.call('scratch_edit_cell', edit)).validation).toMatchObject([
      { valid: true, checked: true, details: { schema_valid: true } },
    ]);
  });

  test('reject_invalid refuses a cell whose schema cannot be found', async () => {
    const { scratch_id } = (await client.call('scratch_create')).scratchpad;
    const cell = json('1', { $ref: 'scratchpad://schemas/prot' });
    expect(
      await client.fail('scratch_append_cell', { scratch_id, cell, reject_invalid: true }),
    ).toMatchObject({
      code: 'VALIDATION_ERROR',
      message: expect.stringContaining('prot'),
      details: { validation: [{ checked: false }] },
    });
    expect((await client.call('scratch_read', { scratch_id })).scratchpad.cells).toEqual([]);
  });

  test('reject_invalid refuses broken SQL, JSONC and mjs, and says what it has no checker for', async () => {
    const cells = [
      { language: 'sql', content: 'SELEC name FORM (beds' },
      { language: 'jsonc', content: '{"a": 1 // note\n "b"' },
      { language: 'mjs', content: 'export const = ;' },
      { language: 'cobol', content: 'MOVE' },
    ];
    const { details } = await client.fail('scratch_create', { cells, reject_invalid: true });
    const refused = { valid: false, checked: true };
    expect(details.validation).toMatchObject([refused, refused, refused, { valid: true, checked: false }]);
  });

  test('a broken schema fails the call wherever it stands, whatever validate says', async () => {
    await client.call('scratch_create', { scratch_id, cells: [cell('x')] });
    const before = await readPad(client, scratch_id);
    const broken = { type: 'no-such-type' };
    const holding = (json_schema) => cell('1', { language: 'json', json_schema });
    for (const [tool, args, argument] of [
      ['scratch_create', { cells: [holding(broken)] }, 'cells[0].json_schema'],
      ['scratch_create', { metadata: { schemas: { s: broken } } }, 'metadata.schemas.s'],
      ['scratch_create', { metadata: { schemas: { s: '{nope' } } }, 'metadata.schemas.s'],
      ['scratch_update', { scratch_id, metadata: { schemas: { s: broken } } }, 'metadata.schemas.s'],
      ['scratch_append_cell', { scratch_id, cell: holding('{nope') }, 'cell.json_schema'],
      [
        'scratch_replace_cell',
        { scratch_id, index: 0, cell: holding(JSON.stringify(broken)) },
        'cell.json_schema',
      ],
      ['scratch_upsert_schema', { scratch_id, schema: { schema: broken } }, 'schema.schema'],
    ]) {
      expect(await client.fail(tool, args)).toMatchObject({
        code: 'VALIDATION_ERROR',
        details: { argument },
      });
    }
    expect([await padIds(client), await readPad(client, scratch_id)]).toEqual([[scratch_id], before]);
  });
}
