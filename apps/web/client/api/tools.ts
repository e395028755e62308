import { type OutputOf, parseJsonFor, type RequestOf, type Tool } from '@scratchwork/contracts';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { request } from './http.ts';
import type { QueryOptions } from './routes.ts';
import { useSpace } from './space.ts';

/** Calls a tool in a space, as the signed-in user. A failure is thrown as an `ApiError`. */
export function callTool<T extends Tool>(
  spaceId: string,
  tool: T,
  input: RequestOf<T>,
  signal?: AbortSignal,
): Promise<OutputOf<T>> {
  return request('POST', `/api/tools/${tool.name}`, {
    body: tool.inSpace ? { ...(input as object), workspace: spaceId } : input,
    signal,
    parse: (json) => parseJsonFor(tool, json),
  });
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
