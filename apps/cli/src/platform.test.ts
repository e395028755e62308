import { expect, test } from 'vitest';
import { missingBuilds } from './platform.ts';

const DEFAULTS = { pad_store: 'lancedb', enable_semantic_search: true } as const;

test('an Intel Mac is told of just the builds that its settings need', () => {
  expect(missingBuilds(DEFAULTS, 'darwin-x64')?.message).toMatch(/LanceDB.*ONNX Runtime/);
  expect(missingBuilds({ ...DEFAULTS, pad_store: 'postgres' }, 'darwin-x64')?.message).toBe(
    'Intel Macs have no build of ONNX Runtime, which runs the search model.',
  );
  expect(
    missingBuilds({ pad_store: 'postgres', enable_semantic_search: false }, 'darwin-x64'),
  ).toBeUndefined();
  expect(missingBuilds(DEFAULTS, 'darwin-arm64')).toBeUndefined();
});
