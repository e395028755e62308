import type { Toolset } from '@scratchwork/contracts';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { request, sessionEvents } from './http.ts';
import { followUser, forgetUser } from './last-user.ts';
import { queryClient } from './query-client.ts';

export interface Session {
  authenticated: boolean;
  authRequired: boolean;
  principal?: string;
  name?: string;
  /** Signed in with a token that may only read. */
  readonly?: boolean;
  /** Where signing in with the company's provider starts, if one is set up. */
  signInUrl?: string;
  version: string;
  toolsets?: Toolset[];
}

const KEY = ['session'];

/** All tabs share the cookie, so each tells the others when it changes hands. */
const tabs = new BroadcastChannel('session');

const askAgain = (): void => void queryClient.invalidateQueries({ queryKey: KEY });
sessionEvents.addEventListener('signedout', askAgain);
tabs.addEventListener('message', ({ data }) => {
  if (data === 'DELETE') forgetUser();
  askAgain();
});

let lastPrincipal: string | undefined;

async function readSession({ signal }: { signal: AbortSignal }): Promise<Session> {
  const session = await request<Session>('GET', '/api/session', { signal });
  // Nothing that one user has loaded may be shown to the next.
  if (session.principal !== lastPrincipal) {
    queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== KEY[0] });
    queryClient.getMutationCache().clear();
  }
  lastPrincipal = session.principal;
  followUser(session.principal);
  return session;
}

export function useSession(): UseQueryResult<Session> {
  return useQuery({ queryKey: KEY, queryFn: readSession, refetchOnMount: false });
}

/** With auth off, everyone is `default`. */
export function usePrincipal(): string {
  return useSession().data?.principal ?? 'default';
}

export function useIsReadOnly(): boolean {
  return useSession().data?.readonly ?? false;
}

export function currentPrincipal(): string | undefined {
  return queryClient.getQueryData<Session>(KEY)?.principal;
}

async function changeUser(method: 'POST' | 'DELETE', body?: object): Promise<void> {
  await request(method, '/api/session', { body });
  if (method === 'DELETE') forgetUser();
  tabs.postMessage(method);
  await queryClient.resetQueries({ queryKey: KEY });
}

export const signIn = (token: string): Promise<void> => changeUser('POST', { token });
export const signOut = (): Promise<void> => changeUser('DELETE');
