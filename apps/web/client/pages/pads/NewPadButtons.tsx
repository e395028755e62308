import { type OutputOf, scratchCreate, scratchImport } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { useLocation } from 'wouter';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { Button } from '../../ui/Button.tsx';
import { useDialog } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { counted } from '../../ui/format.ts';
import { useIsOffered } from '../../ui/Offered.tsx';
import { readText } from '../../ui/read-text.ts';
import { toastError } from '../../ui/toast.ts';
import { padLink } from '../links.ts';
import { isNotebook } from '../notebooks/files.ts';
import { type DetailChanges, DetailsDialog } from './DetailsDialog.tsx';

/** `namespace` is the one on show, which a new pad joins. */
export function NewPadButtons({ namespace }: { namespace: string | undefined }): ReactElement {
  const [dialog, openDialog] = useDialog();
  const spaceId = useSpace().id;
  const [, navigate] = useLocation();
  const open = ({
    scratchpad,
    evicted_scratchpads: evicted,
    warnings = [],
  }: OutputOf<typeof scratchImport>): void => {
    if (evicted?.length)
      toast.warning(`To make room, the server evicted ${counted(evicted.length, 'idle pad')}.`);
    for (const warning of warnings) toast.warning(warning);
    navigate(padLink(spaceId, scratchpad.scratch_id));
  };
  const create = async ({ add_tags: tags, remove_tags, ...details }: DetailChanges): Promise<void> =>
    open(
      await callTool(spaceId, scratchCreate, {
        metadata: { ...details, tags, namespace: details.namespace ?? namespace },
      }),
    );
  const importing = useMutation({
    mutationFn: async ([file]: [File, ...File[]]) => {
      const format = isNotebook(file.name) ? 'ipynb' : 'markdown';
      return callTool(spaceId, scratchImport, {
        format,
        content: await readText(file),
        file_name: file.name,
        metadata: { namespace },
      });
    },
    onSuccess: open,
    onError: toastError,
  });
  const showNew = (): void =>
    openDialog((close) => (
      <DetailsDialog
        title="New pad"
        submitLabel="Create"
        initial={{ namespace }}
        onSave={create}
        onClose={close}
      />
    ));
  return (
    <>
      {useIsOffered('workbench') && (
        <FileButton
          label="Import"
          accept=".md,.markdown,.txt,.ipynb"
          isBusy={importing.isPending}
          onFiles={importing.mutate}
        />
      )}
      <Button variant="primary" icon={Plus} onClick={showNew}>
        New pad
      </Button>
      {dialog}
    </>
  );
}
