import { withChanges } from '@scratchwork/scene';
import { expect, test } from 'vitest';
import { changesBetween, EMPTY } from './changes.ts';

function randomContents(seed, count) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const some = () => [
    ...new Set(Array.from({ length: below(6) }, () => ['a', 'b', 'c', 'd', 'toString'][below(5)])),
  ];
  return Array.from({ length: count }, () => ({
    elements: some().map((id) => ({ id, x: below(2) })),
    appState: Object.fromEntries(some().map((key) => [key, below(2)])),
    files: Object.fromEntries(some().map((id) => [id, { created: below(2) }])),
  }));
}

test('stored changes rebuild every version, forwards from the first and backwards from the last', () => {
  const versions = [EMPTY, ...randomContents(1, 300)];
  const stored = (from, to) => JSON.parse(JSON.stringify(changesBetween(from, to)));
  const forwards = versions.slice(1).map((next, at) => stored(versions[at], next));
  const backwards = versions.slice(1).map((next, at) => stored(next, versions[at]));
  for (const [at, version] of versions.entries()) {
    expect(withChanges(EMPTY, forwards.slice(0, at)), `version ${at}`).toEqual(version);
    expect(withChanges(versions.at(-1), backwards.slice(at).reverse()), `version ${at}`).toEqual(version);
  }
});
