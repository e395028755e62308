import { expect, test } from 'vitest';
import { cell, contentsOf, padIds } from '../cells.ts';

const scratch_id = 'p';
const brokenJson = cell('{\n  "a": NaN\n}', { language: 'json' });

export function validationBehaviour(client) {
  test('a write checks the cells marked validate, and stores them regardless', async () => {
    const created = await client.call('scratch_create', {
      scratch_id,
      cells: [brokenJson, { ...brokenJson, cell_id: 'c', validate: true }],
    });
    expect(created.validation).toMatchObject([
      {
        cell_id: 'c',
        cell_index: 1,
        language: 'json',
        valid: false,
        errors: [{ code: 'SYNTAX_ERROR', details: { line: 2, column: 8 } }],
      },
    ]);
    expect(await client.call('scratch_append_cell', { scratch_id, cell: brokenJson })).not.toHaveProperty(
      'validation',
    );
    expect(await contentsOf(client, scratch_id)).toEqual(Array(3).fill(brokenJson.content));
  });

  test('reject_invalid checks every cell, and one invalid cell stops the write', async () => {
    const error = await client.fail('scratch_create', {
      cells: [cell('# Fine'), brokenJson],
      reject_invalid: true,
    });
    expect(error).toMatchObject({
      code: 'VALIDATION_ERROR',
      details: { validation: [{ valid: true }, { valid: false, cell_index: 1 }] },
    });
    expect(await padIds(client)).toEqual([]);
    const created = await client.call('scratch_create', {
      scratch_id,
      cells: [cell('plain', { language: 'txt' })],
      reject_invalid: true,
    });
    expect(created.validation).toMatchObject([{ valid: true, warnings: [{ code: 'VALIDATION_SKIPPED' }] }]);
    await client.fail('scratch_append_cell', { scratch_id, cell: brokenJson, reject_invalid: true });
    await client.fail('scratch_replace_cell', {
      scratch_id,
      index: 0,
      cell: brokenJson,
      reject_invalid: true,
    });
    expect(await contentsOf(client, scratch_id)).toEqual(['plain']);
  });

  test('scratch_validate judges any cell, and invalid ones are still a success', async () => {
    const cells = [
      cell('def f(:\n', { language: 'python' }),
      cell('a: 1\n---\na: x\n', { language: 'yml', json_schema: { properties: { a: { type: 'integer' } } } }),
      cell('# A\n\n### C\n'),
      cell('const a: number = 1;', { language: 'ts' }),
    ];
    await client.call('scratch_create', { scratch_id, cells });
    const { results } = await client.call('scratch_validate', { scratch_id });
    expect(results.map(({ valid, errors, warnings }) => [valid, errors[0]?.code, warnings.length])).toEqual([
      [false, 'SYNTAX_ERROR', 0],
      [false, 'SCHEMA_VIOLATION', 0],
      [true, undefined, 1],
      [true, undefined, 0],
    ]);
    expect((await client.call('scratch_validate', { scratch_id, indices: [3, 0] })).results).toEqual([
      results[3],
      results[0],
    ]);
    expect((await client.fail('scratch_validate', { scratch_id, indices: [4] })).code).toBe('INVALID_INDEX');
  });
}
