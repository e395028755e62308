import { PERSONAL, renderDiagram } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { lazy, type ReactElement, Suspense } from 'react';
import { hasCode } from '../../api/http.ts';
import { callTool } from '../../api/tools.ts';
import { ItemMenu } from '../../items/ItemMenu.tsx';
import { ONLY_FOR_ITS_OWNER } from '../../items/Missing.tsx';
import { Button } from '../../ui/Button.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { download, fromBase64 } from '../../ui/download.ts';
import { Menu } from '../../ui/Menu.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loaded, Loading, Notice } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { toastError } from '../../ui/toast.ts';
import { titleOf, useCheckpoints, useDrawing } from './queries.ts';

const Viewer = lazy(() => import('../../scene/Viewer.tsx'));

const FORMATS = [
  { format: 'png', label: 'PNG image' },
  { format: 'svg', label: 'SVG image' },
  { format: 'excalidraw', label: 'Excalidraw file' },
] as const;

export function DiagramPage({ id }: { id: string }): ReactElement {
  const recent = useCheckpoints();
  const checkpoint = recent.data?.checkpoints.find((one) => one.id === id);
  const drawing = useDrawing(id, checkpoint?.savedAt, recent.isFetched);
  const title = titleOf(checkpoint);
  const saveFile = useMutation({
    mutationFn: async (format: (typeof FORMATS)[number]['format']) => {
      const { png, content = '' } = await callTool(PERSONAL, renderDiagram, { checkpointId: id, format });
      download(`${title}.${format}`, new Blob([png ? fromBase64(png) : content]));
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
      <ItemMenu item={{ kind: 'diagram', id, title }} />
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
      {hasCode(drawing.error, 'NOT_FOUND') && (
        <Notice>{ONLY_FOR_ITS_OWNER} They can Share it, or Copy it into a workspace.</Notice>
      )}
      <Loaded query={drawing}>
        {(content) => (
          <div className="card diagram-view">
            <Suspense fallback={<Loading />}>
              <Viewer content={content} />
            </Suspense>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
