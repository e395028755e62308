import { type JsonObject, scratchRead, type Tool, ToolError } from '@scratchwork/contracts';
import type { OpenedContext } from '../auth/context-tokens.ts';
import { authorNamed } from '../authors.ts';
import type { ComposedCall } from './composed.ts';
import { inSpace } from './in-space.ts';
import { isOffered, type Offers } from './tool-lists.ts';

function notOffered({ name }: Tool, offers: Offers): ToolError {
  return offers === 'none'
    ? new ToolError('WORKSPACE_AI_DISABLED', `${name} is not offered, since AI is off for this workspace.`)
    : new ToolError('SCENE_MUTATION_DENIED', `${name} is not offered, since this context may only read.`);
}

function dependsOnContext({ needsContext, needsContextFor }: Tool, input: JsonObject): boolean {
  return (
    needsContext !== undefined || (needsContextFor !== undefined && input[needsContextFor] !== undefined)
  );
}

/** Links may lead to any kind of item, so a read that asks for them spans services as a composed tool does. */
function readsLinks(tool: Tool, input: unknown): boolean {
  return tool === scratchRead && (input as JsonObject).include_links === true;
}

async function run(tool: Tool, input: unknown, call: ComposedCall): Promise<unknown> {
  if (readsLinks(tool, input))
    return (await import('../workbench/pad-links.ts')).readWithLinks.run(input, call);
  // The calls that a composed tool makes for itself must come back whole, so only these carry the client's limits.
  const { maxChars, maxBytes } = call.connection;
  if (!tool.isComposed) return call.services.call(tool, input, { ...call.options, maxChars, maxBytes });
  const { workbenchHandlers } = await import('../workbench/index.ts');
  const handler = workbenchHandlers.find((candidate) => candidate.tool === tool);
  if (!handler) throw new Error(`${tool.name} has no handler.`);
  return handler.run(input, call);
}

async function byAuthor(tool: Tool, input: unknown, call: ComposedCall): Promise<unknown> {
  const { author } = input as { author?: string };
  if (!tool.byAuthor || author === undefined) return run(tool, input, call);
  const { options, people } = call;
  const { principals: authors, warning } = authorNamed(author, await people.list(options), options.principal);
  const output = (await run(tool, input, { ...call, options: { ...options, authors } })) as Record<
    string,
    unknown[]
  >;
  if (!warning || output[tool.byAuthor]?.length !== 0) return output;
  return { ...output, warnings: [...(output.warnings ?? []), warning] };
}

async function paged(tool: Tool, input: unknown, call: ComposedCall): Promise<unknown> {
  if (!tool.paging?.skip) return byAuthor(tool, input, call);
  const { offset, ...others } = input as { offset?: number };
  const output = await byAuthor(tool, others, call);
  return offset ? tool.paging.skip(output as JsonObject, offset) : output;
}

function send(tool: Tool, input: unknown, call: ComposedCall): Promise<unknown> {
  if (!tool.inSpace) return paged(tool, input, call);
  return inSpace(tool, input as JsonObject, call, (rest, inside) => paged(tool, rest, inside));
}

/** Opens the connection's context if the tool can use one, and hands the call to whoever runs the tool. */
export async function dispatch(tool: Tool, input: unknown, call: ComposedCall): Promise<unknown> {
  const { openContext, isConfined } = call.connection;
  // Pads and notebooks do not wait for scene-ops, and do not fail with it.
  if (!openContext || !(tool.service === 'scene-ops' || tool.isComposed || readsLinks(tool, input)))
    return send(tool, input, call);
  const { signal, requestId, traceparent } = call.options;
  let opened: OpenedContext;
  try {
    opened = await openContext({ signal, requestId, traceparent });
  } catch (error) {
    if (isConfined || dependsOnContext(tool, input as JsonObject)) throw error;
    return send(tool, input, { ...call, contextFailure: ToolError.from(error) });
  }
  if (!isOffered(tool, opened.offers)) throw notOffered(tool, opened.offers);
  return send(tool, input, { ...call, options: { ...call.options, context: opened.context } });
}
