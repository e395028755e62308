import { renderDiagram } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { Download, FolderInput } from 'lucide-react';
import { lazy, type ReactElement, Suspense } from 'react';
import { callTool } from '../../api/tools.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { useDialog } from '../../ui/Dialog.tsx';
import { download } from '../../ui/download.ts';
import { Menu } from '../../ui/Menu.tsx';
import { useIsOffered } from '../../ui/Offered.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loaded, Loading } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { toastError } from '../../ui/toast.ts';
import { MOST_LISTED, titleOf, useCheckpoints, useDrawing } from './queries.ts';
import { SaveDialog } from './SaveDialog.tsx';

const Viewer = lazy(() => import('../../scene/Viewer.tsx'));

const FORMATS = [
  { format: 'png', label: 'PNG image' },
  { format: 'svg', label: 'SVG image' },
  { format: 'excalidraw', label: 'Excalidraw file' },
] as const;

export function DiagramPage({ id }: { id: string }): ReactElement {
  const [dialog, openDialog] = useDialog();
  const recent = useCheckpoints(MOST_LISTED);
  const checkpoint = recent.data?.checkpoints.find((one) => one.id === id);
  const drawing = useDrawing(id, checkpoint?.savedAt, recent.isFetched);
  const canSave = useIsOffered('workspaces');
  const title = titleOf(checkpoint);
  const saveFile = useMutation({
    mutationFn: async (format: (typeof FORMATS)[number]['format']) => {
      const { png, content = '' } = await callTool(renderDiagram, { checkpointId: id, format });
      const bytes = png && Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
      download(`${title}.${format}`, new Blob([bytes ?? content]));
    },
    onError: toastError,
  });
  const actions = (
    <>
      <Menu
        trigger={
          <Button icon={Download} isBusy={saveFile.isPending}>
            Download
          </Button>
        }
        items={FORMATS.map(({ format, label }) => ({ label, onSelect: () => saveFile.mutate(format) }))}
      />
      {canSave && (
        <Button
          variant="primary"
          icon={FolderInput}
          onClick={() =>
            openDialog((close) => <SaveDialog checkpointId={id} title={title} onClose={close} />)
          }
        >
          Save into a workspace
        </Button>
      )}
    </>
  );
  return (
    <Page
      title={title}
      parent={{ href: '/diagrams', label: 'Diagrams' }}
      description={
        <span className="row wrap">
          {checkpoint && <Time value={checkpoint.savedAt} />}
          <code className="truncate">{id}</code>
          <CopyButton text={id} label="Copy the checkpoint's id" />
        </span>
      }
      actions={drawing.data && actions}
    >
      <Loaded query={drawing}>
        {(content) => (
          <div className="card diagram-view">
            <Suspense fallback={<Loading />}>
              <Viewer content={content} />
            </Suspense>
          </div>
        )}
      </Loaded>
      {dialog}
    </Page>
  );
}
