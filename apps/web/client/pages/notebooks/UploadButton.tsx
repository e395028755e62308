import { parseNotebook } from '@scratchwork/ipynb';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { useLocation } from 'wouter';
import { send } from '../../api/http.ts';
import { refreshAll } from '../../api/query-client.ts';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { counted } from '../../ui/format.ts';
import { describeError } from '../../ui/states.tsx';
import { toastError } from '../../ui/toast.ts';
import { withQuery } from '../../ui/use-search-params.ts';
import { fileAddress, fileExists, isNotebook } from './files.ts';

export function UploadButton({ folder }: { folder: string }): ReactElement {
  const [dialog, openDialog] = useDialog();
  const [, navigate] = useLocation();
  const pathOf = ({ name }: File): string => (folder ? `${folder}/${name}` : name);

  const store = async (files: File[]): Promise<void> => {
    for (const file of files) {
      await send('PUT', fileAddress(pathOf(file)), { body: file }).catch((error: unknown) => {
        // Those before it have arrived.
        void refreshAll();
        throw new Error(`${file.name} was not uploaded. ${describeError(error)}`);
      });
    }
    toast.success(`Uploaded ${counted(files.length, 'file')}`);
    const showsThem = !folder && files.every(({ name }) => isNotebook(name));
    navigate(showsThem ? '/notebooks' : withQuery('/notebooks/files', { folder }), { replace: true });
  };
  const upload = useMutation({
    mutationFn: async (files: File[]) => {
      const taken: string[] = [];
      for (const file of files) {
        if (isNotebook(file.name)) parseNotebook(new Uint8Array(await file.arrayBuffer()), file.name);
        if (await fileExists(pathOf(file))) taken.push(file.name);
      }
      if (taken.length === 0) return store(files);
      openDialog((close) => (
        <FormDialog
          title={`Replace ${counted(taken.length, 'file')}?`}
          submitLabel="Replace"
          isDanger
          onSubmit={() => store(files)}
          onClose={close}
        >
          <p>This folder already has {new Intl.ListFormat('en').format(taken)}.</p>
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
