import { expect, test } from 'vitest';
import { allowedByFlags } from './flags.ts';

const IDS = Array.from({ length: 2000 }, (_, at) => `workspace-${at}`);

function rolledOut(stage) {
  const flags = { ai_mcp_enabled: true, ai_mcp_rollout: stage, ai_mcp_internal_workspaces: ['workspace-7'] };
  return IDS.filter((id) => allowedByFlags(flags, id).tools);
}

test('each stage of the rollout takes in its share of workspaces, and all of the stage before', () => {
  const stages = ['internal', '10', '50', '100'].map(rolledOut);
  expect(stages[0]).toEqual(['workspace-7']);
  expect(stages.map(({ length }) => Math.round((20 * length) / IDS.length))).toEqual([0, 2, 10, 20]);
  for (const at of [1, 2, 3]) expect(stages[at - 1].filter((id) => !stages[at].includes(id))).toEqual([]);
});
