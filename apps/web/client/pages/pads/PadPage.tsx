import { scratchExport, scratchRestore, scratchUpdate } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { Download, FileX, History, Plus, Settings2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { hasCode } from '../../api/http.ts';
import { useIsReadOnly } from '../../api/session.ts';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { ItemMenu } from '../../items/ItemMenu.tsx';
import { Missing } from '../../items/Missing.tsx';
import { Button } from '../../ui/Button.tsx';
import { useDialog } from '../../ui/Dialog.tsx';
import { download } from '../../ui/download.ts';
import { useIsOffered } from '../../ui/Offered.tsx';
import { Page } from '../../ui/Page.tsx';
import { Stale } from '../../ui/Stale.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { toastError } from '../../ui/toast.ts';
import { spaceLink } from '../links.ts';
import { type DetailChanges, DetailsDialog } from './DetailsDialog.tsx';
import { keepDraft, keptDraft, newCellDraft } from './drafts.ts';
import { announceRestore } from './EvictedDialog.tsx';
import { HistoryDialog } from './HistoryDialog.tsx';
import { PadLinks } from './links/PadLinks.tsx';
import { PadCells } from './PadCells.tsx';
import { PadSide } from './PadSide.tsx';
import { isEvicted, type Pad, usePad } from './queries.ts';
import { StrandedDraft } from './StrandedDraft.tsx';

async function exportPad(
  spaceId: string,
  { scratch_id, title }: Pad,
  format: 'markdown' | 'ipynb',
): Promise<void> {
  const { content = '' } = await callTool(spaceId, scratchExport, { scratch_id, format });
  download(`${title ?? scratch_id}.${format === 'markdown' ? 'md' : format}`, new Blob([content]));
}

function saveDetails(
  spaceId: string,
  scratch_id: string,
  { add_tags, remove_tags, ...details }: DetailChanges,
): Promise<unknown> {
  // The server takes empty text for no change.
  const remove = (['title', 'description'] as const).filter((key) => details[key] === '');
  const metadata = {
    ...details,
    title: details.title || undefined,
    description: details.description || undefined,
  };
  return callTool(spaceId, scratchUpdate, { scratch_id, metadata, remove, add_tags, remove_tags });
}

function EvictedPad({ id }: { id: string }): ReactElement {
  const { id: spaceId, canEdit } = useSpace();
  const restore = useMutation({
    mutationFn: () => callTool(spaceId, scratchRestore, { scratch_id: id }),
    onSuccess: announceRestore,
    onError: toastError,
  });
  const action = canEdit && (
    <Button variant="primary" isBusy={restore.isPending} onClick={() => restore.mutate()}>
      Restore
    </Button>
  );
  return (
    <EmptyState icon={FileX} title="This pad was evicted" action={action}>
      It made room for a newer one, and is kept whole.
    </EmptyState>
  );
}

function PadActions({ pad, onAddCell }: { pad: Pad; onAddCell: (() => void) | undefined }): ReactElement {
  const { scratch_id, title = scratch_id } = pad;
  const { id: spaceId, canEdit } = useSpace();
  const [dialog, openDialog] = useDialog();
  const [, navigate] = useLocation();
  // Exporting can also write a file, so a read-only token is not given that tool.
  const isReadOnly = useIsReadOnly();
  const canExport = useIsOffered('workbench') && !isReadOnly;
  const exportItem = (label: string, format: 'markdown' | 'ipynb') =>
    canExport && {
      label,
      icon: Download,
      onSelect: () => void exportPad(spaceId, pad, format).catch(toastError),
    };
  const editDetails = (): void =>
    openDialog((close) => (
      <DetailsDialog
        title="Pad details"
        submitLabel="Save"
        initial={pad}
        onSave={(details) => saveDetails(spaceId, scratch_id, details)}
        onClose={close}
      />
    ));
  const leave = (): void => {
    keepDraft(spaceId, scratch_id, undefined);
    navigate(spaceLink(spaceId, '/pads'), { replace: true });
  };
  return (
    <>
      <Button
        icon={History}
        onClick={() => openDialog((close) => <HistoryDialog padId={scratch_id} onClose={close} />)}
      >
        History
      </Button>
      {canEdit && (
        <Button icon={Settings2} onClick={editDetails}>
          Details
        </Button>
      )}
      <ItemMenu
        item={{ kind: 'pad', id: scratch_id, title }}
        onGone={leave}
        flush={async () => !keptDraft(spaceId, scratch_id)}
        own={[
          onAddCell !== undefined && { label: 'Add a cell', icon: Plus, onSelect: onAddCell },
          exportItem('Download as Markdown', 'markdown'),
          exportItem('Download as a notebook', 'ipynb'),
        ]}
      />
      {dialog}
    </>
  );
}

export function PadPage({ id }: { id: string }): ReactElement {
  const { id: spaceId, canEdit } = useSpace();
  const [draft, setDraft] = useState(() => keptDraft(spaceId, id));
  const query = usePad(id);
  const isGone = hasCode(query.error, 'NOT_FOUND');
  // What is being typed stays on show, even if the pad has been deleted meanwhile.
  const pad = isGone && !draft ? undefined : query.data;
  const cells = (loaded: Pad): ReactElement => (
    <PadLinks pad={loaded}>
      <div className="with-side">
        <div className="stack">
          {isEvicted(query.error) ? <EvictedPad id={id} /> : <Stale query={query} />}
          <PadCells pad={loaded} draft={draft} onDraft={setDraft} />
        </div>
        <PadSide pad={loaded} />
      </div>
    </PadLinks>
  );
  const addCell = draft || !canEdit ? undefined : () => setDraft(newCellDraft());
  const missing = isEvicted(query.error) ? <EvictedPad id={id} /> : <Missing noun="pad" />;
  return (
    <Page
      title={pad?.title ?? id}
      description={pad?.description}
      parent={{ href: spaceLink(spaceId, '/pads'), label: 'Pads' }}
      actions={pad && <PadActions pad={pad} onAddCell={addCell} />}
    >
      {isGone && !pad ? (
        missing
      ) : (
        <Loaded query={draft && pad ? ({ ...query, error: null } as typeof query) : query}>{cells}</Loaded>
      )}
      {draft && !pad && query.error && (
        <StrandedDraft spaceId={spaceId} padId={id} onDiscard={() => setDraft(undefined)} />
      )}
    </Page>
  );
}
