import { type OutputOf, parseJsonFor, type RequestOf, type Tool } from '@scratchwork/contracts';
import { type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { request } from './http.ts';

export type QueryOptions<Data> = Omit<UseQueryOptions<Data>, 'queryKey' | 'queryFn'>;

/** Calls a tool as the signed-in user. A failure is thrown as an `ApiError`. */
export function callTool<T extends Tool>(
  tool: T,
  input: RequestOf<T>,
  signal?: AbortSignal,
): Promise<OutputOf<T>> {
  return request('POST', `/api/tools/${tool.name}`, {
    body: input,
    signal,
    parse: (json) => parseJsonFor(tool, json),
  });
}

export function useTool<T extends Tool>(
  tool: T,
  input: RequestOf<T>,
  options?: QueryOptions<OutputOf<T>>,
): UseQueryResult<OutputOf<T>> {
  return useQuery({
    queryKey: [tool.name, input],
    queryFn: ({ signal }) => callTool(tool, input, signal),
    ...options,
  });
}
