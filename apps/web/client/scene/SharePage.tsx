import './frame.css';
import { REST } from '@scratchwork/contracts';
import { Download, Link2Off } from 'lucide-react';
import type { ReactElement } from 'react';
import { ApiError } from '../api/http.ts';
import { useRoute } from '../api/routes.ts';
import { ThemeButton } from '../shell/ThemeButton.tsx';
import { Button } from '../ui/Button.tsx';
import { EmptyState, ErrorState, Loading } from '../ui/states.tsx';
import { Time } from '../ui/Time.tsx';
import { toastError } from '../ui/toast.ts';
import { downloadScene } from './export.ts';
import Viewer from './Viewer.tsx';

export default function SharePage({ shareId }: { shareId: string }): ReactElement {
  const { data: share, error, refetch } = useRoute(REST.getShare, { shareId }, { staleTime: 'static' });
  if (!share && !error) return <Loading />;
  if (!share) {
    return (
      <main className="centred">
        <h1 className="visually-hidden">Shared scene</h1>
        {error instanceof ApiError && !error.isPassing ? (
          <EmptyState
            icon={Link2Off}
            title={error.status === 410 ? 'This link no longer works' : 'There is no such link'}
          >
            {error.status === 410
              ? 'It has expired, or was revoked. Ask for a new one.'
              : 'Check that you have the whole address.'}
          </EmptyState>
        ) : (
          <ErrorState error={error} onRetry={refetch} />
        )}
      </main>
    );
  }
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
        <Viewer content={share} />
      </main>
    </div>
  );
}
