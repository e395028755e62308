import { REST, type Workspace } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { callRoute, useRoute } from '../../api/routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { Time } from '../../ui/Time.tsx';
import { toastError } from '../../ui/toast.ts';
import { ByAuthor } from '../authors.ts';
import { EraseButton } from './EraseButton.tsx';

function Row({ workspace }: { workspace: Workspace }): ReactElement {
  const { id: workspaceId, name, deletedAt = '', deletedBy } = workspace;
  const restore = useMutation({
    mutationFn: () => callRoute(REST.restoreWorkspace, { workspaceId }),
    onSuccess: () => toast.success(`Restored “${name}”`),
    onError: toastError,
  });
  return (
    <Entry
      icon={Users}
      title={name}
      detail={
        <>
          Deleted <Time value={deletedAt} />
          <ByAuthor change={{ updated_by: deletedBy }} />
        </>
      }
      actions={
        <div className="row tight entry-actions">
          <Button
            aria-label={`Restore ${name}`}
            isBusy={restore.isPending || restore.isSuccess}
            onClick={() => restore.mutate()}
          >
            Restore
          </Button>
          <EraseButton
            name={name}
            onErase={() => callRoute(REST.deleteWorkspace, { workspaceId, permanent: true })}
          />
        </div>
      }
    />
  );
}

/** Those of which the person is an admin. They are in no space, so every space's trash shows them. */
export function DeletedWorkspaces(): ReactElement | null {
  const workspaces = useRoute(REST.listWorkspaces, { state: 'trash' }).data?.workspaces ?? [];
  if (workspaces.length === 0) return null;
  return (
    <section className="stack">
      <h2 id="deleted-workspaces">Deleted workspaces</h2>
      <ul className="card list" aria-labelledby="deleted-workspaces">
        {workspaces.map((workspace) => (
          <Row key={workspace.id} workspace={workspace} />
        ))}
      </ul>
    </section>
  );
}
