import { parseNotebook } from '@scratchwork/ipynb';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { useLocation } from 'wouter';
import { isConflict, send } from '../../api/http.ts';
import { refreshAll } from '../../api/query-client.ts';
import { useSpace } from '../../api/space.ts';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { counted } from '../../ui/format.ts';
import { describeError } from '../../ui/states.tsx';
import { toastError } from '../../ui/toast.ts';
import { useByAuthor } from '../authors.ts';
import { folderLink, spaceLink } from '../links.ts';
import { fileAddress, fileExists, isNotebook } from './files.ts';

export function UploadButton({ folder }: { folder: string }): ReactElement {
  const [dialog, openDialog] = useDialog();
  const [, navigate] = useLocation();
  const spaceId = useSpace().id;
  const byAuthor = useByAuthor();
  const pathOf = ({ name }: File): string => (folder ? `${folder}/${name}` : name);

  /** Sends those of `files` that are still `waiting`, and reports all conflicts at once. */
  const store = async (files: File[], waiting: Set<File>): Promise<void> => {
    const refusals: string[] = [];
    function fail(reason: string): never {
      // Some may have arrived.
      void refreshAll();
      throw new Error([...refusals, reason].join(' '));
    }
    for (const file of waiting) {
      try {
        await send('PUT', fileAddress(spaceId, pathOf(file)), { body: file });
        waiting.delete(file);
      } catch (error) {
        if (!isConflict(error)) fail(`${file.name} was not uploaded. ${describeError(error)}`);
        refusals.push(`${file.name} was changed${byAuthor(error.details ?? {})}, so it was not replaced.`);
      }
    }
    if (refusals.length > 0) fail('Look first, or confirm again to go ahead anyway.');
    toast.success(`Uploaded ${counted(files.length, 'file')}`);
    const showsThem = !folder && files.every(({ name }) => isNotebook(name));
    navigate(showsThem ? spaceLink(spaceId, '/notebooks') : folderLink(spaceId, folder), { replace: true });
  };
  const upload = useMutation({
    mutationFn: async (files: File[]) => {
      const waiting = new Set(files);
      const taken: string[] = [];
      for (const file of files) {
        if (isNotebook(file.name)) parseNotebook(new Uint8Array(await file.arrayBuffer()), file.name);
        if (await fileExists(spaceId, pathOf(file))) taken.push(file.name);
      }
      if (taken.length === 0) return store(files, waiting);
      openDialog((close) => (
        <FormDialog
          title={`Replace ${counted(taken.length, 'file')}?`}
          submitLabel="Replace"
          isDanger
          onSubmit={() => store(files, waiting)}
          onClose={close}
        >
          <p>
            This folder already has {new Intl.ListFormat('en').format(taken)}. A replaced file stays in its
            history for a while.
          </p>
        </FormDialog>
      ));
    },
    onError: toastError,
  });
  return (
    <>
      <FileButton label="Upload" multiple isBusy={upload.isPending} onFiles={upload.mutate} />
      {dialog}
    </>
  );
}
