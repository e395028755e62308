import { importDiagram } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { Shapes } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { Page } from '../../ui/Page.tsx';
import { readText } from '../../ui/read-text.ts';
import { Stale } from '../../ui/Stale.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { toastError } from '../../ui/toast.ts';
import { diagramLink } from '../links.ts';
import { DiagramCards } from './DiagramCards.tsx';
import { useCheckpoints } from './queries.ts';

export function DiagramList(): ReactElement {
  const query = useCheckpoints();
  const space = useSpace();
  const [, navigate] = useLocation();
  const importing = useMutation({
    mutationFn: async ([file]: [File, ...File[]]) =>
      callTool(space.id, importDiagram, { json: await readText(file) }),
    onSuccess: ({ checkpointId }) => navigate(diagramLink(checkpointId)),
    onError: toastError,
  });
  return (
    <Page
      title="Diagrams"
      description="What your agents drew lately. Old drawings make way for new, so copy those you want into a workspace."
      actions={
        space.canEdit && (
          <FileButton
            label="Import"
            accept=".excalidraw,.json"
            isBusy={importing.isPending}
            onFiles={importing.mutate}
          />
        )
      }
    >
      <Stale query={query} />
      <Loaded query={query}>
        {({ checkpoints }) =>
          checkpoints.length > 0 ? (
            <DiagramCards checkpoints={checkpoints} />
          ) : (
            <EmptyState icon={Shapes} title="No diagrams yet">
              Ask your agent to draw one, or import an Excalidraw file.
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}
