import './editor.css';
import { REST } from '@scratchwork/contracts';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useRoute } from '../api/routes.ts';
import { ErrorState, Loading } from '../ui/states.tsx';
import { Editor } from './Editor.tsx';

/** The editor keeps itself up to date, so the scene is fetched once for each visit. */
const ONCE = { staleTime: 'static', gcTime: 0 } as const;

export default function EditorPage({
  workspaceId,
  sceneId,
}: {
  workspaceId: string;
  sceneId: string;
}): ReactElement {
  const scene = useRoute(REST.getScene, { sceneId }, ONCE);
  const workspace = useRoute(REST.getWorkspace, { workspaceId: scene.data?.workspaceId ?? workspaceId });
  if (scene.data && workspace.data) return <Editor scene={scene.data} workspace={workspace.data} />;
  const error = scene.error ?? workspace.error;
  if (!error) return <Loading />;
  return (
    <main className="centred">
      <div className="stack tight editor-failure">
        <h1 className="visually-hidden">Scene</h1>
        <ErrorState title="This scene could not be opened" error={error} onRetry={() => location.reload()} />
        <Link href="/workspaces">Go to your workspaces</Link>
      </div>
    </main>
  );
}
