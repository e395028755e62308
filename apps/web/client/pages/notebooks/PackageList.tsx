import { installPackages } from '@scratchwork/contracts';
import { Package, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { type FormValues, TextField } from '../../ui/fields.tsx';

/** The Python packages that were added to the space. */
export function PackageList({ packages }: { packages: readonly string[] }): ReactElement {
  const { id: spaceId, canEdit } = useSpace();
  const [dialog, openDialog] = useDialog();
  const install = async (values: FormValues): Promise<void> => {
    const { warnings } = await callTool(spaceId, installPackages, { packages: [values('package').trim()] });
    if (warnings)
      toast.warning('A kernel that has imported an earlier version keeps it until it is restarted.');
  };
  const showAdd = (): void =>
    openDialog((close) => (
      <FormDialog title="Add a package" submitLabel="Install" onSubmit={install} onClose={close}>
        <TextField
          name="package"
          label="Package"
          hint="Such as plotly, or polars>=1. A large one takes a while."
          required
          spellCheck={false}
        />
      </FormDialog>
    ));
  const confirmRemove = (name: string): void =>
    openDialog((close) => (
      <FormDialog
        title={`Remove ${name}?`}
        submitLabel="Remove"
        isDanger
        onSubmit={() => callTool(spaceId, installPackages, { packages: [name], remove: true })}
        onClose={close}
      >
        <p>Code in this space that imports it will fail.</p>
      </FormDialog>
    ));
  return (
    <>
      <div className="row">
        <h2 className="grow">Added packages</h2>
        {canEdit && (
          <Button icon={Plus} onClick={showAdd}>
            Add a package
          </Button>
        )}
      </div>
      {packages.length > 0 ? (
        <ul className="card list" aria-label="Added packages">
          {packages.map((name) => (
            <Entry
              key={name}
              icon={Package}
              title={name}
              actions={
                canEdit && (
                  <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => confirmRemove(name)} />
                )
              }
            />
          ))}
        </ul>
      ) : (
        <p className="muted">None. Kernels here have only the packages that come with the server.</p>
      )}
      {dialog}
    </>
  );
}
