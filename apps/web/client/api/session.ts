import type { Toolset } from '@scratchwork/contracts';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { request, sessionEvents } from './http.ts';
import { queryClient } from './query-client.ts';

export interface Session {
  authenticated: boolean;
  authRequired: boolean;
  principal?: string;
  version: string;
  toolsets?: Toolset[];
}

const KEY = ['session'];

sessionEvents.addEventListener('signedout', () => void queryClient.invalidateQueries({ queryKey: KEY }));

export function useSession(): UseQueryResult<Session> {
  return useQuery({
    queryKey: KEY,
    queryFn: () => request<Session>('GET', '/api/session'),
    refetchOnMount: false,
  });
}

/** With auth off, everyone is `default`. */
export function usePrincipal(): string {
  return useSession().data?.principal ?? 'default';
}

export function currentPrincipal(): string | undefined {
  return queryClient.getQueryData<Session>(KEY)?.principal;
}

/** Nothing that one user has loaded may be shown to the next. */
async function changeUser(method: 'POST' | 'DELETE', body?: object): Promise<void> {
  await request(method, '/api/session', { body });
  await queryClient.resetQueries({ queryKey: KEY });
  queryClient.removeQueries({ type: 'inactive' });
}

export const signIn = (token: string): Promise<void> => changeUser('POST', { token });
export const signOut = (): Promise<void> => changeUser('DELETE');
