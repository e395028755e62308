import { PERSONAL, REST } from '@scratchwork/contracts';
import { Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, Route, useLocation } from 'wouter';
import { useRoute } from '../api/routes.ts';
import { useIsReadOnly } from '../api/session.ts';
import { SpaceContext, spaceOf } from '../api/space.ts';
import { StrandedDraft } from '../pages/pads/StrandedDraft.tsx';
import { Page } from '../ui/Page.tsx';
import { EmptyState, ErrorState, isRefused, Loading } from '../ui/states.tsx';
import { useSearchParams } from '../ui/use-search-params.ts';

/** Only the address says which space a page is in, so that links, reloads and tabs each keep theirs. */
export function useAddressedSpaceId(): string {
  const [address] = useLocation();
  const named = useSearchParams().get('workspace');
  return /^\/workspaces\/([^/]+)/.exec(address)?.[1] ?? (named || PERSONAL);
}

function NotYours(): ReactElement {
  const action = (
    <Link href="/workspaces" className="button">
      Go to your workspaces
    </Link>
  );
  return (
    <EmptyState icon={Lock} title="You are not in this workspace" action={action}>
      Ask one of its admins to add you. If you were in it, it has been deleted or you were removed.
    </EmptyState>
  );
}

/** Gives its children their space, or says why it cannot be opened. The personal space needs no request. */
export function InSpace({ spaceId, children }: { spaceId: string; children: ReactNode }): ReactElement {
  const isReadOnly = useIsReadOnly();
  const enabled = spaceId !== PERSONAL;
  const { data, error, refetch } = useRoute(
    REST.getWorkspace,
    { workspaceId: spaceId },
    { enabled, refetchInterval: ({ state }) => state.data !== undefined && 10_000 },
  );
  if (!enabled || (data && !isRefused(error)))
    return <SpaceContext value={spaceOf(data, isReadOnly)}>{children}</SpaceContext>;
  if (!error) return <Loading />;
  return (
    <Page title="Workspace">
      {isRefused(error) ? <NotYours /> : <ErrorState error={error} onRetry={refetch} />}
      <Route path="/pads/:id">{({ id }) => <StrandedDraft key={id} spaceId={spaceId} padId={id} />}</Route>
    </Page>
  );
}
