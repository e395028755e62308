import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cell, contentsOf } from './cells.ts';

let stack;
let client;
beforeAll(async () => {
  stack = await startStack({
    flags: ['--validation-request-timeout', '3s', '--enable-semantic-search', 'false'],
  });
  client = await stack.connect();
});
afterAll(() => stack.stop());

const json = (content, extra) => cell(content, { language: 'json', validate: true, ...extra });
const runaway = json(JSON.stringify(`${'a'.repeat(60)}!`), { json_schema: { pattern: '^(a+)+$' } });

async function expectValidationToWork() {
  const check = async () => (await client.call('scratch_create', { cells: [json('{')] })).validation;
  await expect.poll(check, { timeout: 60_000 }).toMatchObject([{ valid: false }]);
}

test('a check that runs out of time is a warning on a write, and fails a strict write or scratch_validate', async () => {
  await expectValidationToWork();
  const { validation } = await client.call('scratch_create', { scratch_id: 'slow', cells: [runaway] });
  expect(validation).toMatchObject([
    { valid: true, warnings: [{ code: 'VALIDATION_TIMEOUT' }], details: { timeout: true } },
  ]);
  const errors = await Promise.all([
    client.fail('scratch_validate', { scratch_id: 'slow' }),
    client.fail('scratch_append_cell', { scratch_id: 'slow', cell: runaway, reject_invalid: true }),
  ]);
  expect(errors.map(({ code }) => code)).toEqual(['VALIDATION_TIMEOUT', 'VALIDATION_TIMEOUT']);
  expect(await contentsOf(client, 'slow')).toEqual([runaway.content]);
  await expectValidationToWork();
});

test('writes go on when validation is killed, and it comes back by itself', async () => {
  await client.call('scratch_create', { scratch_id: 'p', cells: [json('1')] });
  const killed = stack.pidOf('validation');
  process.kill(killed, 'SIGKILL');
  await Promise.all(
    [json('2'), cell('3')].map((next) => client.call('scratch_append_cell', { scratch_id: 'p', cell: next })),
  );
  expect((await contentsOf(client, 'p')).sort()).toEqual(['1', '2', '3']);
  await expectValidationToWork();
  await stack.waitForReplacement('validation', killed);
});

test('a killed store comes back with every acknowledged write', async () => {
  await client.call('scratch_create', { scratch_id: 'kept', cells: [cell('acknowledged')] });
  process.kill(stack.pidOf('scratch-store'), 'SIGKILL');
  await expect.poll(() => contentsOf(client, 'kept'), { timeout: 60_000 }).toEqual(['acknowledged']);
});

test('failed calls and invalid cells are logged, without content', async () => {
  await client.call('scratch_create', {
    scratch_id: 'logged',
    cells: [json('{"swordfish": swordfish}', { cell_id: 'c' })],
  });
  await client.fail('scratch_append_cell', {
    scratch_id: 'logged',
    cell: json('swordfish'),
    reject_invalid: true,
  });
  await client.fail('scratch_read', { scratch_id: 'last-call' });
  expect(
    await stack.waitForLog('validation.invalid', ({ scratch_id }) => scratch_id === 'logged'),
  ).toMatchObject({ cell_id: 'c', code: 'SYNTAX_ERROR' });
  await expect
    .poll(() => stack.logs.find(({ message }) => message?.includes('last-call')), { timeout: 60_000 })
    .toMatchObject({ code: 'NOT_FOUND' });
  expect(JSON.stringify(stack.logs)).not.toContain('swordfish');
  expect(stack.logs.filter(({ event }) => event === 'unparsed')).toEqual([]);
});
