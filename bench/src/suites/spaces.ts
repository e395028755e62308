import { readdir } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchCreate, scratchSearch } from '@scratchwork/contracts';
import { startEngine } from '../harness/engines.ts';
import { cellOf } from '../harness/pads.ts';
import { residentBytes } from '../harness/processes.ts';
import { CALLER, startService, untilModelIsReady } from '../harness/service.ts';
import type { Suite } from '../harness/suite.ts';
import { judged } from '../harness/table.ts';

/** Longer than the store waits before it tidies a space and saves its index. */
const REST_MS = 45_000;

export const spaces: Suite = {
  name: 'spaces',
  about:
    "The store's memory and open files after 400 spaces have each stored and searched ten cells. Linux only.",
  isPerEngine: true,
  async *measure(run) {
    const model = await startService(run, 'embedding');
    await untilModelIsReady(model.client);
    const { postgres } = await startEngine(run, run.engine);
    const database = postgres && {
      SCRATCHWORK_PAD_STORE: 'postgres',
      SCRATCHWORK_DATABASE_URL: postgres.url,
    };
    const { client, pid } = await startService(run, 'scratch-store', { ...model.variables, ...database });
    const count = run.scaled(400, 40);
    for (let space = 0; space < count; space++) {
      const caller = { ...CALLER, tenant: `tenant-${space}` };
      const cells = Array.from({ length: 10 }, () => ({ ...cellOf(), language: 'md' as const }));
      await client.call(scratchCreate, { cells }, caller);
      const { hits } = await client.call(scratchSearch, { query: 'cache' }, caller);
      if (hits.length < cells.length) throw new Error('A space did not find its cells.');
    }
    await sleep(run.scaled(REST_MS, 6000));
    yield judged(`Memory at rest after ${count} small spaces`, (await residentBytes(pid)) / 1e6, [
      '≤',
      222,
      ' MB',
    ]);
    yield judged('Open files then', (await readdir(`/proc/${pid}/fd`)).length, ['≤', 35, '']);
  },
};
