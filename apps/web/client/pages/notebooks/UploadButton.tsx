import { parseNotebook } from '@scratchwork/ipynb';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { useLocation } from 'wouter';
import { isConflict } from '../../api/http.ts';
import { refreshAll } from '../../api/query-client.ts';
import { useSpace } from '../../api/space.ts';
import { putFile } from '../../api/upload.ts';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { counted, fileSize } from '../../ui/format.ts';
import { describeError } from '../../ui/states.tsx';
import { toastError } from '../../ui/toast.ts';
import { useByAuthor } from '../authors.ts';
import { folderLink, spaceLink, watchAddress } from '../links.ts';
import { fileAddress, fileExists, isNotebook } from './files.ts';

const QUIET_MS = 200;

/** Shows its progress in a toast, which stays in view wherever the person goes meanwhile. */
async function uploadWithProgress(address: string, file: File, label: string): Promise<void> {
  const cancelling = new AbortController();
  const id = `upload ${address} ${Date.now()}`;
  const show = (bytes: number): void =>
    void toast(label, {
      id,
      duration: Number.POSITIVE_INFINITY,
      description: (
        <>
          <progress className="upload-progress" aria-label={label} value={bytes} max={file.size} />
          {fileSize(bytes)} of {fileSize(file.size)}
        </>
      ),
      action: { label: 'Stop', onClick: () => cancelling.abort(new Error('You stopped it.')) },
    });
  // A quick upload needs none.
  const from = Date.now() + QUIET_MS;
  try {
    await putFile(address, file, cancelling.signal, (bytes) => Date.now() > from && show(bytes));
  } finally {
    toast.dismiss(id);
  }
}

export function UploadButton({ folder }: { folder: string }): ReactElement {
  const [dialog, openDialog] = useDialog();
  const [, navigate] = useLocation();
  const spaceId = useSpace().id;
  const byAuthor = useByAuthor();
  const pathOf = ({ name }: File): string => (folder ? `${folder}/${name}` : name);

  /** Sends those of `files` that are still `waiting`, and reports all conflicts at once. */
  const store = async (files: File[], waiting: Set<File>, isStillHere: () => boolean): Promise<void> => {
    const refusals: string[] = [];
    function fail(reason: string): never {
      // Some may have arrived.
      void refreshAll();
      throw new Error([...refusals, reason].join(' '));
    }
    for (const file of waiting) {
      try {
        const place = files.length > 1 ? ` (${files.indexOf(file) + 1} of ${files.length})` : '';
        await uploadWithProgress(fileAddress(spaceId, pathOf(file)), file, `Uploading ${file.name}${place}`);
        waiting.delete(file);
      } catch (error) {
        if (!isConflict(error)) fail(`${file.name} was not uploaded. ${describeError(error)}`);
        refusals.push(`${file.name} was changed${byAuthor(error.details ?? {})}, so it was not replaced.`);
      }
    }
    if (refusals.length > 0) fail('Look first, or confirm again to go ahead anyway.');
    toast.success(`Uploaded ${counted(files.length, 'file')}`);
    if (!isStillHere()) return;
    const showsThem = !folder && files.every(({ name }) => isNotebook(name));
    navigate(showsThem ? spaceLink(spaceId, '/notebooks') : folderLink(spaceId, folder), { replace: true });
  };
  const upload = useMutation({
    mutationFn: async (files: File[]) => {
      const isStillHere = watchAddress();
      const waiting = new Set(files);
      const taken: string[] = [];
      for (const file of files) {
        if (isNotebook(file.name)) parseNotebook(new Uint8Array(await file.arrayBuffer()), file.name);
        if (await fileExists(spaceId, pathOf(file))) taken.push(file.name);
      }
      if (taken.length === 0) return store(files, waiting, isStillHere);
      // If the person has left the page, there is nowhere to ask whether to overwrite.
      if (!isStillHere())
        throw new Error(`Nothing was uploaded, since the folder already has ${taken.join(', ')}.`);
      openDialog((close) => (
        <FormDialog
          title={`Replace ${counted(taken.length, 'file')}?`}
          submitLabel="Replace"
          isDanger
          onSubmit={() => store(files, waiting, watchAddress())}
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
