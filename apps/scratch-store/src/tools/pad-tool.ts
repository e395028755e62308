import type { InputOf, Operation, OutputOf } from '@scratchwork/contracts';
import { type CallContext, type Handler, implement, type ServiceEnvironment } from '@scratchwork/service-kit';
import type { Space } from '../space.ts';
import type { Spaces } from '../spaces.ts';
import type { SpaceStore } from '../store/pad-store.ts';
import type { EvictionLog } from '../sweeps.ts';

export interface PadService extends ServiceEnvironment {
  evictions: EvictionLog;
}

/** What a pad tool works with. It is given its own space and no way to another. */
export interface PadCall extends PadService {
  caller: CallContext;
  signal: AbortSignal;
  space: Space;
  store: SpaceStore;
}

export type PadTool = (spaces: Spaces, service: PadService) => Handler;

/** A tool that `erases` works on a full disk. */
export function padTool<T extends Operation>(
  tool: T,
  run: (input: InputOf<T>, call: PadCall) => OutputOf<T> | Promise<OutputOf<T>>,
  { erases = false } = {},
): PadTool {
  const effect = erases ? 'erase' : tool.effect === 'read' ? 'read' : 'write';
  return (spaces, service) =>
    implement(tool, (input, caller) =>
      spaces.ofCaller(caller, async (space) => {
        const { store } = space;
        try {
          return await store.run(effect, async () =>
            run(input, { ...service, caller, signal: caller.signal, space, store }),
          );
        } finally {
          if (effect !== 'read') void space.indexSoon();
        }
      }),
    );
}
