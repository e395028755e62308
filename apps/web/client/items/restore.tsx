import { type Item, type ItemName, restoreWork } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { callTool } from '../api/tools.ts';
import { Button } from '../ui/Button.tsx';
import { toastError } from '../ui/toast.ts';

type Restorable = ItemName & Pick<Item, 'version'>;

/** Without a version, brings back the item that last had this id. */
export async function restoreItem(spaceId: string, { kind, id, version }: Restorable): Promise<void> {
  const { title, warnings = [] } = await callTool(spaceId, restoreWork, { kind, id, version });
  toast.success(`Restored “${title}”`);
  for (const warning of warnings) toast.warning(warning);
}

interface Props {
  spaceId: string;
  item: Restorable & Pick<Item, 'title'>;
}

export function RestoreButton({ spaceId, item }: Props): ReactElement {
  const restore = useMutation({ mutationFn: () => restoreItem(spaceId, item), onError: toastError });
  return (
    <Button
      aria-label={`Restore ${item.title}`}
      isBusy={restore.isPending || restore.isSuccess}
      onClick={() => restore.mutate()}
    >
      Restore
    </Button>
  );
}
