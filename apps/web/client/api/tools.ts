import {
  type InputOf,
  type JsonObject,
  type OutputOf,
  parseJsonFor,
  type RequestOf,
  type Tool,
} from '@scratchwork/contracts';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { request } from './http.ts';
import type { QueryOptions } from './routes.ts';
import { useSpace } from './space.ts';
import { forPeople } from './wording.ts';
import { requestOnce } from './writes.ts';

function withPlainWarnings(output: JsonObject): JsonObject {
  const { warnings } = output;
  if (!Array.isArray(warnings)) return output;
  return {
    ...output,
    warnings: warnings
      .map((one: unknown) => (typeof one === 'string' ? forPeople(one) : one))
      .filter(Boolean),
  };
}

/** Calls a tool in a space, as the signed-in user. A failure is thrown as an `ApiError`. Only reads take a `signal`. */
export function callTool<T extends Tool>(
  spaceId: string,
  tool: T,
  input: RequestOf<T>,
  signal?: AbortSignal,
): Promise<OutputOf<T>> {
  const path = `/api/tools/${tool.name}`;
  const body = tool.inSpace ? { ...(input as object), workspace: spaceId } : input;
  const parse = (json: string): unknown => withPlainWarnings(parseJsonFor(tool, json) as JsonObject);
  if (signal || tool.effect === 'read' || tool.onlyReads?.(input as InputOf<T>))
    return request('POST', path, { body, signal, parse });
  return requestOnce('POST', path, { body, parse, adds: tool.effect === 'write' });
}

/** Reads in the space of the page. */
export function useTool<T extends Tool>(
  tool: T,
  input: RequestOf<T>,
  options?: QueryOptions<OutputOf<T>>,
): UseQueryResult<OutputOf<T>> {
  const { id } = useSpace();
  return useQuery({
    queryKey: [tool.name, id, input],
    queryFn: ({ signal }) => callTool(id, tool, input, signal),
    ...options,
  });
}
