import './editor.css';
import { PERSONAL, REST, renderDiagram, type SceneRecord } from '@scratchwork/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { hasCode } from '../api/http.ts';
import { callRoute, useRoute } from '../api/routes.ts';
import { callTool } from '../api/tools.ts';
import { ONLY_FOR_ITS_OWNER } from '../items/Missing.tsx';
import { ErrorState, Loading } from '../ui/states.tsx';
import { Editor } from './Editor.tsx';

/** The editor keeps itself up to date, so the scene is fetched once for each visit. */
const ONCE = { staleTime: 'static', gcTime: 0 } as const;

/** An address may also hold the id of one of the diagram's checkpoints, which is what an agent is likely to quote. */
async function fetchScene(id: string): Promise<SceneRecord> {
  try {
    return await callRoute(REST.getScene, { sceneId: id });
  } catch (error) {
    if (!hasCode(error, 'SCENE_ACCESS_DENIED')) throw error;
    const found = await callTool(PERSONAL, renderDiagram, { checkpointId: id, format: 'outline' }).catch(() =>
      Promise.reject(error),
    );
    return callRoute(REST.getScene, { sceneId: found.diagramId });
  }
}

export default function EditorPage({ sceneId }: { sceneId: string }): ReactElement {
  const scene = useQuery({ queryKey: ['scene', sceneId], queryFn: () => fetchScene(sceneId), ...ONCE });
  const workspaceId = scene.data?.workspaceId ?? PERSONAL;
  const isShared = workspaceId !== PERSONAL;
  const workspace = useRoute(REST.getWorkspace, { workspaceId }, { enabled: isShared });
  if (scene.data && (workspace.data || !isShared))
    return <Editor scene={scene.data} workspace={workspace.data} />;
  const error = scene.error ?? workspace.error;
  if (!error) return <Loading />;
  const isHidden = hasCode(error, 'SCENE_ACCESS_DENIED');
  return (
    <main className="centred">
      <div className="stack tight editor-failure">
        <h1 className="visually-hidden">Diagram</h1>
        <ErrorState
          title="This diagram could not be opened"
          error={isHidden ? new Error('There is no such diagram, or you have no access to it.') : error}
          onRetry={() => location.reload()}
        />
        {isHidden && (
          <p className="muted">It may have been moved, or be in the trash. {ONLY_FOR_ITS_OWNER}</p>
        )}
        <Link href="/diagrams">Go to your diagrams</Link>
      </div>
    </main>
  );
}
