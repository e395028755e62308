import '../scene/frame.css';
import { REST } from '@scratchwork/contracts';
import { Download, Link2Off } from 'lucide-react';
import { lazy, type ReactElement, Suspense } from 'react';
import { ApiError } from '../api/http.ts';
import { useRoute } from '../api/routes.ts';
import { downloadScene } from '../scene/export.ts';
import { SignIn } from '../shell/SignIn.tsx';
import { ThemeButton } from '../shell/ThemeButton.tsx';
import { Button } from '../ui/Button.tsx';
import { EmptyState, ErrorState, Loading } from '../ui/states.tsx';
import { Time } from '../ui/Time.tsx';
import { toastError } from '../ui/toast.ts';

const Viewer = lazy(() => import('../scene/Viewer.tsx'));
const DocumentView = lazy(() => import('./DocumentView.tsx'));

function Refusal({ error, onRetry }: { error: Error; onRetry: () => unknown }): ReactElement {
  const status = error instanceof ApiError && !error.isPassing ? error.status : undefined;
  if (status === 401) return <SignIn />;
  return (
    <main className="centred">
      <h1 className="visually-hidden">Shared link</h1>
      {status === undefined ? (
        <ErrorState error={error} onRetry={onRetry} />
      ) : (
        <EmptyState
          icon={Link2Off}
          title={status === 410 ? 'This link no longer works' : 'There is no such link'}
        >
          {status === 410
            ? 'It has expired or was revoked, or what it showed is gone. Ask for a new one.'
            : 'Check that you have the whole address.'}
        </EmptyState>
      )}
    </main>
  );
}

export default function SharePage({ shareId }: { shareId: string }): ReactElement {
  const { data: share, error, refetch } = useRoute(REST.getShare, { shareId }, { staleTime: 'static' });
  if (!share) return error ? <Refusal error={error} onRetry={refetch} /> : <Loading />;
  if (share.kind !== 'diagram') return <DocumentView share={share} />;
  return (
    <div className="editor">
      <title>{`${share.title} · Scratchwork`}</title>
      <header className="editor-bar">
        <img src="/favicon.svg" alt="Scratchwork" width={26} height={26} />
        <h1 className="truncate">{share.title}</h1>
        <small className="truncate">
          Shared <Time value={share.createdAt} />
        </small>
        <div className="row tight push">
          <Button
            variant="quiet"
            icon={Download}
            onClick={() => void downloadScene(share.title, share).catch(toastError)}
          >
            <span>Download</span>
          </Button>
          <ThemeButton />
        </div>
      </header>
      <main>
        <Suspense fallback={<Loading />}>
          <Viewer content={share} />
        </Suspense>
      </main>
    </div>
  );
}
