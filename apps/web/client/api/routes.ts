import type { OutputOf, RequestOf, Route } from '@scratchwork/contracts';
import { type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { request, send } from './http.ts';
import { requestOnce } from './writes.ts';

export type QueryOptions<Data> = Omit<UseQueryOptions<Data>, 'queryKey' | 'queryFn'>;

type Input<R extends Route> = RequestOf<R['operation']>;
type Output<R extends Route> = OutputOf<R['operation']>;

/** Splits the input between the path's parameters and the query or body. */
function place({ method, path }: Route, input: unknown): { url: string; body?: object } {
  const rest = new Map(
    Object.entries(input as Record<string, string>).filter(([, value]) => value !== undefined),
  );
  const url = path.replaceAll(/:(\w+)/g, (_, name: string) => {
    const value = rest.get(name) ?? '';
    rest.delete(name);
    return encodeURIComponent(value);
  });
  if (method === 'POST' || method === 'PATCH') return { url, body: Object.fromEntries(rest) };
  return { url: rest.size > 0 ? `${url}?${new URLSearchParams([...rest]).toString()}` : url };
}

/** A caller that gives a `signal` decides by itself when to send again, as the editor does with a scene's patches. */
export function callRoute<R extends Route>(
  route: R,
  input: Input<R>,
  signal?: AbortSignal,
): Promise<Output<R>> {
  const { url, body } = place(route, input);
  if (signal || route.method === 'GET') return request(route.method, url, { body, signal });
  return requestOnce(route.method, url, { body, adds: route.status === 201 });
}

/** For a route that streams events or bytes. */
export function openRoute<R extends Route>(
  route: R,
  input: Input<R>,
  signal?: AbortSignal,
): Promise<Response> {
  const { url, body } = place(route, input);
  return send(route.method, url, { body, signal });
}

export function useRoute<R extends Route>(
  route: R,
  input: Input<R>,
  options?: QueryOptions<Output<R>>,
): UseQueryResult<Output<R>> {
  return useQuery({
    queryKey: [route.path, input],
    queryFn: ({ signal }) => callRoute(route, input, signal),
    ...options,
  });
}
