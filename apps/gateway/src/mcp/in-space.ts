import {
  fits,
  type Image,
  type JsonObject,
  PERSONAL,
  type Right,
  type Tool,
  ToolError,
} from '@scratchwork/contracts';
import { isPersonal, placeOf } from '../spaces/spaces.ts';
import { endOrphanedLinks } from '../workbench/links.ts';
import type { ComposedCall } from './composed.ts';

function rightFor(tool: Tool, input: JsonObject): Right {
  if (input.permanent === true) return 'erase';
  return (tool.onlyReads?.(input) ?? tool.effect === 'read') ? 'read' : 'write';
}

/**
 * The space that a call runs in. Read-only connections and lone context tokens are offered drawing tools, but may use
 * them only in the personal space.
 */
function spaceFor(named: string | undefined, right: Right, { connection }: ComposedCall): string | undefined {
  const { defaultWorkspace, isConfined, isReadonly } = connection;
  const space = named ?? (isConfined ? undefined : defaultWorkspace);
  if (isPersonal(space) || !(isConfined || (isReadonly && right !== 'read'))) return space;
  const message = isConfined ? 'A context token cannot name a workspace.' : 'This connection only reads.';
  throw new ToolError('FORBIDDEN', message, { hint: `Pass workspace "${PERSONAL}".` });
}

/** The `workspace` argument that a later call needs to reach this space, or undefined if it needs none. */
export function spaceToName({
  workspace,
  connection,
}: Pick<ComposedCall, 'workspace' | 'connection'>): string | undefined {
  return workspace?.id ?? (connection.defaultWorkspace === undefined ? undefined : PERSONAL);
}

function withAddresses(tool: Tool, output: JsonObject, call: ComposedCall): JsonObject {
  const workspace = spaceToName(call);
  const images =
    workspace && (output.images as Image[] | undefined)?.map((image) => ({ ...image, workspace }));
  const linked = images ? { ...output, images } : output;
  const item = tool.itemOf?.(output);
  const { url } = placeOf(call, item);
  if (!url) return linked;
  const addressed = { ...linked, url };
  // Leave the URL out if it alone would push the page over the limit. The store has marked that page as read, so it
  // must not be cut again.
  const { maxChars } = call.connection;
  return fits(tool, addressed, maxChars) || !fits(tool, linked, maxChars) ? addressed : linked;
}

/** Runs a tool in the space that its call names, and adds the addresses of what it gives. */
export async function inSpace(
  tool: Tool,
  { workspace: named, ...input }: JsonObject,
  call: ComposedCall,
  run: (input: JsonObject, call: ComposedCall) => Promise<unknown>,
): Promise<JsonObject> {
  const right = rightFor(tool, input);
  using visit = await call.spaces.enter(
    call.options,
    spaceFor(named as string | undefined, right, call),
    right,
  );
  const inside = { ...call, options: visit.options, workspace: visit.workspace };
  call.onEntered?.(inside);
  const output = (await run(input, inside)) as JsonObject;
  const more = input.permanent === true ? await endOrphanedLinks(inside) : [];
  if (more.length > 0) output.warnings = [...((output.warnings as string[] | undefined) ?? []), ...more];
  return withAddresses(tool, output, inside);
}
