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
  // A page shows few queries, so a change refreshes them all and none can be forgotten.
  mutationCache: new MutationCache({ onSuccess: () => void queryClient.invalidateQueries() }),
});
