import { useIsMutating, useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { Button, IconButton } from './Button.tsx';
import { type FormValues, valuesOf } from './fields.tsx';
import { ErrorNotice } from './states.tsx';
import { toastError } from './toast.ts';

interface DialogProps {
  title: string;
  onClose: () => void;
  isWide?: boolean;
  children?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. It cannot be dismissed while an action of its own is pending. */
export function Dialog({ title, onClose, isWide, children }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // The page behind is inert, so any mutation that started since the dialog opened is its own.
  const [openedAt] = useState(Date.now);
  const isPending = useIsMutating({ predicate: ({ state }) => state.submittedAt > openedAt }) > 0;
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const first = dialog?.querySelector<HTMLElement>('.dialog-body :is(input, select, textarea, button)');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
    // Closing it, unlike removing it, gives the focus back.
    return () => dialog?.close();
  }, []);
  // Outside the row or bar that opened it, whose styles would otherwise reach in.
  return createPortal(
    <dialog
      ref={ref}
      className={isWide ? 'dialog wide' : 'dialog'}
      aria-labelledby={titleId}
      onCancel={(event) => isPending && event.preventDefault()}
      // A browser does not let a second Escape be prevented.
      onClose={() => (isPending ? ref.current?.showModal() : onClose())}
    >
      <div className="row dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Close" disabled={isPending} onClick={onClose} />
      </div>
      <div className="dialog-body stack">{children}</div>
    </dialog>,
    document.body,
  );
}

interface FormDialogProps extends DialogProps {
  submitLabel: string;
  isDanger?: boolean;
  /** A rejection is shown in the dialog. Success closes it, and refreshes the page's queries. */
  onSubmit: (values: FormValues) => Promise<unknown>;
}

/** Asks for some fields or, with none, for a confirmation. */
export function FormDialog({
  submitLabel,
  isDanger,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const { mutate, isPending, error } = useMutation({
    mutationFn: onSubmit,
    // The browser's Back button can still take the dialog away.
    onError: (failure) => form.current ?? toastError(failure),
  });
  return (
    <Dialog {...dialog}>
      <form
        ref={form}
        className="stack"
        onSubmit={(event) => mutate(valuesOf(event), { onSuccess: dialog.onClose })}
      >
        {children}
        <ErrorNotice error={error} />
        <div className="row end">
          <Button disabled={isPending} onClick={dialog.onClose}>
            Cancel
          </Button>
          <Button type="submit" variant={isDanger ? 'danger' : 'primary'} isBusy={isPending}>
            {submitLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export type OpenDialog = (render: (close: () => void) => ReactElement) => void;

/** Gives a place for one dialog, to be rendered, and the function that fills it. */
export function useDialog(): [ReactElement | undefined, OpenDialog] {
  const [dialog, setDialog] = useState<ReactElement>();
  const open: OpenDialog = (render) => {
    // One dialog may open the next before it closes.
    const opened = render(() => setDialog((current) => (current === opened ? undefined : current)));
    setDialog(opened);
  };
  return [dialog, open];
}
