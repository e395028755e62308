import { catalogue } from '@scratchwork/contracts';
import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { diagramIsolation } from './diagram-cases.ts';
import { notebookIsolation } from './notebook-cases.ts';
import { padIsolation } from './pad-cases.ts';
import { workbenchIsolation } from './workbench-cases.ts';
import { workspaceIsolation } from './workspace-cases.ts';

// Each kind of data brings `flags`, `arrange(owner, stack)`, `observe(owner)`, and a case for each of its tools.
// A case gets a client of a tenant of its own, whatever `arrange` returned, and the means to connect again.
const KINDS = {
  pads: padIsolation,
  notebooks: notebookIsolation,
  diagrams: diagramIsolation,
  workspaces: workspaceIsolation,
  workbench: workbenchIsolation,
};

const covered = Object.values(KINDS).flatMap(({ cases }) => Object.keys(cases));

let stack;
let owner;
beforeAll(async () => {
  // Names that differ from the owner's only by what a path would swallow.
  const others = covered.map((tool) => `${tool}/../ann:token-${tool}`);
  const tokens = ['ann:token-ann', ...others].flatMap((token) => ['--auth-token', token]);
  stack = await startStack({ flags: [...tokens, ...Object.values(KINDS).flatMap(({ flags }) => flags)] });
  owner = await stack.connect({ token: 'token-ann' });
});
afterAll(() => stack.stop());

test('every tool in the catalogue has a case', () => {
  expect(new Set(covered)).toEqual(new Set(catalogue.map(({ name }) => name)));
});

describe.each(Object.entries(KINDS))('%s', (_name, kind) => {
  let arranged;
  let before;
  beforeAll(async () => {
    arranged = await kind.arrange(owner, stack);
    before = await kind.observe(owner, arranged);
  });

  test.each(Object.entries(kind.cases))(
    "%s can neither see nor change another tenant's data",
    async (tool, attempt) => {
      const token = `token-${tool}`;
      await attempt(await stack.connect({ token }), arranged, { stack, token });
      expect(await kind.observe(owner, arranged)).toEqual(before);
    },
  );
});
