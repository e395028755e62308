import { type Operation, scratchAppendCell, scratchRead } from '@scratchwork/contracts';
import { bareClient } from '../harness/clients.ts';
import { cellOf, SEARCH_OFF, startProduct } from '../harness/pads.ts';
import { padId, padOf } from '../harness/seeded-store.ts';
import { CALLER, startService } from '../harness/service.ts';
import type { Suite } from '../harness/suite.ts';
import { judged, shown } from '../harness/table.ts';
import { bothMedians, interleave, median, time } from '../harness/timing.ts';

export const gateway: Suite = {
  name: 'gateway',
  about: 'What the gateway and its hop add to a call made straight to the store.',
  async *measure(run) {
    const store = await startService(run, 'scratch-store', {
      SCRATCHWORK_ENABLE_SEMANTIC_SEARCH: 'false',
      SCRATCHWORK_MAX_CELLS_PER_PAD: '0',
    });
    const { stack, call: viaSdk } = await startProduct(run, { flags: SEARCH_OFF, env: store.variables });
    // The direct side is bare node:http too, so the difference is the server's alone.
    const viaHttp = await bareClient(run, stack);
    // The gateway leaves a call with an unknown parameter to the SDK's server, which ignores that parameter.
    const viaSdkServer = await bareClient(run, stack, { unknown: true });
    await viaHttp('scratch_create', padOf(0));
    const calls: [string, Operation, Record<string, unknown>][] = [
      ['read', scratchRead, { scratch_id: padId(0), indices: [0] }],
      ['append', scratchAppendCell, { scratch_id: padId(0), cell: cellOf() }],
    ];
    for (const [label, tool, args] of calls) {
      const { direct, http, sdk, sdkServer } = await interleave(run.scaled(2000, 200), {
        direct: () => time(() => store.client.call(tool, args, CALLER)),
        http: () => time(() => viaHttp(tool.name, args)),
        sdkServer: () => time(() => viaSdkServer(tool.name, args)),
        sdk: () => time(() => viaSdk(tool.name, args)),
      });
      const measure = `Gateway and hop over a direct ${label}, p50`;
      yield judged(measure, median(http) - median(direct), ['≤', 1.5, ' ms'], bothMedians(http, direct));
      yield judged(
        `Saved by answering a plain ${label} without the SDK's server, p50`,
        median(sdkServer) - median(http),
        ['≥', 0.5, ' ms'],
      );
      yield {
        measure: `${measure}, with the SDK client's own work`,
        figure: shown(median(sdk) - median(direct), ' ms'),
      };
    }
  },
};
