import { type Author, authorOf, type InputOf, type Operation, type OutputOf } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import { Waiting } from '../jobs/waiting.ts';
import type { Host } from '../jupyter/launch.ts';
import type { Space } from '../space.ts';
import type { Spaces } from '../spaces.ts';

/** As `implement`, for a handler that sees only its caller's space. `maxChars` is the longest reply that the caller takes. */
export type Implement = <O extends Operation>(
  operation: O,
  run: (
    input: InputOf<O>,
    space: Space,
    waiting: Waiting,
    author: Author,
    maxChars?: number,
  ) => Promise<OutputOf<O>>,
) => Handler;

export function withinSpace(host: Host, spaces: Spaces): Implement {
  return (operation, run) =>
    implement(operation, async (input, context) => {
      const space = await spaces.of(context);
      const waiting = new Waiting(context, host);
      // Any call may find that the space's server has to be started.
      using _watching = space.hubServer?.watch((message) => waiting.reportStep(message));
      return await run(input, space, waiting, authorOf(context), context.maxChars);
    });
}
