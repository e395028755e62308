import type { ReactElement } from 'react';
import { Button } from '../../ui/Button.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';

interface Props {
  /** Left out, the button is for the whole trash. */
  name?: string;
  onErase: () => Promise<unknown>;
}

export function EraseButton({ name, onErase }: Props): ReactElement {
  const [dialog, openDialog] = useDialog();
  const isAll = name === undefined;
  const ask = (): void =>
    openDialog((close) => (
      <FormDialog
        title={isAll ? 'Empty the trash?' : `Erase “${name}”?`}
        submitLabel="Erase for good"
        isDanger
        onSubmit={onErase}
        onClose={close}
      >
        <p>
          {isAll ? "Every item in this space's trash" : 'It'} is erased with all that it holds. This cannot be
          undone.
        </p>
      </FormDialog>
    ));
  return (
    <>
      {isAll ? (
        <Button onClick={ask}>Empty the trash</Button>
      ) : (
        <Button variant="quiet" aria-label={`Erase ${name}`} onClick={ask}>
          Erase
        </Button>
      )}
      {dialog}
    </>
  );
}
