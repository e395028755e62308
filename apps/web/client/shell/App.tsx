import { lazy, type ReactElement, Suspense, useEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Toaster } from 'sonner';
import { Route, Switch } from 'wouter';
import { discardOthersDrafts } from '../api/last-user.ts';
import { useSession } from '../api/session.ts';
import { ErrorState, Loading } from '../ui/states.tsx';
import { Crash, Shell } from './Shell.tsx';
import { SignIn } from './SignIn.tsx';
import { useTheme } from './theme.ts';

const EditorPage = lazy(() => import('../editor/EditorPage.tsx'));
const SharePage = lazy(() => import('../share/SharePage.tsx'));

/** In a narrow window the navigation is at the bottom. */
const ABOVE_NAVIGATION = { bottom: '4.5rem' };

function Pages(): ReactElement {
  const { data: session, error, refetch } = useSession();
  // In an effect, because an editor keeps its draft as it closes.
  useEffect(() => session && discardOthersDrafts(), [session]);
  if (!session) {
    return (
      <main className="centred">{error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />}</main>
    );
  }
  return (
    <Switch key={session.principal}>
      <Route path="/share/:shareId">{({ shareId }) => <SharePage key={shareId} shareId={shareId} />}</Route>
      {session.authRequired && !session.authenticated && <Route component={SignIn} />}
      <Route path="/workspaces/:workspaceId/scenes/:sceneId">
        {({ sceneId }) => <EditorPage key={sceneId} sceneId={sceneId} />}
      </Route>
      <Route path="/diagrams/:sceneId">
        {({ sceneId }) => <EditorPage key={sceneId} sceneId={sceneId} />}
      </Route>
      <Route>
        <Shell session={session} />
      </Route>
    </Switch>
  );
}

export function App(): ReactElement {
  return (
    <>
      <ErrorBoundary FallbackComponent={Crash}>
        <Suspense fallback={<Loading />}>
          <Pages />
        </Suspense>
      </ErrorBoundary>
      <Toaster
        theme={useTheme()}
        position="bottom-center"
        offset={ABOVE_NAVIGATION}
        mobileOffset={ABOVE_NAVIGATION}
      />
    </>
  );
}
