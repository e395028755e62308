import { type InputOf, type Operation, type OutputOf, ToolError } from '@scratchwork/contracts';
import {
  type CallContext,
  type Handler,
  implement,
  isDiskFull,
  type ServiceEnvironment,
} from '@scratchwork/service-kit';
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

/** An `erase` works on a full disk. A `delete` is an erase if its input says `permanent`, and otherwise a write. */
type Effect = 'read' | 'write' | 'erase' | 'delete';

function namingPermanent(error: unknown): unknown {
  const cause = error instanceof ToolError ? error.cause : error;
  if (!isDiskFull(cause)) return error;
  return new ToolError(
    'CAPACITY_LIMIT_REACHED',
    "The server's disk is full, so nothing can go to the trash.",
    {
      hint: 'The trash frees no room. Empty it in the web app, or set permanent to erase at once, which cannot be undone.',
      cause,
    },
  );
}

/** Makes a handler that runs in its caller's space. */
export function inSpace<Input, Output>(
  spaces: Spaces,
  service: PadService,
  effect: Effect,
  run: (input: Input, call: PadCall) => Output | Promise<Output>,
): (input: Input, caller: CallContext) => Promise<Output> {
  return (input, caller) =>
    spaces.ofCaller(caller, async (space) => {
      const { store } = space;
      const deletion = (input as { permanent?: boolean }).permanent ? 'erase' : 'write';
      try {
        return await store.run(effect === 'delete' ? deletion : effect, async () =>
          run(input, { ...service, caller, signal: caller.signal, space, store }),
        );
      } catch (error) {
        throw effect === 'delete' && deletion === 'write' ? namingPermanent(error) : error;
      } finally {
        if (effect !== 'read') void space.indexSoon();
      }
    });
}

export function padTool<T extends Operation>(
  tool: T,
  run: (input: InputOf<T>, call: PadCall) => OutputOf<T> | Promise<OutputOf<T>>,
  effect: Effect = tool.effect === 'read' ? 'read' : 'write',
): PadTool {
  return (spaces, service) => implement(tool, inSpace(spaces, service, effect, run));
}
