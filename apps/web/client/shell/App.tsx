import { type ReactElement, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Toaster } from 'sonner';
import { useSession } from '../api/session.ts';
import { ErrorState, Loading } from '../ui/states.tsx';
import { Crash, Shell } from './Shell.tsx';
import { SignIn } from './SignIn.tsx';
import { useTheme } from './theme.ts';

function SignedIn(): ReactElement {
  const { data: session, error, refetch } = useSession();
  if (!session) {
    return (
      <main className="centred">{error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />}</main>
    );
  }
  if (session.authRequired && !session.authenticated) return <SignIn />;
  return <Shell session={session} />;
}

export function App(): ReactElement {
  return (
    <>
      <ErrorBoundary FallbackComponent={Crash}>
        <Suspense fallback={<Loading />}>
          <SignedIn />
        </Suspense>
      </ErrorBoundary>
      <Toaster theme={useTheme()} position="bottom-center" />
    </>
  );
}
