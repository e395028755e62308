import { deleteDataFile, deleteNotebook, REST, scratchDelete } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { type Action, toast } from 'sonner';
import { type ApiError, hasCode, isConflict } from '../api/http.ts';
import { refreshAll } from '../api/query-client.ts';
import { callRoute } from '../api/routes.ts';
import { usePrincipal } from '../api/session.ts';
import { useSpace } from '../api/space.ts';
import { callTool } from '../api/tools.ts';
import { ByAuthor } from '../pages/authors.ts';
import { watchAddress } from '../pages/links.ts';
import { Dialog, FormDialog, type OpenDialog } from '../ui/Dialog.tsx';
import { useIsOffered } from '../ui/Offered.tsx';
import { toastError } from '../ui/toast.ts';
import type { NamedItem } from './kinds.ts';
import { restoreItem } from './restore.tsx';

const UNDO_MS = 10_000;

export function deleteItem(
  spaceId: string,
  { kind, id, is_folder }: NamedItem,
  permanent?: true,
): Promise<unknown> {
  if (kind === 'pad') return callTool(spaceId, scratchDelete, { scratch_id: id, permanent });
  if (kind === 'diagram') return callRoute(REST.deleteScene, { sceneId: id, permanent });
  if (kind === 'notebook') return callTool(spaceId, deleteNotebook, { path: id, permanent });
  return callTool(spaceId, deleteDataFile, { path: id, recursive: is_folder, permanent });
}

/**
 * Finds the version that this person just deleted. The trash may hold other items with the same id, and get more before
 * Undo is pressed.
 */
async function lastDeletedBy(
  principal: string,
  workspace: string,
  { kind, id }: NamedItem,
): Promise<string | undefined> {
  const { versions } = await callRoute(REST.listVersions, { workspace, kind, id });
  return versions
    .toSorted((a, b) => b.at.localeCompare(a.at))
    .find(({ state, updated_by = principal }) => state === 'trash' && updated_by === principal)?.version;
}

/** Gives the function that puts an item in the trash. It asks only if the server objects, since it can be undone. */
export function useDelete(item: NamedItem, openDialog: OpenDialog, onGone?: () => void): () => void {
  const space = useSpace();
  const principal = usePrincipal();
  const canUndo = useIsOffered('workbench');
  const name = `“${item.title}”`;

  function undoAction(): Action {
    const deleted = lastDeletedBy(principal, space.id, item).catch(() => undefined);
    const undo = async (): Promise<void> => {
      const version = await deleted;
      if (!version) throw new Error(`Undo did not work. Look for ${name} in the trash.`);
      await restoreItem(space.id, { ...item, version });
    };
    return { label: 'Undo', onClick: () => void undo().then(refreshAll, toastError) };
  }

  function fullTrash(close: () => void): ReactElement {
    const title = `The trash has no room for ${name}`;
    if (!space.canManage) {
      return (
        <Dialog title={title} onClose={close}>
          <p>Nothing was deleted. An admin can empty the trash, or erase this for good.</p>
        </Dialog>
      );
    }
    return (
      <FormDialog
        title={title}
        submitLabel="Erase for good"
        isDanger
        onSubmit={() => remove(true)}
        onClose={close}
      >
        <p>Empty the trash and try again, or erase this with its history. Erasing cannot be undone.</p>
      </FormDialog>
    );
  }

  function conflict(error: ApiError, close: () => void): ReactElement {
    return (
      <FormDialog
        title={`Delete ${name}?`}
        submitLabel="Delete"
        isDanger
        onSubmit={() => remove()}
        onClose={close}
      >
        <p>
          It has changes
          <ByAuthor change={error.details ?? {}} /> that you have not seen.
        </p>
      </FormDialog>
    );
  }

  async function remove(permanent?: true): Promise<void> {
    const isStillHere = watchAddress();
    try {
      await deleteItem(space.id, item, permanent);
    } catch (error) {
      if (permanent) throw error;
      if (hasCode(error, 'CAPACITY_LIMIT_REACHED')) return openDialog(fullTrash);
      if (isConflict(error) && error.details?.updated_by)
        return openDialog((close) => conflict(error, close));
      throw error;
    }
    if (permanent) toast.success(`Erased ${name}`);
    else toast.success(`Moved ${name} to the trash`, { action: canUndo && undoAction(), duration: UNDO_MS });
    if (isStillHere()) onGone?.();
  }

  const { mutate } = useMutation({ mutationFn: () => remove(), onError: toastError });
  return () => mutate();
}
