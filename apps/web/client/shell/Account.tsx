import { CircleUser, LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNames } from '../api/people.ts';
import { signOut, useIsReadOnly, usePrincipal } from '../api/session.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog, useDialog } from '../ui/Dialog.tsx';
import { Menu } from '../ui/Menu.tsx';
import { toastError } from '../ui/toast.ts';
import { hasDrafts } from '../ui/unsaved.ts';

export function Account(): ReactElement {
  const name = useNames()(usePrincipal()) + (useIsReadOnly() ? ' (read-only)' : '');
  const [dialog, openDialog] = useDialog();
  const leave = (): void => {
    if (!hasDrafts()) return void signOut().catch(toastError);
    openDialog((close) => (
      <FormDialog title="Sign out?" submitLabel="Sign out" isDanger onSubmit={signOut} onClose={close}>
        <p>This browser holds edits of yours that are not saved. Signing out discards them.</p>
      </FormDialog>
    ));
  };
  return (
    <>
      <Menu
        trigger={
          <Button variant="quiet" className="account" icon={CircleUser} aria-label={`Signed in as ${name}`}>
            <span className="truncate">{name}</span>
          </Button>
        }
        items={[{ label: 'Sign out', icon: LogOut, onSelect: leave }]}
      />
      {dialog}
    </>
  );
}
