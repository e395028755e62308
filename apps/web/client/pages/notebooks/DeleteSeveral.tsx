import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { hasCode, isConflict } from '../../api/http.ts';
import { refreshAll } from '../../api/query-client.ts';
import { useSpace } from '../../api/space.ts';
import type { NamedItem } from '../../items/kinds.ts';
import { deleteItem } from '../../items/use-delete.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { counted } from '../../ui/format.ts';
import { describeError } from '../../ui/states.tsx';
import { useByAuthor } from '../authors.ts';

const NAMED = 8;

interface Props {
  items: readonly NamedItem[];
  onDeleted: (item: NamedItem) => void;
  onClose: () => void;
}

/** Moves files to the trash. Those that the server refuses are named, and a second confirmation tries only them. */
export function DeleteSeveral({ items, onDeleted, onClose }: Props): ReactElement {
  const spaceId = useSpace().id;
  const byAuthor = useByAuthor();
  const [left, setLeft] = useState(items);
  const remove = async (): Promise<void> => {
    const refusals = new Map<NamedItem, string>();
    for (const item of left) {
      try {
        await deleteItem(spaceId, item);
      } catch (error) {
        if (isConflict(error) && error.details?.updated_by)
          refusals.set(item, `${item.title} has changes${byAuthor(error.details)} that you have not seen.`);
        else if (!hasCode(error, 'NOT_FOUND')) refusals.set(item, `${item.title}: ${describeError(error)}`);
      }
      if (!refusals.has(item)) onDeleted(item);
    }
    if (refusals.size === 0) return void toast.success(`Moved ${counted(items.length, 'item')} to the trash`);
    setLeft([...refusals.keys()]);
    void refreshAll();
    throw new Error(`Not deleted. ${[...refusals.values()].join(' ')}`);
  };
  const names = left
    .slice(0, NAMED)
    .map(({ title, is_folder }) => (is_folder ? `${title} with all that is in it` : title));
  if (left.length > NAMED) names.push(`${left.length - NAMED} more`);
  return (
    <FormDialog
      title={`Delete ${counted(left.length, 'item')}?`}
      submitLabel="Delete"
      isDanger
      onSubmit={remove}
      onClose={onClose}
    >
      <p>This moves {new Intl.ListFormat('en').format(names)} to the trash.</p>
    </FormDialog>
  );
}
