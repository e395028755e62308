import { lazy, type ReactElement, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Toaster } from 'sonner';
import { Route, Switch } from 'wouter';
import { useSession } from '../api/session.ts';
import { ErrorState, Loading } from '../ui/states.tsx';
import { Crash, Shell } from './Shell.tsx';
import { SignIn } from './SignIn.tsx';
import { useTheme } from './theme.ts';

const EditorPage = lazy(() => import('../editor/EditorPage.tsx'));
const SharePage = lazy(() => import('../scene/SharePage.tsx'));

function SignedIn(): ReactElement {
  const { data: session, error, refetch } = useSession();
  if (!session) {
    return (
      <main className="centred">{error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />}</main>
    );
  }
  if (session.authRequired && !session.authenticated) return <SignIn />;
  return (
    <Switch key={session.principal}>
      <Route path="/workspaces/:workspaceId/scenes/:sceneId">
        {(ids) => <EditorPage key={ids.sceneId} {...ids} />}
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
          <Switch>
            <Route path="/share/:shareId">
              {({ shareId }) => <SharePage key={shareId} shareId={shareId} />}
            </Route>
            <Route component={SignedIn} />
          </Switch>
        </Suspense>
      </ErrorBoundary>
      <Toaster theme={useTheme()} position="bottom-center" />
    </>
  );
}
