import { bareClient } from '../harness/clients.ts';
import { cellOf, SEARCH_OFF, startProduct } from '../harness/pads.ts';
import { padId, padOf } from '../harness/seeded-store.ts';
import type { Suite } from '../harness/suite.ts';
import { judged } from '../harness/table.ts';
import { bothMedians, interleave, median, time } from '../harness/timing.ts';

const WORKSPACES = 20;

export const workspaceCalls: Suite = {
  name: 'workspace-calls',
  about: `What a call in a workspace costs over a personal one, for a member of ${WORKSPACES} who gives its name.`,
  async *measure(run) {
    const { stack } = await startProduct(run, { flags: SEARCH_OFF });
    for (let number = 1; number <= WORKSPACES; number++) {
      await fetch(`${stack.url}/api/workspaces`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ name: `Team ${number}` }),
      });
    }
    const workspace = `team ${WORKSPACES}`;
    const call = await bareClient(run, stack);
    await call('scratch_create', padOf(0));
    await call('scratch_create', { ...padOf(0), workspace });
    const calls = [
      ['read', 'scratch_read', { scratch_id: padId(0), indices: [0] }],
      ['append', 'scratch_append_cell', { scratch_id: padId(0), cell: cellOf() }],
    ] as const;
    for (const [label, tool, args] of calls) {
      const { personal, shared } = await interleave(run.scaled(2000, 200), {
        personal: () => time(() => call(tool, args)),
        shared: () => time(() => call(tool, { ...args, workspace })),
      });
      const extra = median(shared) - median(personal);
      yield judged(
        `A workspace's ${label} over a personal one, p50`,
        extra,
        ['≤', 1, ' ms'],
        bothMedians(shared, personal),
      );
    }
  },
};
