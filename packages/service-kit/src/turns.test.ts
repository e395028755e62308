import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from './turns.ts';

const never = new AbortController().signal;

test('a freed turn goes to the tenant that holds fewest, whoever asked first', async () => {
  const turns = new Turns(3, 3);
  const [first] = await Promise.all(['a', 'a', 'a'].map((tenant) => turns.take(tenant, never)));
  const started = [];
  for (const tenant of ['a', 'b']) void turns.take(tenant, never).then(() => started.push(tenant));
  await settle();
  expect(started).toEqual([]);
  first[Symbol.dispose]();
  await settle();
  expect(started).toEqual(['b']);
});

test('a waiter that leaves takes no turn', async () => {
  const turns = new Turns(5, 1);
  const held = await turns.take('a', never);
  const controller = new AbortController();
  const left = turns.take('a', controller.signal);
  controller.abort(new Error('left'));
  await expect(left).rejects.toThrow('left');
  held[Symbol.dispose]();
  await expect(turns.take('a', never)).resolves.toBeDefined();
});

test('turns are counted by weight, and light work does not pass heavy work of the same tenant', async () => {
  const turns = new Turns(20, 10);
  const held = await turns.take('a', never, 6);
  const started = [];
  const ask = (tenant, weight) =>
    void turns.take(tenant, never, weight).then(() => started.push(`${tenant}${weight}`));
  ask('a', 50);
  ask('a', 1);
  ask('b', 10);
  ask('c', 5);
  await settle();
  expect(started).toEqual(['b10']);
  held[Symbol.dispose]();
  await settle();
  expect(started).toEqual(['b10', 'a50']);
});
