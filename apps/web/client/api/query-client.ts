import { MutationCache, QueryClient } from '@tanstack/react-query';
import { ApiError } from './http.ts';

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    // The server may be on this machine, so the browser's idea of being offline says nothing.
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 1 && error instanceof ApiError && error.isPassing,
    },
    mutations: { networkMode: 'always' },
  },
  mutationCache: new MutationCache({ onSuccess: () => void refreshAll() }),
});

/** A page shows few queries, so a change refreshes them all and none can be forgotten. */
export async function refreshAll(): Promise<void> {
  // Cancel first loads explicitly. Invalidating would let them finish, with an answer that may predate the change.
  await queryClient.cancelQueries({
    predicate: ({ state }) => state.data === undefined,
  });
  await queryClient.invalidateQueries();
}
