import { ALL_SPACES, PERSONAL, ToolError } from '@scratchwork/contracts';
import pLimit from 'p-limit';
import type { ComposedCall } from '../mcp/composed.ts';
import { refusalsOf } from '../spaces/spaces.ts';

/** So that someone in many workspaces does not open them all at once. */
const SPACES_AT_ONCE = 4;

/** Returns an error that only leaves out one part of an answer. Rethrows unexpected errors and cancellations. */
export function partialFailure(error: unknown, { options }: ComposedCall): ToolError {
  if (!(error instanceof ToolError) || options.signal?.aborted) throw error;
  return error;
}

/** Reads in the space that is named, or with "*" in each that the caller may read. */
export async function inEverySpace<Result>(
  named: string | undefined,
  call: ComposedCall,
  read: (inside: ComposedCall) => Promise<Result>,
): Promise<{ results: Result[]; warnings: string[] }> {
  const { spaces, options, connection } = call;
  const readIn = async (space: string | undefined): Promise<Result> => {
    using visit = await spaces.enter(options, space, 'read');
    return await read({ ...call, options: visit.options, workspace: visit.workspace });
  };
  if (named !== ALL_SPACES)
    return { results: [await readIn(named ?? connection.defaultWorkspace)], warnings: [] };
  const [results, warnings] = [[] as Result[], [] as string[]];
  const own = await spaces.memberships.of(options).catch((error: unknown) => {
    warnings.push(`Only the personal space is covered. ${partialFailure(error, call).message}`);
    return [];
  });
  const readable = own.filter((each) => !refusalsOf(each, options).read).map(({ id }) => id);
  await pLimit(SPACES_AT_ONCE).map([PERSONAL, ...readable], (space) =>
    readIn(space).then(
      (result) => results.push(result),
      (error: unknown) =>
        warnings.push(`The space ${space} is left out. ${partialFailure(error, call).message}`),
    ),
  );
  return { results, warnings };
}
