import { type OutputOf, PERSONAL, REST, renderDiagram } from '@scratchwork/contracts';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useRoute } from '../../api/routes.ts';
import { callTool } from '../../api/tools.ts';
import type { Content } from '../../scene/content.ts';

type Checkpoints = OutputOf<typeof REST.listCheckpoints.operation>;
export type Checkpoint = Checkpoints['checkpoints'][number];

const MOST_LISTED = 100;

export function useCheckpoints(): UseQueryResult<Checkpoints> {
  return useRoute(REST.listCheckpoints, { limit: MOST_LISTED }, { refetchInterval: 15_000 });
}

/** A checkpoint has no name, so its first words stand in for one. */
export function titleOf(checkpoint: Checkpoint | undefined): string {
  const [first = ''] = checkpoint?.text.trim().split('\n') ?? [];
  return Array.from(first).slice(0, 80).join('') || 'Diagram';
}

/** The drawing as Excalidraw opens it. With `savedAt`, it is fetched again only when that changes. */
export function useDrawing(
  checkpointId: string,
  savedAt: string | undefined,
  enabled = true,
): UseQueryResult<Content> {
  return useQuery({
    queryKey: ['drawing', checkpointId, savedAt],
    queryFn: async ({ signal }) => {
      const { content = '' } = await callTool(
        PERSONAL,
        renderDiagram,
        { checkpointId, format: 'excalidraw' },
        signal,
      );
      return JSON.parse(content);
    },
    enabled,
    staleTime: savedAt ? 'static' : 0,
  });
}
